// Puts a board beside a game's text, and steps through it by click, key and swipe.

import { Board, pieceElement } from "./board.js";
import { button, el, reveal } from "./dom.js";
import { Graph, score } from "./graph.js";
import { isWhiteToMove, lineFrom, link, type Replay, type Stop, type Words } from "./stops.js";

/** In pixels. */
const SHORTEST_SWIPE = 30;

export class Viewer {
  private readonly stops: Stop[];
  private readonly start: Stop;
  private stop: Stop;
  private isFlipped: boolean;
  private readonly board: Board;
  private readonly graph: Graph | undefined;
  private readonly solution: HTMLDetailsElement | null;
  private readonly moves: HTMLElement[];
  private readonly players = [el("div", "player top"), el("div", "player bottom")];
  private readonly score = el("span", "score");
  private readonly said = el("p", "said");
  private readonly buttons: HTMLButtonElement[];

  /** Each move in the text has the index of its stop as `data-stop`. */
  constructor(
    private readonly article: HTMLElement,
    private readonly text: HTMLElement,
    replay: Replay,
    private readonly words: Words,
  ) {
    this.stops = link(replay.stops);
    this.start = this.stops[0] as Stop;
    this.start.uci = article.dataset.lastMove ?? "";
    this.stop = this.start;
    this.isFlipped = replay.flipped ?? false;
    this.board = new Board(words);
    this.solution = text.querySelector("details");
    this.solution?.addEventListener("toggle", () => this.go(this.start, false));
    this.moves = [...text.querySelectorAll<HTMLElement>("[data-stop]")];
    for (const move of this.moves) this.enliven(move);
    const line = lineFrom(this.start);
    const hasGraph = !this.solution && Graph.suits(line);
    this.graph = hasGraph ? new Graph(line, words, (stop) => this.go(stop)) : undefined;
    this.buttons = [
      button(words.start, "M6 5v14M18 5l-7 7 7 7", () => this.press("Home")),
      button(words.back, "M15 5l-7 7 7 7", () => this.press("ArrowLeft")),
      button(words.forward, "M9 5l7 7-7 7", () => this.press("ArrowRight")),
      button(words.end, "M18 5v14M6 5l7 7-7 7", () => this.press("End")),
      button(words.flip, "M8 19V5L4 9M16 5v14l4-4", () => this.press("f")),
    ];
    this.listenForSwipes();

    const hasScores = this.stops.some((stop) => stop.eval);
    const controls = el("div", "controls", hasScores ? this.score : "", ...this.buttons);
    const parts = [this.board.element, ...this.players, this.graph?.element ?? "", controls];
    this.said.ariaLive = "polite";
    text.tabIndex = 0;
    article.classList.add("replayed");
    article.prepend(el("div", "stage", ...parts, this.said));
    this.draw();
  }

  get fen(): string {
    return this.stop.fen;
  }

  /** Gives whether the key means anything here. */
  press(key: string): boolean {
    const { stop } = this;
    const siblings = stop.previous?.choices ?? [];
    const sibling = (offset: number) =>
      siblings.at((siblings.indexOf(stop) + offset) % siblings.length);
    if (key === "ArrowLeft") this.go(stop.previous);
    else if (key === "ArrowRight") this.go(stop.choices[0]);
    else if (key === "Home") this.go(this.start);
    else if (key === "End") this.go(lineFrom(stop).at(-1));
    else if (key === "ArrowDown" && siblings.length > 1) this.go(sibling(1));
    else if (key === "ArrowUp" && siblings.length > 1) this.go(sibling(-1));
    else if (key === "f") {
      this.isFlipped = !this.isFlipped;
      this.draw();
    } else return false;
    return true;
  }

  private get isLocked(): boolean {
    return this.solution?.open === false;
  }

