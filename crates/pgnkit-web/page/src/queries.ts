// Questions about all the open games, which need their moves read. These run in a worker.

import { convert, type FenOptions, type ReadOptions, readStats, UsageError } from "pgnkit";
import { reading, type Source } from "./source.ts";

/** The ways to find games that need their moves. */
export interface Filter {
  opening: string;
  position: string | undefined;
  dedupe: boolean;
}

/** A position, and the games to look for it in. */
export interface Question extends Pick<ReadOptions, "game" | "sort"> {
  source: Source;
  position: string;
}

/** A move and its results for White. The games that ended in the position have no move. */
export interface Continuation {
  san: string;
  uci: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** In percent, if any of the games was finished. */
  score: number | undefined;
}

/** Gives the numbers of the games that pass, with their openings' names if that is the test. */
export async function find({ source, filter }: { source: Source; filter: Filter }) {
  const opening = filter.opening || undefined;
  const by = opening ? ["game", "opening"] : "game";
  const options = { ...reading(source), ...filter, opening, by, columns: by };
  const { rows } = await readStats(await source.file.arrayBuffer(), options).catch((error) => {
    // Words that no opening has are refused, and half-typed ones often are such.
    if (error instanceof UsageError && opening) return { rows: [] };
    throw error;
  });
  return new Map(rows.map((row) => [Number(row.game), row.opening?.toString()]));
}

/** Gives the games' numbers in that order. */
export function sorted({ source, sort }: { source: Source; sort: string }): Promise<number[]> {
  return numbersOf(source, { sort, columns: "game" });
}

/** The most played move comes first. */
export async function played({ source, position, game }: Question): Promise<Continuation[]> {
  const options = { ...reading(source), position, game, ply: "match", by: ["next", "nextuci"] };
  const { rows } = await readStats(await source.file.arrayBuffer(), options);
  return rows.map((row) => ({
    san: String(row.next ?? ""),
    uci: String(row.nextuci ?? ""),
    games: Number(row.games),
    wins: Number(row.wins),
    draws: Number(row.draws),
    losses: Number(row.losses),
    score: typeof row.score === "number" ? row.score : undefined,
  }));
}

/** The first game in the list that has this move here, and the ply that the move leads to. */
export async function firstToPlay({ source, uci, ...choice }: Question & { uci: string }) {
  const move = { ply: "match", at: `nextuci=${uci}`, limit: 1, columns: ["game", "ply"] };
  const [number = 0, before = 0] = await numbersOf(source, { ...choice, ...move });
  return { number, ply: before + 1 };
}

async function numbersOf(source: Source, options: FenOptions): Promise<number[]> {
  const all = { ...reading(source), ...options, noHeader: true };
  const table = await convert("fen", await source.file.arrayBuffer(), all);
  return table.text().match(/\d+/g)?.map(Number) ?? [];
}
