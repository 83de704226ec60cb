// Makes a book's contents into a list of games, with search and buttons for the next and the last.

import { button, el, reveal } from "./dom.js";
import type { Words } from "./stops.js";

export class Shelf {
  private readonly list: HTMLElement;
  private readonly links: HTMLAnchorElement[];
  private readonly opener = el("button", "opener");
  private readonly steps: HTMLButtonElement[];
  private current: HTMLAnchorElement | undefined;
  /** What each link is found by, worked out at the first search. */
  private keys: string[] | undefined;

  constructor(
    private readonly book: HTMLElement,
    nav: HTMLElement,
    words: Words,
    private readonly target: (link: HTMLAnchorElement) => HTMLElement | null,
    turn: (offset: number) => void,
  ) {
    this.list = nav.querySelector("ol") as HTMLElement;
    this.links = [...nav.querySelectorAll("a")];
    const field = el("input", "");
    Object.assign(field, { type: "search", placeholder: words.search, ariaLabel: words.search });
    field.oninput = () => this.search(field.value);
    field.onkeydown = ({ key }) => {
      if (key === "Enter") this.links.find((link) => link.matches(".found"))?.click();
    };
    nav.prepend(field);
    nav.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      this.setOpen(false);
      this.opener.focus();
    };
    this.opener.onclick = () => this.setOpen(this.opener.ariaExpanded !== "true");
    this.steps = [
      button(words.previousGame, "M15 5l-7 7 7 7", () => turn(-1)),
      button(words.nextGame, "M9 5l7 7-7 7", () => turn(1)),
    ];
    nav.before(el("div", "picker", this.opener, ...this.steps));
  }

  mark(article: HTMLElement, hasNeighbour: boolean[]): void {
    this.current?.removeAttribute("aria-current");
    this.current = this.links.find((link) => link.getAttribute("href") === `#${article.id}`);
    this.current?.setAttribute("aria-current", "page");
    this.opener.replaceChildren(...(this.current?.cloneNode(true).childNodes ?? []));
    this.steps.forEach((step, index) => {
      step.ariaDisabled = String(!hasNeighbour[index]);
    });
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    this.opener.ariaExpanded = String(isOpen);
    this.book.classList.toggle("choosing", isOpen);
    if (this.current) reveal(this.current, this.list);
  }

  /** Keeps the games whose line or heading has every word, and the chapters that they are in. */
  private search(query: string): void {
    this.keys ??= this.links.map((link) => {
      const heading = this.target(link)?.querySelector("header")?.children ?? [];
      return folded([link, ...heading].map((part) => part.textContent).join(" "));
    });
    const [wanted, keys] = [folded(query).split(/\s+/), this.keys];
    this.links.forEach((link, index) => {
      const isFound = wanted.every((word) => keys[index]?.includes(word));
      link.classList.toggle("found", isFound);
      let item = link.parentElement;
      if (item) item.hidden = !isFound;
      for (; isFound && item; item = item.parentElement?.closest("li") ?? null) item.hidden = false;
    });
  }
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
