// Says what a finished file lacks, and what pgnkit warned of while making it.

import type { Fault } from "pgnkit";
import type { Answer } from "./tasks.ts";
import { counted, sentence } from "./words.ts";

const MAX_NAMED = 3;

export function warningsOf({ faults }: Answer<"make">, known: Set<string>): string[] {
  const warnings = faults.filter(({ severity }) => severity === "warning");
  const messages = new Set(warnings.map(({ message }) => message).filter((it) => !known.has(it)));
  return [...messages].slice(0, MAX_NAMED).map((message) => `${sentence(message)}.`);
}

export function leftOutOf({ faults, summary, notes }: Answer<"make">): string[] {
  const count = summary.chosen - summary.converted;
  if (count === 0) return [];
  const errors = faults.filter(({ severity, game }) => severity === "error" && game);
  // A game's first error is the one that cost it its place.
  const firsts = errors.filter(({ game }, at) => game?.number !== errors[at - 1]?.game?.number);
  const reasons = firsts.slice(0, MAX_NAMED).map((it) => `${nameOf(it)}: ${it.message}.`);
  if (firsts.length > MAX_NAMED) reasons.push(`${firsts.length - MAX_NAMED} more have errors.`);
  if (summary.tooShort > 0) reasons.push(`${summary.tooShort} without the chosen position.`);
  return [
    `Left out ${counted(count, "game")}.`,
    ...reasons,
    ...notes.map((it) => `${sentence(it)}.`),
  ];
}

function nameOf({ game }: Fault): string {
  const players = game?.white || game?.black ? ` ${game.white ?? "?"} – ${game.black ?? "?"}` : "";
  return `#${game?.number}${players}`;
}
