// pgnkit's public API. Every function runs one of the Rust converters and unpacks what it wrote.

import type { Game } from "../types/games.js";
import type {
  FenOptions,
  Formats,
  JsonOptions,
  ReadOptions,
  StatsOptions,
} from "../types/options.js";
import { moduleFor } from "./modules.js";
import type {
  Decoded,
  GameEntry,
  GameFile,
  GroupOptions,
  Output,
  PgnSource,
  Report,
  RunOptions,
  StatsRow,
} from "./results.js";
import { decode, run } from "./run.js";
import { type Wording, wordingOf } from "./wording.js";

export type * from "../types/games.js";
export type * from "../types/options.js";
export { EngineError, UsageError } from "./errors.js";
export { locateWasm, shareModuleOf } from "./modules.js";
export type * from "./results.js";
export type { Wording } from "./wording.js";

/** Reads whole games: tags, moves, a FEN after each, comments and variations. */
export async function readGames(
  pgn: PgnSource,
  options: Omit<JsonOptions, "lines" | "pretty" | "schema"> & RunOptions = {},
): Promise<Report & { games: Game[] }> {
  const { report, chunks } = await run("json", pgn, { ...options, lines: true });
  return { ...report, games: lines(chunks).map((line) => JSON.parse(line) as Game) };
}

/** Checks every game, and gives each good one's number, tags and length, but not its moves. */
export async function listGames(
  pgn: PgnSource,
  options: ReadOptions & RunOptions = {},
): Promise<Report & { games: GameEntry[] }> {
  const { report, chunks } = await run("list", pgn, options);
  return { ...report, games: lines(chunks).map((line) => JSON.parse(line) as GameEntry) };
}

/** Reads positions as FEN: the last of each game, unless `ply` or `move` chooses others. */
export async function readFens(
  pgn: PgnSource,
  options: Omit<FenOptions, "epd" | "csv" | "columns"> & RunOptions = {},
): Promise<Report & { fens: string[] }> {
  const { report, chunks } = await run("fen", pgn, options);
  return { ...report, fens: lines(chunks) };
}

/** Counts games and scores: a row for each value of the tags and fields in `by`, or one for all. */
export async function readStats(
  pgn: PgnSource,
  options: Omit<StatsOptions, "table" | "csv" | "json" | "noHeader" | "raw"> & RunOptions = {},
): Promise<Report & { rows: StatsRow[] }> {
  const { report, chunks, extension } = await run("stats", pgn, { ...options, json: true });
  return { ...report, rows: JSON.parse(output(chunks, extension).text()) as StatsRow[] };
}

/**
 * Makes the file that `pgnkit FORMAT` would write. `pgn` may be `null` for a blank score sheet.
 *
 * @throws {UsageError} If an option is wrong, or `gif` or `image` is given several games.
 */
export async function convert<F extends keyof Formats>(
  format: F,
  pgn: PgnSource | null,
  options?: Formats[F] & RunOptions,
): Promise<Report & Output> {
  const { report, chunks, extension } = await run(format, pgn, options ?? {});
  return { ...report, ...output(chunks, extension) };
}

/** Makes a file of each game, as `pgnkit FORMAT -o FOLDER/` would, or of each group of games. */
export async function convertEach<F extends keyof Formats>(
  format: F,
  pgn: PgnSource,
  options?: Formats[F] & RunOptions & GroupOptions,
): Promise<Report & { files: GameFile[] }> {
  const { report, files, extension } = await run(format, pgn, options ?? {}, true);
  return {
    ...report,
    files: files.map(({ chunks, ...name }) => ({ ...name, ...output(chunks, extension) })),
  };
}

/** Gives a file's text as pgnkit reads it, for an editor. `encoding` overrides the guess. */
export function decodeText(pgn: PgnSource, encoding?: string): Promise<Decoded> {
  return decode(pgn, encoding);
}

/** Gives the signs, paragraphs and name matching that pgnkit's own pages and pictures use. */
export async function loadWording(): Promise<Wording> {
  return wordingOf(await moduleFor("list"));
}

function output(chunks: Uint8Array[], extension: string): Output {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return { bytes, extension, text: () => new TextDecoder().decode(bytes) };
}

/** No string holds the whole output, which may be longer than a string can be. */
function lines(chunks: Uint8Array[]): string[] {
  const decoder = new TextDecoder();
  const found: string[] = [];
  let unfinished = "";
  for (const chunk of chunks) {
    const parts = decoder.decode(chunk, { stream: true }).split("\n");
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? "";
    for (const part of parts) found.push(part);
  }
  return found;
}
