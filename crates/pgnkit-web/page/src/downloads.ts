// The download form: its options, its preview and its button.

import type { ImageOptions } from "pgnkit";
import { Background, latestOnly, Stopped } from "./background.ts";
import { byId, el, show, showProgress } from "./dom.ts";
import { type Plan, plan, type Selection } from "./order.ts";
import { previewOf } from "./preview.ts";
import type { Order } from "./tasks.ts";
import { counted, fileSize, joined, messageOf } from "./words.ts";

const PUZZLE_ADVICE = "To make one from a game, choose “This game” and step to the position.";

export class Downloads {
  private readonly form = byId<HTMLFormElement>("export");
  // Each has a worker of its own, so a long download holds up neither the board nor a preview.
  private readonly previews = new Background();
  private readonly files = new Background();
  private selection: Selection | undefined;
  private previewed: Order | undefined;

  constructor(onLook: (look: ImageOptions) => void) {
    this.form.onchange = () => {
      const look = { theme: this.value("theme"), pieces: this.value("pieces") };
      onLook(look as ImageOptions);
      this.refresh();
    };
    this.form.onsubmit = async (event) => {
      event.preventDefault();
      if (this.selection) await this.download(plan(this.form, this.selection));
    };
    // After a click on a format or colour, the arrow keys should still step through the game.
    this.form.onclick = ({ detail }) => {
      const blurRadio = () => this.form.querySelector<HTMLElement>("[type=radio]:focus")?.blur();
      if (detail > 0) setTimeout(blurRadio);
    };
    byId("cancel").onclick = () => this.files.stop();
    this.refresh();
  }

  select(selection: Selection): void {
    this.selection = selection;
    const { listed, isFiltered } = selection;
    const games = counted(listed.length, "game");
    const option = byId<HTMLOptionElement>("scope-listed");
    option.textContent = isFiltered ? `The ${games} found` : `All ${games}`;
    option.disabled = option.hidden = listed.length < (isFiltered ? 1 : 2);
    if (option.disabled) byId<HTMLSelectElement>("scope").value = "one";
    this.refresh();
  }

  private value(name: string): string {
    return (this.form.elements.namedItem(name) as RadioNodeList | HTMLSelectElement).value;
  }

  private refresh(): void {
    const format = this.value("format");
    for (const option of this.form.querySelectorAll<HTMLElement>("[data-for]")) {
      option.hidden = !option.dataset.for?.includes(format);
      for (const control of option.querySelectorAll("input, select")) {
        control.toggleAttribute("disabled", option.hidden);
      }
    }
    byId("download").textContent =
      `Download ${format === "image" ? "picture" : format.toUpperCase()}`;
    if (this.selection) void this.preview(plan(this.form, this.selection));
  }

  private readonly preview = latestOnly(async ({ preview, games, previewedGames }: Plan) => {
    const [box, note] = [byId("preview"), byId("preview-note")];
    const key = (order?: Order) => JSON.stringify([order?.format, order?.options]);
    if (preview.pgn === this.previewed?.pgn && key(preview) === key(this.previewed)) return;
    this.previewed = preview;
    box.ariaBusy = "true";
    try {
      const { file, summary } = await this.previews.run("make", preview);
      const { content, detail } = await previewOf(file);
      show(box, ...content);
      note.textContent =
        games > previewedGames
          ? `A preview of the first ${summary.converted} games`
          : joined(detail, fileSize(file.size));
    } catch (error) {
      const advice =
        this.value("layout") === "puzzles" && preview.format === "pdf" ? PUZZLE_ADVICE : "";
      show(box, el("p", "refusal", `${messageOf(error)}. ${advice}`));
      note.textContent = "";
    }
    box.scrollTop = 0;
    box.ariaBusy = "false";
  });

  private async download({ download, stem, isCutShort }: Plan): Promise<void> {
    const [bar, note] = [byId<HTMLProgressElement>("making-bar"), byId("download-note")];
    note.textContent = "";
    showProgress(bar, 1);
    swap(byId("download"), byId("making"), byId("cancel"));
    try {
      const made = await this.files.run("make", download, (done) => showProgress(bar, done));
      const name = `${stem}.${made.extension}`;
      save(made.file, name);
      const { chosen, converted } = made.summary;
      const lost =
        chosen > converted && ` ${counted(chosen - converted, "game")} had to be left out.`;
      const cut = isCutShort ? " The game stops at its error." : "";
      note.textContent = `Saved ${name}, ${fileSize(made.file.size)}.${lost || cut}`;
    } catch (error) {
      if (!(error instanceof Stopped)) note.textContent = `${messageOf(error)}.`;
    }
    this.files.stop();
    swap(byId("making"), byId("download"), byId("download"));
  }
}

/** Shows one element in place of another, and hands on the keyboard's focus if that had it. */
function swap(old: HTMLElement, shown: HTMLElement, control: HTMLElement): void {
  const hadFocus = old.contains(document.activeElement);
  old.hidden = true;
  shown.hidden = false;
  if (hadFocus) control.focus();
}

function save(file: Blob, name: string): void {
  const link = Object.assign(el("a", ""), { href: URL.createObjectURL(file), download: name });
  link.click();
  // The browser goes on reading the file after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
