// A game's positions, linked for stepping. Each comes with its FEN, so no rule of chess is needed.

import type { WORDS } from "../generated/facts.js";

export type Words = typeof WORDS;

export interface Position {
  fen: string;
  /** The move that leads here. */
  uci?: string;
  /** The index of the position that it is played from, unless that is the one before. */
  from?: number;
  /** Whether the move begins a variation. */
  alternative?: boolean;
  check?: boolean;
  /** The mover's seconds left. */
  clock?: number;
  eval?: { cp?: number; mate?: number };
  /** One that ends where it starts marks its square. */
  arrows?: { from: string; to: string; color: string }[];
}

export interface Replay {
  flipped?: boolean;
  /** The start comes first. */
  stops: Position[];
}

export interface Stop extends Position {
  previous?: Stop | undefined;
  /** The line's own next move, and then the alternatives to it. */
  choices: Stop[];
  /** The move in the text. */
  element?: HTMLElement;
}

export function link(positions: Position[]): Stop[] {
  const stops: Stop[] = positions.map((position) => ({ ...position, choices: [] }));
  stops.forEach((stop, index) => {
    stop.previous = stops[stop.from ?? index - 1];
    stop.previous?.choices[stop.alternative ? "push" : "unshift"](stop);
  });
  return stops;
}

/** A stop, and those that follow in its line. */
export function lineFrom<S extends { choices: S[] }>(first: S): S[] {
  const line = [];
  for (let stop: S | undefined = first; stop; stop = stop.choices[0]) line.push(stop);
  return line;
}

export function isWhiteToMove(fen: string): boolean {
  return fen.includes(" w ");
}

/** The FEN letter on each square that has a piece, such as `e1` and `K`. */
export function piecesOf(fen: string): Map<string, string> {
  const pieces = new Map<string, string>();
  const squares = fen.replace(/[~/]/g, "").replace(/\d/g, (count) => ".".repeat(Number(count)));
  [...squares.slice(0, 64)].forEach((letter, index) => {
    if (letter !== ".") pieces.set(`${"abcdefgh"[index % 8]}${8 - (index >> 3)}`, letter);
  });
  return pieces;
}
