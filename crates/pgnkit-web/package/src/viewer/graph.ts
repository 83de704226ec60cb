// The evaluation along the main line, which is also a slider for moving along it.

import { el, svg } from "./dom.js";
import { isWhiteToMove, type Stop, type Words } from "./stops.js";

/** The slope of White's winning chances, as in pgnkit's pictures. */
const PER_CENTIPAWN = 0.00368208;

export class Graph {
  readonly element = el("div", "graph");
  private readonly slider = el("input", "");

  static suits(line: Stop[]): boolean {
    const evaluated = line.filter((stop) => stop.eval).length;
    return evaluated > 2 && evaluated * 3 > line.length;
  }

  constructor(
    private readonly line: Stop[],
    words: Words,
    go: (stop: Stop | undefined) => void,
  ) {
    const last = line.length - 1;
    let share = 0.5;
    const points = line.map((stop, ply) => {
      share = whiteShare(stop) ?? share;
      return `${ply} ${(1 - share).toFixed(3)}`;
    });
    Object.assign(this.slider, { type: "range", max: last, ariaLabel: words.evaluation });
    this.slider.oninput = () => go(line[this.slider.valueAsNumber]);
    const drawing = svg(
      "svg",
      { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" },
      svg("path", { d: `M0 1L${points.join(" ")}V1z` }),
    );
    this.element.append(drawing, this.slider);
  }

  /** In a variation, the cursor stays where that left the main line. */
  point(stop: Stop, said: string): void {
    const mainLine = new Set(this.line);
    let onLine = stop;
    while (onLine.previous && !mainLine.has(onLine)) onLine = onLine.previous;
    const ply = this.line.indexOf(onLine);
    this.slider.valueAsNumber = ply;
    this.slider.ariaValueText = said;
    this.element.style.setProperty("--cursor", `${(100 * ply) / (this.line.length - 1)}%`);
  }
}

export function score({ eval: { cp, mate } = {} }: Stop, words: Words): string {
  const pawns = cp === undefined ? "" : `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(2)}`;
  return (mate ? `#${mate}` : pawns).replace("-", "−").replace(".", words.decimalMark);
}

export function whiteShare({ eval: { cp, mate } = {}, fen }: Stop): number | undefined {
  if (mate !== undefined) return Number(mate === 0 ? !isWhiteToMove(fen) : mate > 0);
  return cp === undefined ? cp : 1 / (1 + Math.exp(-PER_CENTIPAWN * cp));
}
