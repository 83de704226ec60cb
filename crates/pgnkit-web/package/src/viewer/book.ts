// The script of `pgnkit html`. The page is a book until this shows one game at a time, on a board.

import { el } from "./dom.js";
import { Shelf } from "./shelf.js";
import type { Words } from "./stops.js";
import { listenForKeys, Viewer } from "./viewer.js";

class Book {
  private readonly words: Words;
  private readonly articles: HTMLElement[];
  private readonly viewers = new Map<HTMLElement, Viewer>();
  private readonly shelf: Shelf | undefined;
  private shown: HTMLElement | undefined;
  /** A fragment leaves the address and the keys of its page alone. */
  private readonly isPage: boolean;

  constructor(
    private readonly root: Document | ShadowRoot,
    private readonly book: HTMLElement,
  ) {
    this.isPage = root === document;
    this.words = JSON.parse(book.dataset.words ?? "");
    this.articles = [...book.querySelectorAll<HTMLElement>("article:not(.chapter)")];
    const nav = book.querySelector("nav");
    const target = (link: HTMLAnchorElement) => this.find(link.getAttribute("href") ?? "");
    const turn = (offset: number) => this.open(this.neighbour(offset));
    if (nav && this.articles.length > 1)
      this.shelf = new Shelf(book, nav, this.words, target, turn);
    book.classList.add("live");
    book.classList.toggle("several", Boolean(this.shelf));
    book.tabIndex = -1;
    book.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a");
      if (!link) return;
      event.preventDefault();
      this.open(target(link));
      this.shown?.querySelector<HTMLElement>(".text")?.focus({ preventScroll: true });
    });
    const viewer = () => this.shown && this.viewers.get(this.shown);
    listenForKeys(this.isPage ? document.body : book, viewer);
    addEventListener("beforeprint", () => this.gatherSolutions(), { once: true });
    if (this.isPage) addEventListener("hashchange", () => this.show(this.find(location.hash)));
    this.show((this.isPage && this.find(location.hash)) || this.articles[0]);
  }

  private find(hash: string): HTMLElement | null {
    return this.root.getElementById(hash.slice(1));
  }

  private neighbour(offset: number): HTMLElement | undefined {
    return this.shown && this.articles[this.articles.indexOf(this.shown) + offset];
  }

  private open(place: HTMLElement | null | undefined): void {
    this.show(place);
    if (place && this.isPage) history.replaceState(null, "", `#${place.id}`);
  }

  /** Shows an article, a chapter's first, or a branch within one. */
  private show(place: HTMLElement | null | undefined): void {
    let article = place?.closest<HTMLElement>("article");
    while (article?.matches(".chapter")) article = article.nextElementSibling as HTMLElement | null;
    if (!article) return;
    this.shown?.classList.remove("shown");
    this.shown = article;
    article.classList.add("shown");
    const text = article.querySelector(".text") as HTMLElement;
    const positions = article.querySelector("script")?.text;
    text.tabIndex = 0;
    if (positions && !this.viewers.has(article)) {
      this.viewers.set(article, new Viewer(article, text, JSON.parse(positions), this.words));
    }
    this.shelf?.mark(
      article,
      [-1, 1].map((offset) => Boolean(this.neighbour(offset))),
    );
    if (place?.matches(".branch")) {
      place.querySelector<HTMLElement>("[data-stop]")?.click();
      text.scrollTop += place.getBoundingClientRect().top - text.getBoundingClientRect().top;
    }
  }

  /** On paper the solutions stand at the end. */
  private gatherSolutions(): void {
    const key = el("div", "key", el("h2", "", this.words.solutions));
    for (const solution of this.book.querySelectorAll(".solution")) {
      const title = solution.parentElement?.querySelector("header > *")?.textContent ?? "";
      const [, ...text] = (solution.cloneNode(true) as Element).children;
      key.append(el("h3", "", title), ...text);
    }
    if (key.children.length > 1) this.book.append(key);
  }
}

for (const host of document.querySelectorAll("[data-pgnkit]")) {
  // A fragment that a script has put into the page still has its template.
  const template = host.querySelector<HTMLTemplateElement>(":scope > template");
  if (template && !host.shadowRoot) host.attachShadow({ mode: "open" }).append(template.content);
  const root = host.shadowRoot ?? document;
  const book = (host.shadowRoot ?? host).querySelector<HTMLElement>(".book:not(.live)");
  if (book) new Book(root, book);
}