  private enliven(move: HTMLElement): void {
    const stop = this.stops[Number(move.dataset.stop)] as Stop;
    // A repertoire repeats moves under its headings, after their own place.
    stop.element ??= move;
    move.role = "button";
    // The arrow keys reach every other move, so Tab stops only where a variation starts.
    move.tabIndex = stop.alternative && stop.element === move ? 0 : -1;
    move.onclick = () => this.go(stop, false);
    move.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      move.click();
    };
  }

  private listenForSwipes(): void {
    const { element } = this.board;
    element.onpointerdown = (down) => {
      element.onpointerup = ({ clientX }) => {
        const distance = clientX - down.clientX;
        element.onpointerup = null;
        if (Math.abs(distance) < SHORTEST_SWIPE) return;
        this.press(distance < 0 ? "ArrowRight" : "ArrowLeft");
      };
    };
  }

  private go(stop: Stop | undefined, scrolls = true): void {
    if (!stop || (this.isLocked && stop !== this.start)) return;
    const hadFocus = this.stop.element?.matches(":focus");
    this.stop.element?.removeAttribute("aria-current");
    this.stop = stop;
    stop.element?.setAttribute("aria-current", "step");
    if (hadFocus && scrolls) (stop.element ?? this.text).focus({ preventScroll: true });
    if (scrolls) reveal(stop.element ?? (this.text.firstElementChild as Element), this.text);
    this.draw();
    this.said.textContent = stop.element ? this.textFrom(stop.element) : this.words.start;
    this.article.dispatchEvent(new Event("step", { bubbles: true, composed: true }));
  }

  /** A move, and what is said of it before the next. */
  private textFrom(move: HTMLElement): string {
    const range = new Range();
    const next = this.moves[this.moves.indexOf(move) + 1];
    range.selectNodeContents(this.text);
    range.setStartBefore(move);
    if (next) range.setEndBefore(next);
    const copy = range.cloneContents();
    for (const paragraph of copy.querySelectorAll("p")) paragraph.append(" ");
    return copy.textContent ?? "";
  }

  private draw(): void {
    const { stop, words, isLocked } = this;
    this.board.show(isLocked ? { ...stop, arrows: [] } : stop, this.isFlipped);
    this.score.textContent = isLocked ? "" : score(stop, words);
    this.graph?.point(stop, `${stop.element?.textContent ?? words.start} ${score(stop, words)}`);
    this.buttons.slice(0, 4).forEach((it, index) => {
      it.ariaDisabled = String(index < 2 ? !stop.previous : isLocked || !stop.choices[0]);
    });
    this.players.forEach((bar, isBottom) => {
      this.showPlayer(bar, Boolean(isBottom) !== this.isFlipped);
    });
  }

  private showPlayer(bar: HTMLElement, isWhite: boolean): void {
    const { stop } = this;
    const [side, isToMove] = [isWhite ? "white" : "black", isWhiteToMove(stop.fen) === isWhite];
    const clock = (isToMove ? stop.previous : stop)?.clock;
    const inHand = /\[(\w*)]/.exec(stop.fen)?.[1]?.match(isWhite ? /[A-Z]/g : /[a-z]/g) ?? [];
    bar.classList.toggle("to-move", isToMove);
    bar.replaceChildren(
      el("span", `side ${side}`),
      el("bdi", "", this.article.dataset[side] || this.words[side as "white"]),
      el("small", "", this.article.dataset[`${side}Strength`] ?? ""),
      el("span", "pocket", ...inHand.map(pieceElement)),
      el("time", "", clock === undefined ? "" : clockTime(clock)),
    );
  }
}

/** Gives the viewer the keys that are pressed within an element, unless they are typed into a field. */
export function listenForKeys(within: HTMLElement, viewer: () => Viewer | undefined): void {
  within.addEventListener("keydown", (event) => {
    const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isTaken || event.target instanceof HTMLInputElement) return;
    if (viewer()?.press(event.key)) event.preventDefault();
  });
}

export function clockTime(seconds: number): string {
  const pad = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : pad(seconds / 60);
  return `${seconds < 3600 ? "" : `${Math.floor(seconds / 3600)}:`}${minutes}:${pad(seconds)}`;
}
