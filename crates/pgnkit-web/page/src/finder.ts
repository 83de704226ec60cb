// Narrows the list of games: by words at once, and by their moves in a worker.

import type { Wording } from "pgnkit";
import { Background, latestOnly } from "./background.ts";
import { byId } from "./dom.ts";
import type { Source } from "./source.ts";
import type { Row } from "./tasks.ts";
import { counted } from "./words.ts";

export class Finder {
  found: Row[] = [];
  private games: { source: Source; rows: Row[]; wording: Wording } | undefined;
  /** The numbers of the games that pass the filters, if any is set. */
  private passing: Set<number> | undefined;
  private board = "";
  /** The board as it was when its box was ticked. */
  private position: string | undefined;
  private readonly background = new Background();
  private readonly search = byId<HTMLInputElement>("search");
  private readonly opening = byId<HTMLInputElement>("opening");
  private readonly byPosition = byId<HTMLInputElement>("by-position");
  private readonly dedupe = byId<HTMLInputElement>("dedupe");

  constructor(private readonly onFound: (rows: Row[]) => void) {
    this.search.oninput = () => this.narrow();
    this.opening.oninput = this.dedupe.onchange = () => this.filter(undefined);
    this.byPosition.onchange = () => {
      this.position = this.byPosition.checked ? this.board : undefined;
      void this.filter(undefined);
    };
    const toggle = byId("filter");
    toggle.onclick = () => {
      toggle.ariaExpanded = String(!byId("filters").toggleAttribute("hidden"));
    };
  }

  get isFiltered(): boolean {
    return this.found.length < (this.games?.rows.length ?? 0);
  }

  setBoard(fen: string): void {
    this.board = fen;
  }

  setGames(source: Source, rows: Row[], wording: Wording, keepsSearch: boolean): void {
    this.games = { source, rows, wording };
    byId("finder").hidden = rows.length < 2;
    if (!keepsSearch || rows.length < 2) {
      this.search.value = this.opening.value = "";
      this.byPosition.checked = this.dedupe.checked = false;
      this.position = this.passing = undefined;
    }
    this.narrow();
    if (this.passing) void this.filter(undefined);
  }

  private readonly filter = latestOnly(async () => {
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
    if (!this.games) return;
    const [{ rows, wording }, typed] = [this.games, this.search.value.trim()];
    const isMeant = ({ number, searchText, players }: Row) =>
      typed === "" ||
      typed === `#${number}` ||
      wording.mentions(typed, searchText) ||
      players.some((name) => wording.matchesName(typed, name));
    this.found = rows.filter((row) => (this.passing?.has(row.number) ?? true) && isMeant(row));
    const some = this.isFiltered ? `${this.found.length.toLocaleString("en")} of ` : "";
    byId("game-count").textContent = some + counted(rows.length, "game");
    byId("filter").classList.toggle("active", this.passing !== undefined);
    this.onFound(this.found);
  }
}
