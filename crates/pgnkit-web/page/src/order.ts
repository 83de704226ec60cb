// Works out which file to make from the download form and what is on the board.

import type { Formats } from "pgnkit";
import type { Order, Row, Source } from "./tasks.ts";
import type { View } from "./viewer.ts";

/** What the user is looking at. */
export interface Selection {
  source: Source;
  row: Row;
  view: View;
  /** The games in the list, and whether a search has left others out. */
  listed: Row[];
  isFiltered: boolean;
}

export interface Plan {
  download: Order;
  /** The same, but of the first games only. */
  preview: Order;
  games: number;
  previewedGames: number;
  /** It holds one game, as far as its error. */
  isCutShort: boolean;
  /** The file's name, without an extension. */
  stem: string;
}

const PREVIEWED_GAMES = 6;

export function plan(form: HTMLFormElement, selection: Selection): Plan {
  const { source, row, view, listed, isFiltered } = selection;
  const { format: chosen, scope, ...settings } = readForm(form);
  const format = chosen as keyof Formats;
  const order = (pgn: Blob, more: object) => ({ format, pgn, options: { ...settings, ...more } });
  const fromSource = (more: object) =>
    order(source.file, { readLetters: source.readLetters, ...more });

  if (scope === "listed") {
    const numbers = (rows: Row[]) => rows.map(({ number }) => number).join();
    const good = listed.filter(({ isBad }) => !isBad);
    const first = (good.length > 0 ? good : listed).slice(0, PREVIEWED_GAMES);
    return {
      download: fromSource({ game: isFiltered ? numbers(listed) : undefined }),
      preview: fromSource({ game: numbers(first) }),
      games: good.length,
      previewedGames: first.length,
      isCutShort: false,
      stem: source.name.replace(/\.\w+$/, ""),
    };
  }

  const { side, ply } = view;
  let one: Order;
  if (format === "gif") one = order(view.game, { side });
  else if (format === "image") one = order(view.line, { side, ply });
  else if (settings.layout === "puzzles") one = order(view.game, { ply: view.mainLinePly });
  else if (format === "pdf") one = order(view.game, { side });
  else one = fromSource({ game: row.number, salvage: true });
  const stem = row.title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  return {
    download: one,
    preview: one,
    games: 1,
    previewedGames: 1,
    isCutShort: row.isBad,
    stem: stem || "game",
  };
}

/** Each control's value under its name. A ticked box is `true`, and repeats make a list. */
function readForm(form: HTMLFormElement): Record<string, string | true> {
  const data = new FormData(form);
  const values = [...data.keys()].map((name) => [name, data.getAll(name).join()] as const);
  const given = values.filter(([, value]) => value !== "");
  return Object.fromEntries(given.map(([name, value]) => [name, value === "on" || value]));
}
