// The board, its players and its FEN, and the buttons and keys that step through a game.

import type { Game, ImageOptions, ReadOptions, Wording } from "pgnkit";
import { lineFrom } from "../../package/src/viewer/stops.ts";
import { clockTime } from "../../package/src/viewer/viewer.ts";
import { AssessmentView } from "./assessment.ts";
import { type Background, latestOnly } from "./background.ts";
import { byId, el, isTyping, picture, show } from "./dom.ts";
import { pathTo, type Stop, writeNotation } from "./notation.ts";
import type { Answer, Row } from "./tasks.ts";
import { joined, resultText } from "./words.ts";

/** What is on the board, in the terms that pgnkit draws from. */
export interface View {
  /** The game alone. */
  game: Blob;
  /** The game, or the variation that is being shown. */
  line: Blob;
  /** The options that take that variation from `game`, so that a picture calls it analysis. */
  variation: ReadOptions;
  ply: number;
  /** Such as `12… Nf6`. */
  name: string;
  fen: string;
  side: "white" | "black";
  isFlipped: boolean;
  hasEvaluations: boolean;
}

interface Shown extends Answer<"game"> {
  file: Blob;
  start: Stop;
  usualSide: View["side"];
  wording: Wording;
}

const KEYS: Record<string, string> = {
  Home: "to-start",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "to-end",
  f: "flip",
  F: "flip",
};

export class Viewer {
  /** Settles once the latest position has been announced. */
  settling = Promise.resolve();
  readonly assessment = new AssessmentView((stop) => this.go(stop));
  private readonly lines = new WeakMap<Stop, Promise<Blob>>();
  private shown: Shown | undefined;
  private stop: Stop = { fen: "", name: "", isMainLine: true, choices: [] };
  private side: View["side"] = "white";
  private look: ImageOptions = {};

  constructor(
    private readonly background: Background,
    private readonly onChange: (view: View) => void,
  ) {
    byId("to-start").onclick = () => this.go(this.shown?.start);
    byId("back").onclick = () => this.go(this.stop.previous);
    byId("forward").onclick = () => this.go(this.stop.choices[0]);
    byId("to-end").onclick = () => this.go(endOfLine(this.stop));
    byId("flip").onclick = () => {
      this.side = this.side === "white" ? "black" : "white";
      this.go(this.stop);
    };
    byId("copy-fen").onclick = copyFen;
    document.addEventListener("keydown", pressButton);
    new ResizeObserver(() => reveal(this.stop.element, byId("moves"))).observe(byId("moves"));
  }

  /** With a `ply`, the game is one more way on from the board, which then stays the same way up. */
  setGame(shown: Answer<"game">, { isBad, date }: Row, wording: Wording, ply?: number): void {
    const [{ game }, { known }] = [shown, wording];
    const { tags } = game;
    const { start, usualSide } = this.write(shown, wording);
    if (ply === undefined) this.side = usualSide;
    byId("event").textContent = known(tags.Event) ?? "Moves";
    byId("occasion").textContent = joined(date, known(tags.Opening), known(tags.ECO));
    // A game is known by its finish, but a puzzle's would give it away.
    const isPuzzle = !wording.isUsualStart(game.startFen) && !game.variant && !isBad;
    this.go(lineFrom(start).at(ply ?? (isPuzzle ? 0 : -1)));
  }

  /** Shows the same game with more notes, and keeps the place in it. */
  setNotes(shown: Answer<"game">): void {
    if (!this.shown) return;
    let stop = this.write(shown, this.shown.wording).start;
    for (const { move } of pathTo(this.stop)) stop = choiceOf(stop, move?.uci) ?? stop;
    this.go(stop);
  }

  /** Gives whether the game has that move from here. */
  play(uci: string): boolean {
    const choice = choiceOf(this.stop, uci);
    this.go(choice);
    return choice !== undefined;
  }

  setLook(look: ImageOptions): void {
    this.look = look;
    this.go(this.stop);
  }

  private write(shown: Answer<"game">, wording: Wording): Shown {
    const { game, pgn } = shown;
    const start = writeNotation(game, byId("moves"), wording, (stop) => this.go(stop));
    byId("moves").append(el("span", "outcome", resultText(game.result)));
    this.assessment.setStart(start);
    const usualSide = game.tags.Orientation?.toLowerCase() === "black" ? "black" : "white";
    this.shown = { ...shown, file: new Blob([pgn]), start, usualSide, wording };
    return this.shown;
  }

