// Reads what a game's evaluations say of its moves, and has Stockfish give it new ones.

import { convert, type Game, readGames, readStats } from "pgnkit";
import { startStockfish } from "./engine.ts";

export type Judgement = "inaccuracy" | "mistake" | "blunder";

/** The verdict on a main line. */
export interface Assessment {
  /** In percent, White's first. It is unknown if a move lacks its evaluation. */
  accuracy: (number | undefined)[];
  mistakes: { ply: number; isWhite: boolean; judgement: Judgement }[];
}

/** A game by itself, as data and as text. */
export interface Assessed {
  game: Game;
  pgn: string;
  /** Absent if few of its moves have an evaluation. */
  assessment: Assessment | undefined;
}

const COLUMNS = ["ply", "turn", "judgement", "whiteaccuracy", "blackaccuracy"];
/** Three times the program's, since this build's small network overlooks more sacrifices. */
const NODES = 300_000;
/** Each draft reads the game so far again, which a very long game cannot afford at every move. */
const MOST_DRAFTS = 60;

/** A game that `isReviewed` is assessed however short it is. */
export async function assess(pgn: string, isReviewed: boolean): Promise<Assessed> {
  const [game] = (await readGames(pgn)).games;
  if (!game) throw new Error("this game cannot be shown");
  const evaluated = game.moves.filter((move) => move.eval).length;
  const hasFew = evaluated * 3 <= game.moves.length;
  if (hasFew && !isReviewed) return { game, pgn, assessment: undefined };
  const { rows } = await readStats(pgn, { ply: "all", by: COLUMNS, columns: COLUMNS });
  const accuracy = [rows[0]?.whiteaccuracy, rows[0]?.blackaccuracy].map((percent) =>
    typeof percent === "number" ? percent : undefined,
  );
  const mistakes = rows
    .filter(({ judgement }) => judgement)
    .map(({ ply, turn, judgement }) => ({
      ply: Number(ply),
      isWhite: turn === "b",
      judgement: judgement as Judgement,
    }))
    .sort((one, other) => one.ply - other.ply);
  return { game, pgn, assessment: { accuracy, mistakes } };
}

/** Analyses ever longer beginnings of a game, each a draft, and at last the whole of it. */
export async function review(
  { pgn, plies, script }: { pgn: string; plies: number; script: string },
  report: (draft: Assessed) => void,
): Promise<Assessed> {
  const engine = await startStockfish(script);
  const analyse = async (text: string) => {
    const analysed = await convert("pgn", text, { engine, nodes: NODES });
    // A game that the engine cannot take passes with a warning that reading alone does not give.
    const known = (await convert("pgn", text)).faults.map(({ message }) => message);
    const refusal = analysed.faults.find(({ message }) => !known.includes(message));
    if (refusal) throw new Error(refusal.message);
    return assess(analysed.text(), true);
  };
  const step = 2 * Math.ceil(plies / 2 / MOST_DRAFTS);
  for (let ply = step; ply < plies; ply += step) {
    report(await analyse((await convert("pgn", pgn, { ply: `..${ply}` })).text()));
  }
  return analyse(pgn);
}
