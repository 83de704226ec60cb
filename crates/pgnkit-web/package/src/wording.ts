// What pgnkit knows about showing a game to people.

/** For a program that lays games out itself. Once loaded, these answer at once. */
export interface Wording {
  /** A move with the signs of its `nags`: `Nf3` and `[1, 16]` give `Nf3! ±`. */
  signed(move: string, nags?: readonly number[]): string;
  /** Comments as paragraphs to show, without their commands and markup. */
  paragraphs(comments?: readonly string[]): string[];
  /** A tag's value, unless it only says "unknown", as `?` does. */
  known(value: string | undefined): string | undefined;
  /** The text in small letters and without accents, for searching. */
  fold(text: string): string;
  /** Whether the option `player` would find this name: `Magnus Carlsen` finds `Carlsen,M`. */
  matchesName(typed: string, name: string): boolean;
}

/** The same, as `src/wording.rs` exports it. */
export interface WordingExports extends Pick<Wording, "fold" | "matchesName"> {
  signed(move: string, nags: Uint8Array): string;
  paragraphs(comments: string[]): string[];
  known(value: string): string | undefined;
}

export function wordingOf(module: WordingExports): Wording {
  return {
    signed: (move, nags = []) => module.signed(move, Uint8Array.from(nags)),
    paragraphs: (comments = []) => module.paragraphs([...comments]),
    known: (value) => module.known(value ?? ""),
    fold: module.fold,
    matchesName: module.matchesName,
  };
}
