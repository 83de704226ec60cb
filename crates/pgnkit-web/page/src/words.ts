// Puts counts, sizes, tags and errors into words.

import type { Wording } from "pgnkit";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function fileSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** As the option `game` takes them. */
export function gameNumbers(games: { number: number }[]): string {
  return games.map(({ number }) => number).join();
}

export function sentence(text: string): string {
  // A message may start with a move, whose case matters.
  return text.replace(/^[a-z](?=[a-z']*[ ,:])/, (letter) => letter.toUpperCase());
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export type Tags = Record<string, string | undefined>;

export function gameTitle(tags: Tags, number: number, { known }: Wording): string {
  const [white, black] = [known(tags.White), known(tags.Black)];
  if (white || black) return `${white ?? "?"} – ${black ?? "?"}`;
  // Older exports of a study name the chapter only at the end of the event.
  return known(tags.ChapterName) ?? known(tags.Event)?.split(": ").at(-1) ?? `Game ${number}`;
}

export function resultText(result: string): string {
  return result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");
}

export function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** `week` for `week.pgn.gz`. */
export function stemOf(fileName: string): string {
  return fileName.replace(
    /(\.(pgn|epd|fen|csv|tsv|xlsx|ods|jsonl?|ndjson|txt|gz|zip))+(?= and \d+ more$|$)/i,
    "",
  );
}
