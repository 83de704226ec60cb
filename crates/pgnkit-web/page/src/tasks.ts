// Everything that the page asks of pgnkit. These run in a worker.

import { convert, type Formats, listGames, loadWording, type RunOptions, readGames } from "pgnkit";
import { gameTitle, joined, resultText } from "./words.ts";

/** The open PGN. A `Blob` passes to a worker without being copied. */
export interface Source {
  name: string;
  file: Blob;
  readLetters?: string;
}

/** One line of the list of games. */
export interface Row {
  number: number;
  title: string;
  detail: string;
  date: string | undefined;
  players: string[];
  result: string;
  isBad: boolean;
  /** Folded. */
  searchText: string;
}

/** A file to make. */
export interface Order {
  format: keyof Formats;
  pgn: Blob;
  options: Formats[keyof Formats];
}

const MAX_FAULTS = 100;
const SEARCHED_TAGS = ["Site", "ECO", "Opening", "ChapterName", "Variant", "Result", "Date"];
const MEDIA_TYPES: Record<string, string> = {
  gif: "image/gif",
  png: "image/png",
  svg: "image/svg+xml",
  pdf: "application/pdf",
  json: "application/json",
  csv: "text/csv",
};

export const tasks = {
  async list({ file, readLetters }: Source, run: RunOptions) {
    const options = { ...run, readLetters, salvage: true };
    const { games, faults, summary } = await listGames(await file.arrayBuffer(), options);
    const errors = faults.filter((fault) => fault.severity === "error");
    const warnings = faults.filter((fault) => fault.severity === "warning");
    const bad = new Set(errors.map((fault) => fault.game?.number));
    const wording = await loadWording();
    const rows = games.map(({ number, tags, date, result }): Row => {
      const title = gameTitle(tags, number, wording);
      const detail = joined(wording.known(tags.Event), date);
      const players = [tags.White, tags.Black].filter((name) => name !== undefined);
      const more = SEARCHED_TAGS.map((name) => tags[name]);
      const [isBad, searchText] = [bad.has(number), wording.fold(joined(title, detail, ...more))];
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
      rows,
      summary,
      errors: errors.length,
      warnings: warnings.length,
      faults: [...errors, ...warnings].slice(0, MAX_FAULTS),
    };
  },

  /** Also gives the game's own PGN, so that drawing a board need not read the whole file. */
  async game({ source, number }: { source: Source; number: number }) {
    const options = { game: number, readLetters: source.readLetters, salvage: true };
    const pgn = (await convert("pgn", await source.file.arrayBuffer(), options)).text();
    const [game] = (await readGames(pgn)).games;
    if (!game) throw new Error(`game ${number} cannot be shown`);
    return { game, pgn };
  },

  async make({ format, pgn, options }: Order, run: RunOptions) {
    const made = await convert(format, await pgn.arrayBuffer(), { ...options, ...run });
    const { bytes, extension, faults, summary } = made;
    if (summary.converted === 0) {
      const fault = faults.findLast(({ severity }) => severity === "error");
      throw new Error(fault?.message ?? "no game has the chosen position");
    }
    const file = new Blob([bytes], { type: MEDIA_TYPES[extension] ?? "text/plain" });
    return { file, extension, summary };
  },
};

export type Task = keyof typeof tasks;
export type Input<T extends Task> = Parameters<(typeof tasks)[T]>[0];
export type Answer<T extends Task> = Awaited<ReturnType<(typeof tasks)[T]>>;
