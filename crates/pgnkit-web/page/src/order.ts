// Works out which file to make from the download form and what is on the board.

import type { Formats } from "pgnkit";
import type { Order } from "./making.ts";
import type { Reviews } from "./review.ts";
import type { Source } from "./source.ts";
import type { Row } from "./tasks.ts";
import type { View } from "./viewer.ts";
import { gameNumbers, stemOf } from "./words.ts";

/** What the user is looking at. */
export interface Selection {
  source: Source;
  row: Row;
  view: View;
  /** The games in the list, and whether a search has left others out. */
  listed: Row[];
  isFiltered: boolean;
  /** Their order, if it is not the file's. */
  sort: string | undefined;
  reviews: Reviews;
  /** What reading the source has already said. */
  knownWarnings: Set<string>;
}

export interface Plan {
  task: "make" | "film";
  download: Order;
  /** The same, but of the first games only. */
  preview: Order;
  games: number;
  previewedGames: number;
  /** It holds what could be read of one bad game. */
  isSalvaged: boolean;
  /** The file's name, without an extension. */
  stem: string;
}

const PREVIEWED_GAMES = 6;
/** The formats that have pages or chapters, with diagrams. */
const BOOKS = ["pdf", "html", "epub", "docx"];
/** The tabs that are a form of another format. */
const FORMS: Record<string, keyof Formats> = { mp4: "gif", csv: "fen" };

/** There is no plan for a search that has found nothing. */
export function plan(form: HTMLFormElement, selection: Selection): Plan | undefined {
  const { source, row, view, listed, isFiltered, sort, reviews } = selection;
  const { format: tab, scope, ...settings } = readForm(form);
  const format = FORMS[String(tab)] ?? (tab as keyof Formats);
  const task = tab === "mp4" ? "film" : "make";
  if (tab === "mp4") settings.slide = true;
  if (tab === "csv" && String(settings.columns).includes("fen")) settings.ply = "all";
  const order = (pgn: Blob, more: object) => ({ format, pgn, options: { ...settings, ...more } });
  const fromSource = (more: object) => ({
    ...order(source.file, { readLetters: source.offer.readLetters, ...more }),
    reviews,
  });
  const isBook = BOOKS.includes(format);
  const flip = isBook && view.isFlipped;

  if (listed.length === 0) return undefined;
  if (scope === "listed") {
    const good = listed.filter(({ isBad }) => !isBad);
    const first = (good.length > 0 ? good : listed).slice(0, PREVIEWED_GAMES);
    const all = { flip, sort, game: isFiltered ? gameNumbers(listed) : undefined };
    // Only games with evaluations get a review page, and the first in the list may have none.
    const some =
      settings.layout === "review" ? { limit: PREVIEWED_GAMES } : { game: gameNumbers(first) };
    return {
      task,
      download: fromSource(all),
      preview: fromSource({ ...all, ...some }),
      games: good.length,
      previewedGames: first.length,
      isSalvaged: false,
      stem: stemOf(source.offer.name) + (isFiltered ? `-${listed.length}-found` : ""),
    };
  }

  const { side, ply } = view;
  const isPuzzle = settings.layout === "puzzles";
  let one: Order;
  if (format === "gif") one = order(view.game, { side });
  else if (format === "image") one = order(view.game, { ...view.variation, side, ply });
  else if (isPuzzle) one = order(view.line, { ply, side });
  else if (isBook) one = order(view.game, { side });
  else one = fromSource({ game: row.number, salvage: true });
  const words =
    format === "image" || isPuzzle
      ? `${row.title.slice(0, 60)} ${view.name}`
      : row.title.slice(0, 60);
  const stem = words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return {
    task,
    download: one,
    preview: one,
    games: 1,
    previewedGames: 1,
    isSalvaged: row.isBad,
    stem: stem || "game",
  };
}

/** Each control's value under its name. A choice of `on` is `true`, and repeats make a list. */
function readForm(form: HTMLFormElement): Record<string, string | true> {
  const data = new FormData(form);
  const values = [...data.keys()].map((name) => [name, data.getAll(name).join()] as const);
  const given = values.filter(([, value]) => value !== "");
  const isTyped = (name: string) => form.querySelector(`[type=text][name=${name}]`) !== null;
  return Object.fromEntries(
    given.map(([name, value]) => [name, (value === "on" && !isTyped(name)) || value]),
  );
}
