// The list of games. Only the rows in sight exist, so its length does not matter.

import { byId, el } from "./dom.ts";
import type { Row } from "./tasks.ts";
import { joined } from "./words.ts";

/** As in `games.css`. */
const ROW_PIXELS = 56;
const ROWS_OUT_OF_SIGHT = 10;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

export class GameList {
  private rows: Row[] = [];
  private sort: string | undefined;
  private chosen: Row | undefined;
  private readonly items = new Map<Row, HTMLElement>();
  private readonly box = byId("game-list");
  private readonly track = byId("game-rows");

  /** `whenFound` settles once the rows are those of the latest search. */
  constructor(
    whenFound: () => Promise<void>,
    private readonly onChoice: (row: Row, ply?: number) => void,
  ) {
    byId("search").onkeydown = ({ key }) => {
      if (key === "Enter") void whenFound().then(() => this.choose(this.rows[0]));
    };
    this.box.onscroll = () => this.draw();
    this.box.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const index = this.rows.indexOf(this.chosen as Row) + step;
      this.choose(this.rows[Math.max(0, Math.min(index, this.rows.length - 1))]);
      this.track.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
    };
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  get showsChosen(): boolean {
    return this.rows.includes(this.chosen as Row);
  }

  /** In a new order the list is shown from its top, wherever the chosen game has gone. */
  setRows(rows: Row[], sort: string | undefined): void {
    const isNewOrder = sort !== this.sort;
    [this.rows, this.sort] = [rows, sort];
    this.items.clear();
    this.track.replaceChildren();
    this.track.style.height = `${rows.length * ROW_PIXELS}px`;
    if (isNewOrder || !this.showsChosen) this.box.scrollTop = 0;
    if (isNewOrder) this.draw();
    else this.reveal();
  }

  choose(row: Row | undefined, ply?: number): void {
    if (!row) return;
    this.chosen = row;
    this.reveal();
    this.onChoice(row, ply);
  }

  private reveal(): void {
    const { box } = this;
    const top = this.rows.indexOf(this.chosen as Row) * ROW_PIXELS;
    const least = top + ROW_PIXELS - box.clientHeight;
    if (top >= 0) box.scrollTop = Math.min(top, Math.max(box.scrollTop, least));
    this.draw();
  }

  /** Rows that stay in sight are kept, and with them the keyboard's focus. */
  private draw(): void {
    const { scrollTop, clientHeight } = this.box;
    const first = Math.max(0, Math.floor(scrollTop / ROW_PIXELS) - ROWS_OUT_OF_SIGHT);
    const near = this.rows.slice(
      first,
      (scrollTop + clientHeight) / ROW_PIXELS + ROWS_OUT_OF_SIGHT,
    );
    for (const [row, item] of this.items) {
      if (!near.includes(row) && this.items.delete(row)) item.remove();
    }
    let previous: HTMLElement | undefined;
    for (const [offset, row] of near.entries()) {
      const item = this.items.get(row) ?? this.item(row, first + offset);
      if (!item.isConnected)
        this.track.insertBefore(item, previous ? previous.nextSibling : this.track.firstChild);
      this.items.set(row, item);
      (item.firstChild as HTMLInputElement).checked = row === this.chosen;
      previous = item;
    }
  }

  private item(row: Row, index: number): HTMLElement {
    const radio = Object.assign(el("input", ""), {
      type: "radio",
      name: "game",
      onchange: () => this.choose(row),
    });
    const title = Object.assign(el("span", "title", row.title), { title: row.title });
    const result = row.isBad
      ? el("span", "result error", "Error")
      : el("span", "result", row.result);
    const detail = el(
      "span",
      "quiet",
      el("span", "number", `#${row.number}`),
      joined(this.sort?.includes("Elo") ? row.ratings : "", row.opening, row.detail),
    );
    const item = el("label", "", radio, title, result, detail);
    item.style.top = `${index * ROW_PIXELS}px`;
    return item;
  }
}
