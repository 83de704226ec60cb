// The Review button: starts and stops the engine's work, and keeps the games that it has finished.

import type { Assessed } from "./analysis.ts";
import type { AssessmentView } from "./assessment.ts";
import { Background, Stopped } from "./background.ts";
import { byId } from "./dom.ts";
import { ENGINE_SCRIPT, keepEngine } from "./engine-files.ts";
import { showPane } from "./panes.ts";
import type { Answer } from "./tasks.ts";
import { messageOf } from "./words.ts";

/** The PGN of each reviewed game, by the PGN that it had before. So a mended game has no review. */
export type Reviews = ReadonlyMap<string, string>;

export class Reviewer {
  reviews: Reviews = new Map();
  private readonly background = new Background();
  private shown: Answer<"game"> | undefined;
  /** The review that is under way, which goes on while other games are looked at. */
  private work: { original: string; draft?: Assessed } | undefined;

  /** `onReviewed` is given the game on the board, if that is the one that was reviewed. */
  constructor(
    private readonly view: AssessmentView,
    private readonly onReviewed: (shown: Answer<"game"> | undefined) => void,
  ) {
    byId("review").onclick = ({ detail }) => {
      // The second half of a double click would land on Stop.
      if (detail > 1 || !this.shown) return;
      if (this.isAtWork) this.stop();
      else void this.review(this.shown);
    };
  }

  setGame(shown: Answer<"game">): void {
    this.shown = shown;
    this.draw();
  }

  forgetAll(): void {
    this.stop();
    this.reviews = new Map();
  }

  private get isAtWork(): boolean {
    return this.work !== undefined && this.work.original === this.shown?.original;
  }

  private stop(): void {
    this.background.stop();
    this.work = undefined;
    this.draw();
  }

  private async review({ original, game }: Answer<"game">): Promise<void> {
    this.stop();
    const work: typeof this.work = { original };
    this.work = work;
    this.draw();
    showPane("mistakes");
    const input = { pgn: original, plies: game.moves.length, script: ENGINE_SCRIPT };
    try {
      const reviewed = await this.background.run("review", input, (draft) => {
        if (!work.draft) keepEngine();
        work.draft = draft;
        if (this.isAtWork) this.draw();
      });
      if (!work.draft) keepEngine();
      this.reviews = new Map(this.reviews).set(original, reviewed.pgn);
      const shown = this.isAtWork ? { ...reviewed, original } : undefined;
      this.work = undefined;
      this.background.stop();
      this.onReviewed(shown);
    } catch (error) {
      if (error instanceof Stopped) return;
      this.stop();
      byId("review-trouble").textContent = `${messageOf(error)}.`;
    }
  }

  private draw(): void {
    const { shown, isAtWork } = this;
    if (!shown) return;
    const button = byId("review");
    const isReviewed = this.reviews.has(shown.original);
    if (isReviewed && document.activeElement === button) byId("show-mistakes").focus();
    button.textContent = isAtWork ? "Stop" : "Review";
    button.hidden = isReviewed || shown.game.moves.length === 0;
    byId("review-trouble").textContent = "";
    if (isAtWork) this.view.showDraft(this.work?.draft);
    else this.view.show(shown);
  }
}
