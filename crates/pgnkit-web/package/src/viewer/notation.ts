// Sets a game of pgnkit's JSON as `pgnkit html` would, and lists its positions.

import type { Game, Move } from "../../types/games.js";
import { SIGNS } from "../generated/facts.js";
import { el } from "./dom.js";
import { isWhiteToMove, type Position, type Replay } from "./stops.js";

const RESULTS = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

export function writeGame(game: Game): { article: HTMLElement; text: HTMLElement; replay: Replay } {
  // What is unknown is written with question marks, as far as it is unknown.
  const tag = (name: string) => game.tags[name]?.replace(/^[?.-]+$|(\.\?+)+$/, "") ?? "";
  const joined = (separator: string, ...names: string[]) =>
    names.map(tag).filter(Boolean).join(separator);
  const title = tag("ChapterName") || joined(" – ", "White", "Black");
  const site = tag("Site").includes("://") ? "" : "Site";
  const details = [joined(", ", "Event", site, "Date"), joined(" ", "ECO", "Opening")];
  const header = el("header", "", title && el("h2", "", title));
  header.append(...details.filter(Boolean).map((line) => el("p", "details", line)));

  const text = el("div", "text", header, ...comments(game.comments));
  const stops: Position[] = [{ fen: game.startFen, arrows: marks(game) }];
  writeLine(game.moves, 0, text, stops, true);
  const last = text.lastElementChild;
  const end = last?.matches(".moves") ? last : text.appendChild(el("p", "moves"));
  end.append(el("b", "notation", RESULTS[game.result]));

  const article = el("article", "shown", text);
  for (const side of ["White", "Black"]) {
    article.dataset[side.toLowerCase()] = tag(side);
    article.dataset[`${side.toLowerCase()}Strength`] = joined(" ", `${side}Title`, `${side}Elo`);
  }
  return { article, text, replay: { stops, flipped: /black/i.test(tag("Orientation")) } };
}

function writeLine(
  moves: Move[],
  start: number,
  into: HTMLElement,
  stops: Position[],
  isMain: boolean,
): void {
  let [from, isInterrupted] = [start, true];
  const paragraph = () => {
    const last = into.lastElementChild;
    return last?.matches(".moves") ? last : into.appendChild(el("p", "moves"));
  };
  const remark = (texts: string[] | undefined) => {
    for (const [index, comment] of comments(texts).entries()) {
      if (isMain) into.append(comment);
      else
        (index ? into.appendChild(el("p", "moves")) : paragraph()).append(
          `${comment.textContent} `,
        );
      isInterrupted = true;
    }
  };
  for (const move of moves) {
    if (!move.fen) throw new TypeError("<pgn-game> needs the `fen` of each move");
    remark(move.commentsBefore);
    const before = stops[from]?.fen ?? "";
    const [isWhite, count] = [isWhiteToMove(before), /(\d+)( \+.*)?$/.exec(before)?.[1]];
    const number = isWhite ? `${count}.` : isInterrupted ? `${count}...` : "";
    const signs = (end: 0 | 1) => {
      const all = (move.nags ?? []).map((nag) => SIGNS[nag]?.[end] ?? "");
      // A verdict touches its move, and a capital must stay out of the font of figurines.
      all.sort((a, b) => Number(/^\s/.test(a)) - Number(/^\s/.test(b)));
      return all.filter(Boolean).map((it) => el(tag, /[A-Z]/.test(it) ? "notation" : "sign", it));
    };
    const tag = isMain ? "b" : "span";
    const element = el(tag, "move", number + move.san);
    element.dataset.stop = String(stops.length);
    paragraph().append(...signs(0), element, ...signs(1), " ");

    const [alternative, check] = [from === start && !isMain, /[+#]$/.test(move.san)];
    const reached = stops.push({ ...move, from, alternative, check, arrows: marks(move) }) - 1;
    isInterrupted = false;
    remark(move.comments);
    for (const variation of move.variations ?? []) {
      writeLine(variation, from, into.appendChild(el("div", "variation")), stops, false);
      isInterrupted = true;
    }
    from = reached;
  }
}

/** A paragraph for each, and for each part between empty lines, without commands. */
function comments(texts: string[] = []): HTMLElement[] {
  const parts = texts.flatMap((text) => text.split(/\n\s*\n|<br\s*\/?>/i));
  const spoken = parts.map((part) => part.replace(/\[(%[^\]]*|#)]/g, "").trim()).filter(Boolean);
  return spoken.map((part) => Object.assign(el("p", "comment", part), { dir: "auto" }));
}

function marks({ arrows = [], highlights = [] }: Game | Move): NonNullable<Position["arrows"]> {
  return [
    ...highlights.map(({ square, color }) => ({ from: square, to: square, color })),
    ...arrows,
  ];
}
