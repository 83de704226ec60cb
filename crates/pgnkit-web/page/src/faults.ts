// Shows what is wrong with the input, each fault at its line.

import type { Fault } from "pgnkit";
import { button, byId, el } from "./dom.ts";
import type { Source } from "./source.ts";
import type { Answer } from "./tasks.ts";
import { counted, joined, sentence } from "./words.ts";

export interface Remedies {
  showGame(number: number): void;
  readLetters(language: string): void;
  edit(fault: Fault): void;
}

export function showFaults(listing: Answer<"open">, remedies: Remedies): void {
  const { faults, errors, warnings, rows, source } = listing;
  const listed = new Set(rows.map((row) => row.number));
  const items = faults.map((fault) => item(fault, source, listed, remedies));
  const more = errors + warnings - faults.length;
  if (more > 0) items.push(el("li", "quiet", `And ${more.toLocaleString("en")} more.`));
  byId("fault-list").replaceChildren(...items);
  byId("faults-summary").textContent = headline(listing);

  const panel = byId<HTMLDetailsElement>("faults");
  panel.hidden = faults.length === 0;
  panel.open = errors > 0;
  panel.classList.toggle("error", errors > 0);
}

function headline({ errors, warnings, summary, isAllRead }: Answer<"open">): string {
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const found = counts.filter(Boolean).join(" and ");
  if (errors === 0) return isAllRead ? `${found}. Every game was read.` : found;
  if (summary.bad === 0 || summary.chosen === 1) return found;
  const share = `${summary.bad.toLocaleString("en")} of ${counted(summary.chosen, "game")}`;
  return `${found}. ${share} could not be read in full.`;
}

function item(
  fault: Fault,
  { parts }: Source,
  listed: Set<number>,
  remedies: Remedies,
): HTMLElement {
  const { game, column } = fault;
  const part = parts.findLast(({ linesBefore }) => linesBefore < fault.line);
  const [file, line] = [parts.length > 1 ? part?.name : "", fault.line - (part?.linesBefore ?? 0)];
  const players =
    game && (game.white || game.black) && `${game.white ?? "?"} – ${game.black ?? "?"}`;
  const place = joined(
    file,
    `Line ${line}, column ${column}`,
    game && `game ${game.number}`,
    players,
  );

  const advice = el("p", "advice", el("span", "", sentence(forThePage(fault.help))));
  const offer = (text: string, action: () => void) => advice.append(button("link", text, action));
  const language = /--read-letters ([a-z]{2})\b/.exec(fault.help)?.[1];
  if (language) offer("Read them that way", () => remedies.readLetters(language));
  offer("Edit this line", () => remedies.edit(fault));
  if (game && listed.has(game.number)) offer("Show the game", () => remedies.showGame(game.number));

  const heading = el(
    "p",
    "",
    el("strong", "", sentence(fault.message)),
    el("span", "quiet", place),
  );
  return el("li", fault.severity, heading, excerpt({ ...fault, line }), advice);
}

function excerpt({ line, excerpt: { text, mark } }: Fault): HTMLElement {
  const characters = [...text];
  const part = (start: number, end?: number) => characters.slice(start, end).join("");
  const marked = el("mark", "", part(mark.start, mark.end) || " ");
  const code = el("code", "", part(0, mark.start), marked, part(mark.end));
  return el("pre", "", el("span", "quiet", String(line)), code);
}

/** Drops the clauses of a hint that name a command-line option, or spell out the board. */
function forThePage(help: string): string {
  return help
    .replace(/(^|[:;,])[^:;,]* --[a-z][^:;]*/g, "")
    .replace(/; the position here is .*/, "");
}
