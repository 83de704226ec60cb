// Everything that the page asks of pgnkit. These run in a worker.

import { convert, listGames, loadWording } from "pgnkit";
import { assess, review } from "./analysis.ts";
import { film, make, telling } from "./making.ts";
import { find, firstToPlay, played, sorted } from "./queries.ts";
import type { Reviews } from "./review.ts";
import { type Offer, reading, type Source, sourceOf } from "./source.ts";
import { gameTitle, joined, resultText } from "./words.ts";

/** One line of the list of games. */
export interface Row {
  number: number;
  title: string;
  detail: string;
  date: string | undefined;
  players: string[];
  /** Such as `2882 – 2755`. */
  ratings: string | undefined;
  result: string;
  isBad: boolean;
  searchText: string;
  /** The name of its opening, while games are found by that. */
  opening?: string | undefined;
}

const MAX_FAULTS = 100;
const SEARCHED_TAGS = ["Site", "ECO", "Opening", "ChapterName", "Variant", "Date"];

export const tasks = {
  async open(offer: Offer, report: (fraction: number) => void) {
    const source = await sourceOf(offer);
    const { games, faults, summary } = await listGames(await source.file.arrayBuffer(), {
      ...reading(source),
      ...telling(report),
    });
    const errors = faults.filter((fault) => fault.severity === "error");
    const warnings = faults.filter((fault) => fault.severity === "warning");
    const bad = new Set(errors.map((fault) => fault.game?.number));
    const wording = await loadWording();
    const rows = games.map(({ number, tags, date, result }): Row => {
      const title = gameTitle(tags, number, wording);
      const detail = joined(wording.known(tags.Event), date);
      const players = [tags.White ?? "", tags.Black ?? ""];
      const searchText = joined(title, detail, ...SEARCHED_TAGS.map((name) => tags[name]));
      const elos = [tags.WhiteElo, tags.BlackElo].map(wording.known);
      const isBad = bad.has(number);
      return {
        number,
        title,
        detail,
        date,
        players,
        ratings: elos.some(Boolean) ? elos.map((elo) => elo ?? "?").join(" – ") : undefined,
        result: resultText(result),
        isBad,
        searchText,
      };
    });
    return {
      source,
      rows,
      summary,
      errors: errors.length,
      warnings: warnings.length,
      isAllRead: source.leftOut.length === 0 && warnings.every((fault) => fault.game),
      faults: [...errors, ...warnings].slice(0, MAX_FAULTS),
      messages: new Set(warnings.map((fault) => fault.message)),
    };
  },

  /** Also gives the game's own PGN, so that drawing a board need not read the whole file. */
  async game({ source, number, reviews }: { source: Source; number: number; reviews: Reviews }) {
    const options = { ...reading(source), game: number };
    const original = (await convert("pgn", await source.file.arrayBuffer(), options)).text();
    const reviewed = reviews.get(original);
    return { ...(await assess(reviewed ?? original, reviewed !== undefined)), original };
  },

  /** Gives the PGN of a game in JSON. */
  async line(json: string) {
    return new Blob([(await convert("pgn", json, { from: "json" })).bytes]);
  },

  find,
  sorted,
  played,
  firstToPlay,
  review,
  make,
  film,
};

export type Task = keyof typeof tasks;
export type Input<T extends Task> = Parameters<(typeof tasks)[T]>[0];
export type Answer<T extends Task> = Awaited<ReturnType<(typeof tasks)[T]>>;
export type Progress<T extends Task> = (typeof tasks)[T] extends (
  input: never,
  report: (progress: infer P) => void,
) => unknown
  ? P
  : never;
export type Reply<T extends Task> =
  { progress: Progress<T> } | { answer: Answer<T> } | { error: string };
