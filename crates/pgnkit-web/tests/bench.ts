// Times PGN to JSON beside chess.js and chessops: tags, and each move's SAN, UCI, FEN and comments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Chess } from "chess.js";
import { makeUci } from "chessops";
import { makeFen } from "chessops/fen";
import { parseComment, parsePgn, startingPosition } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";
import { convert, readGames } from "pgnkit";

type Games = { moves: { fen: string }[] }[];

const RUNS = 5;
const pgn = readFileSync(process.argv[2] ?? assert.fail("name a PGN file"), "utf8");

function withChessJs(): Games {
  // chess.js reads one game at a time, and leaves clocks in their comments.
  return pgn.split(/\n\s*(?=\[Event )/).map((text) => {
    const chess = new Chess();
    chess.loadPgn(text);
    const comments = new Map(chess.getComments().map(({ fen, comment }) => [fen, comment]));
    const moves = chess.history({ verbose: true }).map(({ san, lan, after }, index) => {
      return { ply: index + 1, san, uci: lan, fen: after, comment: comments.get(after) };
    });
    return { tags: chess.getHeaders(), moves };
  });
}

function withChessops(): Games {
  return parsePgn(pgn).map((game) => {
    const position = startingPosition(game.headers).unwrap();
    const moves = [...game.moves.mainline()].map((node, index) => {
      const move = parseSan(position, node.san) ?? assert.fail(`illegal: ${node.san}`);
      const san = makeSanAndPlay(position, move);
      const fen = makeFen(position.toSetup());
      const { text, clock, evaluation } = node.comments
        ? parseComment(node.comments.join(" "))
        : {};
      const notes = { nags: node.nags, comment: text || undefined, clock, eval: evaluation };
      return { ply: index + 1, san, uci: makeUci(move), fen, ...notes };
    });
    return { tags: Object.fromEntries(game.headers), moves };
  });
}

/** Each library's way to objects, and to JSON text. */
const LIBRARIES: Record<string, [() => Games | Promise<Games>, () => unknown]> = {
  pgnkit: [
    async () => (await readGames(pgn)).games,
    async () => (await convert("json", pgn)).text(),
  ],
  chessops: [withChessops, () => JSON.stringify(withChessops())],
  "chess.js": [withChessJs, () => JSON.stringify(withChessJs())],
};

/** The first run includes loading and compiling. A slow library gets no others. */
async function milliseconds(work: () => unknown): Promise<{ first: number; best: number }> {
  const times: number[] = [];
  while (times.length < RUNS && times.every((time) => time < 10_000)) {
    globalThis.gc?.();
    const start = performance.now();
    await work();
    times.push(Math.round(performance.now() - start));
  }
  return { first: times[0] ?? 0, best: Math.min(...times) };
}

const table: Record<string, object> = {};
let agreed: string[] | undefined;
for (const [name, [toObjects, toText]] of Object.entries(LIBRARIES)) {
  let games: Games = [];
  const objects = await milliseconds(async () => {
    games = await toObjects();
  });
  const fens = games.splice(0).flatMap((game) => game.moves.map((move) => move.fen));
  agreed ??= fens;
  assert.deepEqual(fens, agreed, `${name} has other positions`);
  const text = await milliseconds(toText);
  table[name] = {
    plies: fens.length,
    "objects, first ms": objects.first,
    "objects, best ms": objects.best,
    "JSON text, best ms": text.best,
  };
}
console.table(table);
