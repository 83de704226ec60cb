// The searchable list of games. Rows are added as it is scrolled, so its length does not matter.

import type { Wording } from "pgnkit";
import { byId, el } from "./dom.ts";
import type { Row } from "./tasks.ts";
import { counted } from "./words.ts";

const ROWS_AT_A_TIME = 60;

export class GameList {
  /** The rows that match the search. */
  found: Row[] = [];
  private rows: Row[] = [];
  private wording: Wording | undefined;
  private chosen: Row | undefined;
  private readonly box = byId("game-list");
  private readonly search = byId<HTMLInputElement>("search");

  constructor(
    private readonly onChoice: (row: Row) => void,
    private readonly onSearch: () => void,
  ) {
    this.search.oninput = () => {
      this.filter();
      this.onSearch();
    };
    this.search.onkeydown = ({ key }) => {
      if (key === "Enter") this.box.querySelector("input")?.click();
    };
    this.box.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = this.box;
      if (scrollTop + 3 * clientHeight > scrollHeight) this.addRows();
    };
  }

  get isFiltered(): boolean {
    return this.found.length < this.rows.length;
  }

  setRows(rows: Row[], wording: Wording): void {
    this.rows = rows;
    this.wording = wording;
    this.search.value = "";
    this.search.hidden = rows.length < 2;
    this.filter();
    if (rows[0]) this.choose(rows[0].number);
  }

  choose(number: number): void {
    this.chosen = this.rows.find((row) => row.number === number);
    for (const radio of this.box.querySelectorAll("input")) {
      radio.checked = radio.value === String(number);
    }
    if (this.chosen) this.onChoice(this.chosen);
  }

  private filter(): void {
    if (!this.wording) return;
    const [{ fold, matchesName }, typed] = [this.wording, this.search.value];
    const words = fold(typed).split(/\s+/);
    this.found = this.rows.filter(
      ({ searchText, players }) =>
        words.every((word) => searchText.includes(word)) ||
        players.some((name) => matchesName(typed, name)),
    );
    const some = this.isFiltered ? `${this.found.length.toLocaleString("en")} of ` : "";
    byId("game-count").textContent = some + counted(this.rows.length, "game");
    this.box.replaceChildren();
    this.box.scrollTop = 0;
    this.addRows();
  }

  private addRows(): void {
    const shown = this.box.childElementCount;
    const rows = this.found.slice(shown, shown + ROWS_AT_A_TIME);
    this.box.append(...rows.map((row) => this.item(row)));
  }

  private item(row: Row): HTMLElement {
    const radio = Object.assign(el("input", ""), {
      type: "radio",
      name: "game",
      value: String(row.number),
      checked: row === this.chosen,
      onchange: () => this.choose(row.number),
    });
    const title = Object.assign(el("span", "title", row.title), { title: row.title });
    const result = row.isBad
      ? el("span", "result error", "Error")
      : el("span", "result", row.result);
    return el("label", "", radio, title, result, el("span", "quiet", row.detail));
  }
}
