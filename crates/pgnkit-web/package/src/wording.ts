// What pgnkit knows about showing a game to people.

/** For a program that lays games out itself. Once loaded, these answer at once. */
export interface Wording {
  /** A move with the signs of its `nags`: `Nf3` and `[1, 16]` give `Nf3! ±`. */
  signed(move: string, nags?: readonly number[]): string;
  /** Comments as paragraphs to show, without their commands and markup. */
  paragraphs(comments?: readonly string[]): string[];
  /** A tag's value, unless it only says "unknown", as `?` does. */
  known(value: string | undefined): string | undefined;
  /** Whether each typed word is in the text, whatever the case and accents. */
  mentions(typed: string, text: string): boolean;
  /** Whether the option `player` would find this name: `Magnus Carlsen` finds `Carlsen,M`. */
  matchesName(typed: string, name: string): boolean;
  /** The number of the next move, and whether it is White's, in any variant. */
  turnAt(fen: string): { number: number; isWhite: boolean };
  /** Whether a game's `startFen` is that of ordinary chess. */
  isUsualStart(fen: string): boolean;
}

/** The same, as `src/wording.rs` exports it. */
export interface WordingExports extends Pick<Wording, "mentions" | "matchesName" | "isUsualStart"> {
  signed(move: string, nags: Uint8Array): string;
  paragraphs(comments: string[]): string[];
  known(value: string): string | undefined;
  turn(fen: string): number;
}

export function wordingOf(module: WordingExports): Wording {
  return {
    signed: (move, nags = []) => module.signed(move, Uint8Array.from(nags)),
    paragraphs: (comments = []) => module.paragraphs([...comments]),
    known: (value) => module.known(value ?? ""),
    turnAt(fen) {
      const turn = module.turn(fen);
      return { number: Math.abs(turn), isWhite: turn > 0 };
    },
    isUsualStart: module.isUsualStart,
    mentions: module.mentions,
    matchesName: module.matchesName,
  };
}