  private go(stop: Stop | undefined): void {
    if (!stop || !this.shown) return;
    this.stop.element?.removeAttribute("aria-current");
    this.stop = stop;
    stop.element?.setAttribute("aria-current", "step");
    reveal(stop.element, byId("moves"));
    byId<HTMLInputElement>("fen").value = stop.fen;
    for (const id of ["to-start", "back"]) byId(id).ariaDisabled = String(!stop.previous);
    for (const id of ["forward", "to-end"]) byId(id).ariaDisabled = String(!stop.choices[0]);
    this.assessment.setStop(stop);
    byId("current-move").textContent = stop.move
      ? this.shown.wording.signed(stop.name, stop.move.nags)
      : "Start";
    this.showPlayer(this.shown, "player-bottom", this.side === "white");
    this.showPlayer(this.shown, "player-top", this.side !== "white");

    const { game, file, usualSide, assessment } = this.shown;
    const [{ name, fen }, { side }, ply] = [stop, this, pathTo(stop).length];
    const line = stop.isMainLine ? file : this.lineOf(endOfLine(stop), game);
    this.settling = Promise.resolve(line).then((line) => {
      if (stop !== this.stop || side !== this.side) return;
      const [variation, isFlipped] = [variationOf(stop), side !== usualSide];
      const place = { ply, name, fen, side, isFlipped };
      const view = { game: file, line, variation, ...place, hasEvaluations: !!assessment };
      void this.draw(view);
      this.onChange(view);
    });
  }

  /** pgnkit draws main lines, so a variation is handed over as a game, with all that branches off it. */
  private lineOf(end: Stop, game: Game): Promise<Blob> {
    const moves = pathTo(end).map(({ move }) => ({ ...move, commentsBefore: undefined }));
    const json = () =>
      JSON.stringify({ ...game, tags: { ...game.tags, Result: "*" }, result: "*", moves });
    const line = this.lines.get(end) ?? this.background.run("line", json());
    this.lines.set(end, line);
    return line;
  }

  private readonly draw = latestOnly(async (view: View) => {
    const bare = { svg: true, noNames: true, noClocks: true, noEval: true };
    const options = { ...this.look, ...bare, ply: view.ply, side: view.side };
    const { file } = await this.background.run("make", {
      format: "image",
      pgn: view.line,
      options,
    });
    show(byId("board"), await picture(file, `The position after ${view.name}`));
  });

  private showPlayer(
    { game, wording: { known, turnAt } }: Shown,
    id: string,
    isWhite: boolean,
  ): void {
    const [tags, color] = [game.tags, isWhite ? "White" : "Black"];
    const isToMove = turnAt(this.stop.fen).isWhite === isWhite;
    const clock = (isToMove ? this.stop.previous : this.stop)?.move?.clock;
    byId(id).replaceChildren(
      el("span", `disc ${color.toLowerCase()}`),
      el("span", "rank", known(tags[`${color}Title`]) ?? ""),
      el("strong", "", known(tags[color]) ?? color),
      el("span", "quiet", known(tags[`${color}Elo`]) ?? ""),
      el("span", "clock", clock === undefined ? "" : clockTime(clock)),
    );
  }
}

function endOfLine(stop: Stop): Stop {
  return lineFrom(stop).at(-1) ?? stop;
}

function choiceOf({ choices }: Stop, uci: string | undefined): Stop | undefined {
  return choices.find(({ move }) => move?.uci === uci);
}

function variationOf(stop: Stop): ReadOptions {
  if (stop.isMainLine) return {};
  const moves = pathTo(endOfLine(stop)).map(({ move }) => move?.uci);
  return { eachLine: true, where: `ucimoves=${moves.join(" ")}`, limit: 1 };
}

function pressButton(event: KeyboardEvent): void {
  const id = KEYS[event.key];
  // In the download form, the arrow keys move between formats and colours.
  const isInChoice =
    event.target instanceof Element && event.target.matches("#export [type=radio]");
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (!id || hasModifier || isTyping(event) || (isInChoice && id !== "flip")) return;
  event.preventDefault();
  byId(id).click();
}

/** Unlike `scrollIntoView`, this leaves the page where it is, with the board in sight. */
function reveal(move: HTMLElement | undefined, box: HTMLElement): void {
  box.scrollTop = (move?.offsetTop ?? 0) - box.clientHeight / 2;
}

async function copyFen(): Promise<void> {
  const [field, copy] = [byId<HTMLInputElement>("fen"), byId("copy-fen")];
  try {
    await navigator.clipboard.writeText(field.value);
    copy.textContent = "Copied";
    setTimeout(() => copy.replaceChildren("Copy FEN"), 1500);
  } catch {
    // Browsers refuse on a page served without HTTPS, which leaves copying by hand.
    field.select();
  }
}
