// What a review must come to: one analysis of the whole game, by the page's own build of Stockfish.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { convert } from "pgnkit";

/** Short, since the page searches each position in full. */
export const SCHOLARS_MATE =
  '[White "Anna"]\n[Black "Ben"]\n\n1. e4 e5 2. Qh5 {Early.} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n';

export async function analysed(pgn: string): Promise<string> {
  const script = createRequire(import.meta.url).resolve(
    "stockfish/bin/stockfish-19-lite-single.js",
  );
  const stockfish = spawn(process.execPath, [script]);
  const engine = {
    send: (line: string) => void stockfish.stdin.write(`${line}\n`),
    listen: (hear: (line: string) => void) =>
      void createInterface(stockfish.stdout).on("line", hear),
  };
  return (
    await convert("pgn", pgn, { engine, nodes: 300_000 }).finally(() => stockfish.stdin.end())
  ).text();
}
