// Narrows the list of games: by words at once, and by their moves in a worker.

import type { Wording } from "pgnkit";
import { Background, latestOnly } from "./background.ts";
import { byId } from "./dom.ts";
import { searchFor } from "./search.ts";
import type { Source } from "./source.ts";
import type { Row } from "./tasks.ts";
import type { View } from "./viewer.ts";
import { counted } from "./words.ts";

/** A search lets the page answer after so many milliseconds. */
const LONGEST_TURN = 20;

export class Finder {
  found: Row[] = [];
  private filtering = Promise.resolve();
  private narrowing = Promise.resolve();
  private games: { source: Source; rows: Row[]; wording: Wording } | undefined;
  /** The numbers of the games that pass the filters, if any is set, and their openings. */
  private passing: Map<number, string | undefined> | undefined;
  private board: View | undefined;
  /** The board as it was when its box was ticked. */
  private position: string | undefined;
  private readonly background = new Background();
  private readonly search = byId<HTMLInputElement>("search");
  private readonly opening = byId<HTMLInputElement>("opening");
  private readonly byPosition = byId<HTMLInputElement>("by-position");
  private readonly dedupe = byId<HTMLInputElement>("dedupe");

  constructor(private readonly onFound: (rows: Row[]) => void) {
    this.search.oninput = () => this.narrow();
    this.opening.oninput = this.dedupe.onchange = () => this.filter();
    this.byPosition.onchange = () => {
      this.setPosition(this.byPosition.checked ? this.board : undefined);
      this.filter();
    };
    const toggle = byId("filter");
    toggle.onclick = () => {
      toggle.ariaExpanded = String(!byId("filters").toggleAttribute("hidden"));
    };
  }

  /** Settles once `found` is what the latest search and filters find. */
  get settling(): Promise<void> {
    return this.filtering.then(() => this.narrowing);
  }

  get isFiltered(): boolean {
    return this.found.length < (this.games?.rows.length ?? 0);
  }

  setBoard(view: View): void {
    this.board = view;
  }

  setGames(source: Source, rows: Row[], wording: Wording, keepsSearch: boolean): void {
    this.games = { source, rows, wording };
    byId("finder").hidden = rows.length < 2;
    if (!keepsSearch || rows.length < 2) {
      this.search.value = this.opening.value = "";
      this.byPosition.checked = this.dedupe.checked = false;
      this.passing = undefined;
      this.setPosition(undefined);
    }
    this.show(rows);
    this.narrow();
    if (this.passing) this.filter();
  }

  private setPosition(view: View | undefined): void {
    this.position = view?.fen;
    byId("which-position").textContent = view ? `after ${view.name}` : "";
  }

  private filter(): void {
    this.filtering = this.filterLatest(undefined);
  }

  private readonly filterLatest = latestOnly(async () => {
    const [source, position] = [this.games?.source, this.position];
    const filter = { opening: this.opening.value.trim(), position, dedupe: this.dedupe.checked };
    if (!source) return;
    const isSet = Object.values(filter).some(Boolean);
    byId("game-list").ariaBusy = "true";
    try {
      const passing = isSet ? await this.background.run("find", { source, filter }) : undefined;
      if (source !== this.games?.source) return;
      this.passing = passing;
      this.narrow();
    } finally {
      byId("game-list").ariaBusy = "false";
    }
  });

  private narrow(): void {
    this.narrowing = this.narrowLatest(undefined);
  }

  private readonly narrowLatest = latestOnly(async () => {
    const [{ games, passing }, typed] = [this, this.search.value];
    if (!games) return;
    const [isMeant, found] = [searchFor(typed.trim(), games.wording), [] as Row[]];
    let turnStart = performance.now();
    for (const row of games.rows) {
      row.opening = passing?.get(row.number);
      if ((passing?.has(row.number) ?? true) && isMeant(row)) found.push(row);
      if (performance.now() - turnStart < LONGEST_TURN) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (typed !== this.search.value || games !== this.games) return;
      turnStart = performance.now();
    }
    this.show(found);
  });

  private show(found: Row[]): void {
    this.found = found;
    const some = this.isFiltered ? `${this.found.length.toLocaleString("en")} of ` : "";
    byId("game-count").textContent = some + counted(this.games?.rows.length ?? 0, "game");
    byId("filter").classList.toggle("active", this.passing !== undefined);
    this.onFound(this.found);
  }
}
