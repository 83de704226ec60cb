// Sets out a game's moves, comments and variations, and links its positions for stepping.

import type { Game, Move, Wording } from "pgnkit";
import type { Position } from "../../package/src/viewer/stops.ts";
import { button, el } from "./dom.ts";

/** A position in the game's tree. */
export interface Stop extends Position {
  /** Such as `12… Nf6`. */
  name: string;
  isMainLine: boolean;
  move?: Move;
  element?: HTMLElement;
  previous?: Stop;
  /** The line's own next move, and then the alternatives to it. */
  choices: Stop[];
}

/** Fills the box, and gives the start position. */
export function writeNotation(
  game: Game,
  box: HTMLElement,
  { signed, paragraphs, turnAt }: Wording,
  onClick: (stop: Stop) => void,
): Stop {
  const start: Stop = { fen: game.startFen, name: "the start", isMainLine: true, choices: [] };
  const comments = (texts?: string[]) =>
    paragraphs(texts).flatMap((text, index) => [
      index > 0 ? el("span", "break") : "",
      el("span", "comment", `${text} `),
    ]);

  const writeLine = (moves: Move[], from: Stop, into: HTMLElement) => {
    let previous = from;
    let isInterrupted = true;
    for (const move of moves) {
      const { number, isWhite } = turnAt(previous.fen);
      const name = `${number}${isWhite ? "." : "…"} ${move.san}`;
      const stop: Stop = {
        fen: move.fen,
        name,
        isMainLine: into === box,
        move,
        previous,
        choices: [],
      };
      if (move.eval) stop.eval = move.eval;
      previous.choices.push(stop);

      const text = signed(isWhite || isInterrupted ? name : move.san, move.nags);
      stop.element = button("move", text, () => onClick(stop));
      // The arrow keys reach every other move, so Tab stops only where a variation starts.
      stop.element.tabIndex = previous.choices[0] === stop ? -1 : 0;
      const after = comments(move.comments);
      into.append(...comments(move.commentsBefore), stop.element, " ", ...after);
      for (const variation of move.variations ?? []) {
        writeLine(variation, previous, into.appendChild(el("div", "variation")));
      }
      isInterrupted = after.length > 0 || move.variations !== undefined;
      previous = stop;
    }
  };

  box.replaceChildren(...comments(game.comments));
  writeLine(game.moves, start, box);
  return start;
}

/** The positions from the first move to this one. */
export function pathTo(stop: Stop): Stop[] {
  const path = [];
  for (let at = stop; at.previous; at = at.previous) path.push(at);
  return path.reverse();
}
