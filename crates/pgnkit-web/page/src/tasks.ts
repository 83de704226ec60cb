// Everything that the page asks of pgnkit. These run in a worker.

import {
  convert,
  convertEach,
  type Formats,
  listGames,
  loadWording,
  type ReadOptions,
  type RunOptions,
  readGames,
  readStats,
  UsageError,
} from "pgnkit";
import { type Offer, type Source, sourceOf } from "./source.ts";
import { gameTitle, joined, resultText } from "./words.ts";

/** One line of the list of games. */
export interface Row {
  number: number;
  title: string;
  detail: string;
  date: string | undefined;
  players: string[];
  result: string;
  isBad: boolean;
  searchText: string;
  /** The name of its opening, while games are found by that. */
  opening?: string | undefined;
}

/** The ways to find games that need their moves. */
export interface Filter {
  opening: string;
  position: string | undefined;
  dedupe: boolean;
}

/** A file to make. */
export interface Order {
  format: keyof Formats;
  pgn: Blob;
  options: Formats[keyof Formats];
}

const MAX_FAULTS = 100;
const SEARCHED_TAGS = ["Site", "ECO", "Opening", "ChapterName", "Variant", "Date"];
const MEDIA_TYPES: Record<string, string> = {
  gif: "image/gif",
  png: "image/png",
  svg: "image/svg+xml",
  pdf: "application/pdf",
  json: "application/json",
  csv: "text/csv",
};

export const tasks = {
  async open(offer: Offer, run: RunOptions) {
    const source = await sourceOf(offer);
    const { games, faults, summary } = await listGames(await source.file.arrayBuffer(), {
      ...reading(source),
      ...run,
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
      const isBad = bad.has(number);
      return {
        number,
        title,
        detail,
        date,
        players,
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

  /** Gives the numbers of the games that pass, with their openings' names if that is the test. */
  async find({ source, filter }: { source: Source; filter: Filter }) {
    const opening = filter.opening || undefined;
    const by = opening ? ["game", "opening"] : "game";
    const options = { ...reading(source), ...filter, opening, by, columns: by };
    const { rows } = await readStats(await source.file.arrayBuffer(), options).catch((error) => {
      // Words that no opening has are refused, and half-typed ones often are such.
      if (error instanceof UsageError && opening) return { rows: [] };
      throw error;
    });
    return new Map(rows.map((row) => [Number(row.game), row.opening?.toString()]));
  },

  /** Also gives the game's own PGN, so that drawing a board need not read the whole file. */
  async game({ source, number }: { source: Source; number: number }) {
    const options = { ...reading(source), game: number };
    const pgn = (await convert("pgn", await source.file.arrayBuffer(), options)).text();
    const [game] = (await readGames(pgn)).games;
    if (!game) throw new Error(`game ${number} cannot be shown`);
    return { game, pgn: new Blob([pgn]) };
  },

  /**
   * Gives one line of a game as a game of its own, with its notes. The option `line` would do for
   * most, but cannot tell apart two variations that are alike in different branches.
   */
  async line({ pgn, moves }: { pgn: Blob; moves: string }) {
    const [text, eachLine] = [await pgn.text(), true];
    const listing = await convert("fen", text, { eachLine, columns: "moves", raw: true });
    const limit = listing.text().split("\n").indexOf(moves);
    const { files } = await convertEach("pgn", text, { eachLine, limit });
    return new Blob([files.at(-1)?.bytes ?? ""]);
  },

  make,

  /** The order is for the GIF whose frames the video shows. */
  async film(order: Order, run: RunOptions) {
    const [made, { videoOf }] = await Promise.all([make(order, run), import("./video.ts")]);
    return { ...made, file: await videoOf(made.file), extension: "mp4" };
  },
};

async function make({ format, pgn, options }: Order, run: RunOptions) {
  const made = await convert(format, await pgn.arrayBuffer(), { ...options, ...run });
  const { bytes, extension, faults, summary } = made;
  if (summary.converted === 0) {
    const fault = faults.findLast(({ severity }) => severity === "error");
    throw new Error(fault?.message ?? "no game has the chosen position");
  }
  const file = new Blob([bytes], { type: MEDIA_TYPES[extension] ?? "text/plain" });
  return { file, extension, summary, faults };
}

function reading({ offer }: Source): ReadOptions {
  return { readLetters: offer.readLetters, salvage: true };
}

export type Task = keyof typeof tasks;
export type Input<T extends Task> = Parameters<(typeof tasks)[T]>[0];
export type Answer<T extends Task> = Awaited<ReturnType<(typeof tasks)[T]>>;
export type Reply<T> = { progress: number } | { answer: T } | { error: string };
