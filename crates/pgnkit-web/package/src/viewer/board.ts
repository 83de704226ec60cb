// Shows a position: the pieces, which slide, the last move, a check and the arrows.

import { el, svg } from "./dom.js";
import { isWhiteToMove, type Position, piecesOf, type Words } from "./stops.js";

export class Board {
  readonly element = el("div", "board");
  private readonly tints = el("div", "");
  private readonly marks = svg("svg", { viewBox: "-.5 -.5 8 8" });
  private pieces = new Map<string, HTMLElement>();
  private isFlipped = false;

  constructor(private readonly words: Words) {
    this.element.role = "img";
    this.element.append(this.tints, this.marks);
  }

  show({ fen, uci, check, arrows }: Position, isFlipped: boolean): void {
    const pieces = piecesOf(fen);
    this.isFlipped = isFlipped;
    this.element.classList.toggle("flipped", isFlipped);
    this.element.ariaLabel = describe(pieces, isWhiteToMove(fen), this.words);
    this.arrange(pieces);

    const king = [...pieces].filter(([, it]) => check && it === (isWhiteToMove(fen) ? "K" : "k"));
    this.tints.replaceChildren(
      ...(uci?.match(/[a-h][1-8]/g) ?? []).map((square) => this.put(el("i", "moved"), square)),
      ...king.map(([square]) => this.put(el("i", "check"), square)),
    );
    this.marks.replaceChildren(
      ...(arrows ?? []).map(({ from, to, color }) => {
        const [[x, y], [toX, toY]] = [this.cell(from), this.cell(to)];
        const length = Math.hypot(toX - x, toY - y);
        if (length === 0) return svg("circle", { class: color, cx: x, cy: y, r: 0.45 });
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        return svg("path", {
          class: color,
          d: `M.3-.085H${length - 0.44}V-.25l.38.25l-.38.25V.085H.3a.085.085 0 0 1 0-.17`,
          transform: `translate(${x} ${y})rotate(${angle})`,
        });
      }),
    );
  }

  /** A piece that has left a square is given to one where its like has come, and so slides. */
  private arrange(pieces: Map<string, string>): void {
    const before = this.pieces;
    const stays = (square: string) => before.get(square)?.dataset.piece === pieces.get(square);
    const left = [...before].filter(([square]) => !stays(square)).map(([, piece]) => piece);
    this.pieces = new Map();
    for (const [square, letter] of pieces) {
      const mover = left.findIndex((piece) => piece.dataset.piece === letter);
      const old = stays(square) ? before.get(square) : mover >= 0 && left.splice(mover, 1)[0];
      const piece = old || this.element.appendChild(pieceElement(letter));
      this.pieces.set(square, this.put(piece, square));
    }
    for (const piece of left) piece.remove();
  }

  private put(element: HTMLElement, square: string): HTMLElement {
    const [x, y] = this.cell(square);
    element.style.transform = `translate(${x * 100}%,${y * 100}%)`;
    return element;
  }

  private cell(square: string): [number, number] {
    const [file, row] = [square.charCodeAt(0) - 97, 8 - Number(square[1])];
    return this.isFlipped ? [7 - file, 7 - row] : [file, row];
  }
}

export function pieceElement(letter: string): HTMLElement {
  const piece = el("i", "");
  piece.dataset.piece = letter;
  piece.style.backgroundImage = `var(--${letter})`;
  return piece;
}

/** As a position is read out to a player who cannot see it. */
function describe(pieces: Map<string, string>, isWhite: boolean, words: Words): string {
  const list = (side: string, letterOf: (role: string) => string) => {
    const named = [..."kqrbnp"].flatMap((role) => {
      const squares = [...pieces.keys()].filter((it) => pieces.get(it) === letterOf(role)).sort();
      return squares.map((square) => words.letters[role as "k"] + square);
    });
    return `${side}: ${named.join(", ")}.`;
  };
  const white = list(words.white, (role) => role.toUpperCase());
  const black = list(words.black, (role) => role);
  return `${isWhite ? words.whiteToMove : words.blackToMove}. ${white} ${black}`;
}
