// Shows a game's graph, each side's accuracy and the mistakes, whole or as far as they have come.

import type { Game } from "pgnkit";
import { WORDS } from "../../package/src/generated/facts.ts";
import { Graph, score, whiteShare } from "../../package/src/viewer/graph.ts";
import { lineFrom } from "../../package/src/viewer/stops.ts";
import type { Assessed, Assessment, Judgement } from "./analysis.ts";
import { byId, el } from "./dom.ts";
import type { Stop } from "./notation.ts";
import { offerPane } from "./panes.ts";
import { sentence } from "./words.ts";

/** In the order of the table's headings. */
const JUDGEMENTS: Judgement[] = ["inaccuracy", "mistake", "blunder"];

export class AssessmentView {
  /** The main line on the board, from its start. */
  private line: Stop[] = [];
  /** The same with the evaluations that are shown. */
  private points: Stop[] = [];
  private stop: Stop | undefined;
  private graph: Graph | undefined;
  private readonly rows = new Map<Stop | undefined, HTMLElement>();

  constructor(private readonly go: (stop: Stop | undefined) => void) {}

  setStart(start: Stop): void {
    this.line = lineFrom(start);
    this.rows.clear();
    byId("mistake-list").replaceChildren();
  }

  setStop(stop: Stop): void {
    this.rows.get(this.stop)?.removeAttribute("aria-current");
    this.stop = stop;
    this.rows.get(stop)?.setAttribute("aria-current", "step");
    let onLine = stop;
    while (onLine.previous && !onLine.isMainLine) onLine = onLine.previous;
    const point = this.points[this.line.indexOf(onLine)];
    const said = score(stop.isMainLine && point ? point : stop, WORDS);
    byId("score").textContent = said;
    if (point) this.graph?.point(point, `${stop.name} ${said}`);
  }

  show({ game, assessment }: Assessed): void {
    this.draw(game, assessment, undefined);
  }

  /** There is no draft until the engine has started. */
  showDraft(draft: Assessed | undefined): void {
    const reached = this.line[draft?.game.moves.length ?? 0];
    const progress = draft ? `Reviewing ${reached?.name}` : "Starting Stockfish…";
    this.draw(draft?.game, draft?.assessment ?? { accuracy: [], mistakes: [] }, progress);
  }

  private draw(game?: Game, assessment?: Assessment, progress?: string): void {
    byId("evaluation").hidden = !assessment;
    offerPane("mistakes", assessment !== undefined);
    if (!assessment) return;
    const moves = game?.moves ?? [];
    this.points = this.line.map(({ eval: _, ...stop }, ply) => {
      const found = moves[ply - 1]?.eval;
      return found ? { ...stop, eval: found } : stop;
    });
    this.drawGraph(assessment, moves.length);
    byId("review-progress").textContent = progress ?? "";
    ["white", "black"].forEach((side, index) => {
      const percent = assessment.accuracy[index];
      byId(`${side}-accuracy`).textContent = percent === undefined ? "–" : `${percent.toFixed(1)}%`;
    });
    const lacksAccuracy = !progress && assessment.accuracy.every((it) => it === undefined);
    [byId("accuracy").hidden, byId("no-accuracy").hidden] = [lacksAccuracy, !lacksAccuracy];
    byId("mistake-counts").replaceChildren(...countRows(assessment));
    this.listMistakes(assessment, moves);
    byId("no-mistakes").hidden = assessment.mistakes.length > 0 || progress !== undefined;
    if (this.stop) this.setStop(this.stop);
  }

  private drawGraph({ mistakes }: Assessment, plies: number): void {
    const { points, line } = this;
    const across = (ply: number) => `${(100 * ply) / (line.length - 1)}%`;
    this.graph = new Graph(points, WORDS, (point) => this.go(line[points.indexOf(point as Stop)]));
    this.graph.element.style.setProperty("--reached", across(plies));
    for (const { ply, judgement } of mistakes) {
      const share = whiteShare(points[ply] as Stop) ?? 0.5;
      const dot = this.graph.element.appendChild(el("i", `dot ${judgement}`));
      dot.style.left = across(ply);
      dot.style.setProperty("--share", String(share));
    }
    byId("graph").replaceChildren(this.graph.element);
  }

  /** The rows of an earlier draft stay, so that a click or the keyboard's focus is not lost. */
  private listMistakes({ mistakes }: Assessment, moves: Game["moves"]): void {
    const stops = mistakes.map(({ ply }) => this.line[ply]);
    const isStart = [...this.rows.keys()].every((stop, index) => stop === stops[index]);
    if (!isStart) this.setStart(this.line[0] as Stop);
    for (const { ply, judgement } of mistakes.slice(this.rows.size)) {
      const [stop, better] = [this.line[ply], moves[ply - 1]?.variations?.[0]?.[0]?.san];
      const row = el(
        "button",
        "row",
        el("strong", "", stop?.name ?? ""),
        el("span", `judgement ${judgement}`, sentence(`${judgement} `)),
        el("span", "quiet", better ? `${better} was better` : ""),
      );
      row.onclick = () => {
        this.go(stop);
        // On a phone the board lies above the window by now.
        byId("board").scrollIntoView({ block: "nearest", behavior: "smooth" });
      };
      this.rows.set(stop, byId("mistake-list").appendChild(row));
    }
  }
}

function countRows({ mistakes }: Assessment): HTMLElement[] {
  return [true, false].map((isWhite) => {
    const own = mistakes.filter((mistake) => mistake.isWhite === isWhite);
    const count = (kind: string) => own.filter(({ judgement }) => judgement === kind).length;
    const cells = JUDGEMENTS.map((kind) => el("td", "", String(count(kind))));
    return el("tr", "", el("th", "", isWhite ? "White" : "Black"), ...cells);
  });
}
