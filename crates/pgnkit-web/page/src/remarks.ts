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

export function leftOutOf({ faults, summary }: Answer<"make">): string[] {
  const count = summary.chosen - summary.converted;
  if (count === 0) return [];
  const errors = faults.filter(({ severity, game }) => severity === "error" && game);
  const names = [...new Set(errors.map(nameOf))].slice(0, MAX_NAMED);
  if (summary.tooShort > 0) names.push(`${summary.tooShort} without the chosen position`);
  const more = summary.bad > MAX_NAMED ? `, and ${summary.bad - MAX_NAMED} more` : "";
  return [`Left out ${counted(count, "game")}: ${names.join(", ")}${more}.`];
}

function nameOf({ game }: Fault): string {
  const players = game?.white || game?.black ? ` ${game.white ?? "?"} – ${game.black ?? "?"}` : "";
  return `#${game?.number}${players}`;
}
