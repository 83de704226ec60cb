// Narrows the list of games by words at once, and in a worker by their moves, where it is also sorted.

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
  /** The order of `found`, as the option `sort` takes it. */
  sort: string | undefined;
  private sorting = Promise.resolve();
  private filtering = Promise.resolve();
  private narrowing = Promise.resolve();
  private games: { source: Source; rows: Row[]; wording: Wording } | undefined;
  /** The numbers of the games that pass the filters, if any is set, and their openings. */
  private passing: Map<number, string | undefined> | undefined;
  private sorted: { sort: string; rows: Row[] } | undefined;
  private board: View | undefined;
  /** The board as it was when its box was ticked. */
  private position: string | undefined;
  private awaited = 0;
  private readonly background = new Background();
  private readonly search = byId<HTMLInputElement>("search");
  private readonly opening = byId<HTMLInputElement>("opening");
  private readonly byPosition = byId<HTMLInputElement>("by-position");
  private readonly dedupe = byId<HTMLInputElement>("dedupe");
  private readonly order = byId<HTMLSelectElement>("sort");

  constructor(private readonly onFound: (rows: Row[]) => void) {
    this.search.oninput = () => this.narrow();
    this.order.onchange = () => this.arrange();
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
    return Promise.all([this.filtering, this.sorting]).then(() => this.narrowing);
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
      this.search.value = this.opening.value = this.order.value = "";
      this.byPosition.checked = this.dedupe.checked = false;
      this.passing = undefined;
      this.setPosition(undefined);
    }
    this.sorted = undefined;
    this.show(rows, undefined);
    this.narrow();
    if (this.passing) this.filter();
    if (this.order.value) this.arrange();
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
    const finding = isSet ? this.background.run("find", { source, filter }) : undefined;
    const passing = await this.waitFor(finding);
    if (source !== this.games?.source) return;
    this.passing = passing;
    this.narrow();
  });

  private arrange(): void {
    this.sorting = this.arrangeLatest(undefined);
  }

  private readonly arrangeLatest = latestOnly(async () => {
    const [{ games }, sort] = [this, this.order.value];
    if (!games) return;
    const sorting = sort
      ? this.background.run("sorted", { source: games.source, sort })
      : undefined;
    const numbers = await this.waitFor(sorting);
    if (games !== this.games) return;
    const byNumber = new Map(games.rows.map((row) => [row.number, row]));
    this.sorted = numbers && { sort, rows: numbers.flatMap((it) => byNumber.get(it) ?? []) };
    this.narrow();
  });

  private async waitFor<T>(work: Promise<T> | undefined): Promise<T | undefined> {
    byId("game-list").ariaBusy = String(++this.awaited > 0);
    try {
      return await work;
    } finally {
      byId("game-list").ariaBusy = String(--this.awaited > 0);
    }
  }

  private narrow(): void {
    this.narrowing = this.narrowLatest(undefined);
  }

  private readonly narrowLatest = latestOnly(async () => {
    const [{ games, passing }, sorted, typed] = [this, this.sorted, this.search.value];
    if (!games) return;
    const [isMeant, found] = [searchFor(typed.trim(), games.wording), [] as Row[]];
    let turnStart = performance.now();
    for (const row of (sorted ?? games).rows) {
      row.opening = passing?.get(row.number);
      if ((passing?.has(row.number) ?? true) && isMeant(row)) found.push(row);
      if (performance.now() - turnStart < LONGEST_TURN) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (typed !== this.search.value || games !== this.games) return;
      turnStart = performance.now();
    }
    this.show(found, sorted?.sort);
  });

  private show(found: Row[], sort: string | undefined): void {
    [this.found, this.sort] = [found, sort];
    const some = this.isFiltered ? `${this.found.length.toLocaleString("en")} of ` : "";
    byId("game-count").textContent = some + counted(this.games?.rows.length ?? 0, "game");
    byId("filter").classList.toggle("active", this.passing !== undefined);
    byId("sorter").classList.toggle("active", sort !== undefined);
    this.onFound(this.found);
  }
}
