// What was played from the board's position in the listed games, and how it scored.

import { Background, latestOnly, Stopped } from "./background.ts";
import { byId, el } from "./dom.ts";
import type { Selection } from "./order.ts";
import { offerPane } from "./panes.ts";
import type { Continuation, Question } from "./queries.ts";
import { counted, gameNumbers, messageOf } from "./words.ts";

export interface Ways {
  /** Gives whether the game on the board has that move from here. */
  play(uci: string): boolean;
  showGame(number: number, ply: number): void;
}

export class Played {
  private readonly background = new Background();
  private readonly pane = byId("played");
  private selection: Selection | undefined;
  private asked: Question | undefined;

  constructor(private readonly ways: Ways) {}

  select(selection: Selection): void {
    this.selection = selection;
    offerPane("played", selection.isFiltered || selection.listed.length > 1);
    this.refresh();
  }

  /** Counting reads every game, so it is done only while the pane is shown. */
  refresh(): void {
    if (this.pane.hidden || !this.selection) return;
    const { source, view, listed, isFiltered, sort } = this.selection;
    const game = isFiltered ? gameNumbers(listed) : undefined;
    const [question, old] = [{ source, position: view.fen, game, sort }, this.asked];
    const parts = ["source", "position", "game", "sort"] as const;
    if (parts.every((part) => question[part] === old?.[part])) return;
    this.asked = question;
    // The rows are of the position before, so a click on one would be of no use.
    this.pane.ariaBusy = "true";
    void this.count(question);
  }

  private readonly count = latestOnly(async (question: Question) => {
    const [rows, note] = [byId("played-list"), byId("played-note")];
    try {
      const all = question.game === "" ? [] : await this.background.run("played", question);
      if (question !== this.asked) return;
      const hadFocus = rows.contains(document.activeElement);
      rows.replaceChildren(...all.filter(({ uci }) => uci).map((it) => this.row(it, question)));
      note.textContent = noteOn(all, question.game !== undefined);
      this.pane.scrollTop = 0;
      if (hadFocus) (rows.querySelector("button") ?? byId("show-played")).focus();
    } catch (error) {
      if (error instanceof Stopped) return;
      rows.replaceChildren();
      note.textContent = `${messageOf(error)}.`;
    }
    this.pane.ariaBusy = "false";
  });

  private row(move: Continuation, question: Question): HTMLElement {
    const { san, uci, games, wins, draws, losses, score } = move;
    const bar = el("span", "outcomes");
    bar.title = `White won ${wins}, drew ${draws} and lost ${losses}`;
    for (const share of [wins, draws, losses]) {
      bar.appendChild(el("i", "")).style.flexGrow = String(share);
    }
    const row = el(
      "button",
      "row",
      el("strong", "", san),
      el("span", "", games.toLocaleString("en")),
      bar,
      el("span", "", score === undefined ? "–" : `${Math.round(score)}%`),
    );
    row.onclick = async () => {
      if (question !== this.asked || this.ways.play(uci)) return;
      this.pane.ariaBusy = "true";
      const { number, ply } = await this.background.run("firstToPlay", { ...question, uci });
      if (question === this.asked) this.ways.showGame(number, ply);
    };
    return row;
  }
}

function noteOn(all: Continuation[], isFiltered: boolean): string {
  const reached = all.reduce((sum, { games }) => sum + games, 0);
  const ended = all.find(({ uci }) => !uci)?.games;
  const games = reached === 0 ? "No game" : counted(reached, "game");
  const end = ended === reached ? ", and ended here" : `, and ${ended} ended here`;
  return `${games} ${isFiltered ? "of those found " : ""}reached this position${ended ? end : ""}.`;
}
