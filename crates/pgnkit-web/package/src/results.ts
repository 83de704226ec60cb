// What the functions take and give, apart from the generated games and options.

import type { Game, GameResult } from "../types/games.js";

/** PGN as text, or a file's bytes in any encoding. */
export type PgnSource = string | Uint8Array | ArrayBuffer;

/** Options that the command line does not have. */
export interface RunOptions {
  /** Called as the input is read, with counts of bytes. Throw from it to stop the run. */
  onProgress?: ((read: number, total: number) => void) | undefined;
  /** Also give the bad games as they were written, in `rejects`. */
  rejects?: boolean | undefined;
  /** Also give the copies that `dedupe` drops, in `duplicates`. */
  duplicates?: boolean | undefined;
  /** Analyse with this engine, or with several of one kind at once. */
  engine?: Engine | readonly Engine[] | undefined;
  /** Called with the count of positions that have been searched. Throw from it to stop the run. */
  onSearch?: ((searched: number) => void) | undefined;
}

/** A chess engine, such as Stockfish in a worker, that takes and gives lines of UCI. */
export interface Engine {
  /** Sends it a line, which has no line break. */
  send(line: string): void;
  /** Called once, however many calls use the engine. Pass each line that it says to `hear`. */
  listen(hear: (line: string) => void): void;
}

/** A row of `stats`: its columns by name, with `null` where a value is unknown. */
export type StatsRow = Record<string, string | number | null>;

/** The options of `convertEach` alone. */
export interface GroupOptions {
  /** Games with the same values of these tags or fields share a file, named after the first. */
  groupBy?: string | readonly string[] | undefined;
}

/** A file's text. */
export interface Decoded {
  text: string;
  /** The older encoding that was named or guessed, such as `windows-1252`. */
  encoding: string | undefined;
}

/** What every function gives beside its output. */
export interface Report {
  /** Every error and warning, in input order. A game with an error is left out of the output. */
  faults: Fault[];
  /** What the program would say of the whole run, such as that `rename` found no such player. */
  notes: string[];
  summary: Summary;
  /** The older encoding that the input was guessed to be in, if it is not UTF-8. */
  encoding?: string;
  /** The bad games, if the option `rejects` asked for them. */
  rejects?: string;
  /** The copies that went, as PGN, if the option `duplicates` asked for them. */
  duplicates?: string;
}

/** One thing wrong with the input. */
export interface Fault {
  severity: "error" | "warning";
  /** Always `input`. */
  file: string;
  /** From 1. */
  line: number;
  /** In Unicode code points, from 1. */
  column: number;
  /** Absent if the fault lies outside any game. */
  game?: { number: number; white?: string; black?: string };
  /** The cause, in a player's words. */
  message: string;
  /** What to do about it. */
  help: string;
  /** The line, or part of a long one, and which of its code points are at fault. */
  excerpt: { text: string; mark: { start: number; end: number } };
}

/** What became of the games. */
export interface Summary {
  /** Games found, up to the last one that `game` asks for. */
  games: number;
  /** Games that passed every test, and bad ones that passed those on tags. */
  chosen: number;
  /** Games in the output. */
  converted: number;
  /** Chosen games with an error. */
  bad: number;
  /** Games that lack some or all of the chosen positions. */
  tooShort: number;
  /** Half-moves in the main lines of the converted games. */
  plies: number;
  /** Games that `dedupe` dropped. */
  duplicates: number;
  /** Tags that an option names but no game has. */
  missingTags: string[];
  /** If no game was chosen, what each test met. */
  turnedDown: string[];
}

/** A game without its moves. */
export interface GameEntry {
  /** Its place in the input, from 1, as the option `game` counts. */
  number: number;
  tags: Game["tags"];
  /** `2024-03-09`, `2024-03` or `2024`, however the tags spell it. Absent if it is unknown. */
  date?: string;
  result: GameResult;
  /** Half-moves in the main line. */
  plies: number;
}

/** A file that a converter wrote. */
export interface Output {
  /** Empty if there was no game to draw. */
  bytes: Uint8Array<ArrayBuffer>;
  /** Such as `png` or `csv`. */
  extension: string;
  /** Decodes the bytes, for the formats that are text. */
  text(): string;
}

/** One game's own file. */
export interface GameFile extends Output {
  /** The game's place in the input, from 1. */
  game: number;
  /** The position, where one game makes several pictures. */
  ply: number | undefined;
  tags: Game["tags"];
}
