// Analysis in the package, with Stockfish and with engines that misbehave.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { convert, type Engine, readGames } from "pgnkit";
import { program, programPath, sample } from "./support.js";

const STOCKFISH = programPath("STOCKFISH", ["stockfish"]);
/** In the last game, only one move wins the queen. */
const club = `${sample("club")}\n1. e4 e5 2. Qh5 g6 3. a3 a6 *`;
const nodes = 2000;

function stockfish(): Engine & { searches: number } {
  const child = spawn(STOCKFISH);
  after(() => child.stdin.end());
  return {
    searches: 0,
    send(line) {
      this.searches += Number(line.startsWith("go "));
      child.stdin.write(`${line}\n`);
    },
    listen: (hear) => void createInterface(child.stdout).on("line", hear),
  };
}

/** It starts well, and answers each search with these lines, at once. */
function scripted(...answer: string[]): Engine {
  const replies: Record<string, string[]> = { uci: ["uciok"], isready: ["readyok"], go: answer };
  let hear: (line: string) => void;
  return {
    send(line) {
      for (const reply of replies[line.split(" ")[0] ?? ""] ?? []) hear(reply);
    },
    listen(listener) {
      hear = listener;
    },
  };
}

const expected = (more = "", pgn = club) =>
  program(`pgn --engine ${STOCKFISH} --nodes ${nodes}${more}`, pgn).toString();

test("one engine or several give the program's analysis and mistakes", async () => {
  for (const engine of [stockfish(), [stockfish(), stockfish()]]) {
    const analysed = await convert("pgn", club, { engine, nodes });
    assert.deepEqual([analysed.text(), analysed.faults], [expected(), []]);
    const mistakes = await convert("pgn", club, { engine, nodes, mistakes: true });
    assert.equal(mistakes.text(), expected(" --mistakes"));
    assert.ok(mistakes.summary.converted > 0);
  }
});

test("calls take turns at an engine, which keeps nothing of one for the next", async () => {
  const engine = stockfish();
  const shuffled = '[Variant "Chess960"] [FEN "1rk4r/8/8/8/8/8/8/1RK4R w HBhb - 0 1"] 1. O-O *';
  const castling = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *";
  const calls = [shuffled, castling].map((pgn) => convert("pgn", pgn, { engine, nodes }));
  const texts = (await Promise.all(calls)).map((made) => made.text());
  assert.deepEqual(texts, [expected("", shuffled), expected("", castling)]);
});

test("a limit spares the later games, and a position is searched once", async () => {
  const engine = stockfish();
  const pgn = `1. a3 a6 *\n1. a3 a6 *\n${sample("opera")}`;
  const { games } = await readGames(pgn, { engine, nodes, limit: 2 });
  assert.deepEqual([games.length, engine.searches], [2, 3]);
});

test("a game of a kind that the engine lacks passes with a warning", async () => {
  const { games, faults } = await readGames('[Variant "Atomic"] 1. e4 *', { engine: scripted() });
  assert.equal(games.length, 1);
  assert.match(faults[0]?.message ?? "", /does not play Atomic/);
});

test("throwing from onSearch stops the call, and the engine serves the next", async () => {
  const [engine, reason] = [[stockfish(), stockfish()], new Error("enough")];
  const onSearch = (searched: number) => {
    if (searched > 3) throw reason;
  };
  await assert.rejects(convert("pgn", club, { engine, nodes, onSearch }), reason);
  assert.equal((await convert("pgn", club, { engine, nodes })).text(), expected());
});

test("an engine that answers nonsense, falls silent or is missing is named", async (t) => {
  const nonsense = readGames(club, { engine: scripted("bestmove e2e4") });
  await assert.rejects(nonsense, { name: "EngineError", message: /no score/ });
  await assert.rejects(readGames(club, { analyse: true }), { name: "UsageError" });
  // @ts-expect-error: no program can be started
  await assert.rejects(readGames(club, { engine: "stockfish" }), /send and listen/);

  t.mock.timers.enable({ apis: ["setTimeout"] });
  const wait = () => t.mock.timers.tick(60_000);
  const engine = { send: (line: string) => line === "uci" && setImmediate(wait), listen() {} };
  await assert.rejects(readGames(club, { engine }), { name: "EngineError", message: /no sign/ });
});
