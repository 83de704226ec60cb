// `<pgn-game>`: the viewer of `pgnkit html`, for a game in pgnkit's JSON. It loads no WebAssembly.

import type { Game } from "../types/games.js";
import { WORDS } from "./generated/facts.js";
import { FONTS, STYLES } from "./generated/styles.js";
import { el } from "./viewer/dom.js";
import { writeGame } from "./viewer/notation.js";
import { listenForKeys, Viewer } from "./viewer/viewer.js";

/** On a server that renders pages, importing this does nothing. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * Shows the game that is its `game` property, or else the JSON in a `<script
 * type="application/json">` inside it. It sends a `step` event whenever its position changes.
 */
export class PgnGame extends Base {
  readonly #book = el("div", "book figurines live");
  #game: Game | undefined;
  #viewer: Viewer | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet(STYLES)];
    root.append(this.#book);
    this.#book.tabIndex = -1;
    listenForKeys(this.#book, () => this.#viewer);
  }

  /** One game of `pgnkit json` or `toJson`. Of a list, the first is shown. */
  get game(): Game | undefined {
    return this.#game;
  }

  set game(given: Game | Game[] | undefined) {
    const game = Array.isArray(given) ? given[0] : given;
    const written = game && writeGame(game);
    this.#game = game;
    this.#book.replaceChildren(el("div", "articles", written?.article ?? ""));
    this.#viewer = written && new Viewer(written.article, written.text, written.replay, WORDS);
  }

  /** The position on the board. */
  get fen(): string | undefined {
    return this.#viewer?.fen;
  }

  connectedCallback(): void {
    // A game that was set before the element was defined hides the setter.
    if (Object.hasOwn(this, "game")) {
      const { game } = this;
      Reflect.deleteProperty(this, "game");
      this.game = game;
    }
    const readScript = () => {
      const json = this.querySelector('script[type="application/json"]')?.textContent;
      if (json && !this.#game) this.game = JSON.parse(json);
    };
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", readScript);
    else readScript();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "pgn-game": PgnGame;
  }
}

function sheet(rules: string): CSSStyleSheet {
  const made = new CSSStyleSheet();
  made.replaceSync(rules);
  return made;
}

if (globalThis.customElements && !customElements.get("pgn-game")) {
  // A shadow tree cannot define a font.
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet(FONTS)];
  customElements.define("pgn-game", PgnGame);
}
