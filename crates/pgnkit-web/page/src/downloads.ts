// The download form: its options, its preview and its button.

import type { ImageOptions } from "pgnkit";
import { Background, latestOnly, Stopped } from "./background.ts";
import { byId, el, save, show, showProgress } from "./dom.ts";
import type { Order } from "./making.ts";
import { type Plan, plan, type Selection } from "./order.ts";
import { previewOf } from "./preview.ts";
import { leftOutOf, warningsOf } from "./remarks.ts";
import { counted, fileSize, joined, messageOf } from "./words.ts";

/** What to do when a layout finds nothing to print. */
const ADVICE: Record<string, string> = {
  puzzles: "To make one from a game, choose “This game” and step to the position.",
  review: "Press Review, above the moves, to have a game analysed.",
};
/** No browser shows these, so their preview is the same book as a web page. */
const UNSHOWN = ["epub", "docx"];
/** A worker's memory never shrinks, so one that has made a larger file is let go. */
const MAX_KEPT_BYTES = 10_000_000;

export class Downloads {
  /** Settles when the latest preview is shown. */
  previewing = Promise.resolve();
  private readonly form = byId<HTMLFormElement>("export");
  // Each has a worker of its own, so a long download holds up neither the board nor a preview.
  private previews = new Background();
  private files = new Background();
  private selection: Selection | undefined;
  private previewed: Order | undefined;

  /** `whenChosen` settles once the selection is of the game that was chosen last. */
  constructor(onLook: (look: ImageOptions) => void, whenChosen: () => Promise<void>) {
    this.form.oninput = () => {
      const look = { theme: this.value("theme"), pieces: this.value("pieces") };
      onLook(look as ImageOptions);
      this.refresh();
    };
    this.form.onsubmit = async (event) => {
      event.preventDefault();
      await whenChosen();
      const planned = this.selection && plan(this.form, this.selection);
      if (planned && byId("making").hidden) await this.download(planned);
    };
    this.form.onclick = (event) => {
      // The second half of a double click would land on Cancel, or save the file twice.
      if (event.detail > 1 && event.target === byId("download")) event.preventDefault();
      if (event.detail < 2 && event.target === byId("cancel")) this.files.stop();
      // After a click on a format or colour, the arrow keys should still step through the game.
      const blurRadio = () => this.form.querySelector<HTMLElement>("[type=radio]:focus")?.blur();
      if (event.detail > 0) setTimeout(blurRadio);
    };
    void canFilm().then((can) => byId("mp4-tab").toggleAttribute("hidden", !can));
    this.refresh();
  }

  select(selection: Selection): void {
    const isNewSource = selection.source !== this.selection?.source;
    this.selection = selection;
    const { listed, isFiltered } = selection;
    const games = counted(listed.length, "game");
    const option = byId<HTMLOptionElement>("scope-listed");
    option.textContent = isFiltered ? `The ${games} found` : `All ${games}`;
    option.disabled = option.hidden = !isFiltered && listed.length < 2;
    if (option.disabled) byId<HTMLSelectElement>("scope").value = "one";
    if (isNewSource) byId("download-note").textContent = "";
    this.refresh();
  }

  /** A title lies under More, where nobody would see that it is still that of the last file. */
  forgetTitle(): void {
    byId<HTMLInputElement>("title").value = "";
  }

  private get layout(): string {
    return this.form.querySelector<HTMLSelectElement>("[name=layout]:enabled")?.value ?? "";
  }

  private value(name: string): string {
    return (this.form.elements.namedItem(name) as RadioNodeList | HTMLSelectElement).value;
  }

  private refresh(): void {
    const format = this.value("format");
    const hasEvaluations = this.selection?.view.hasEvaluations;
    // The layouts come first in the form, so they are settled before the options that ask for one.
    for (const option of this.form.querySelectorAll<HTMLElement>("[data-for]")) {
      const { layout } = this;
      const current = [
        format,
        layout,
        `${format}-${layout}`,
        hasEvaluations && `${format}-evaluated`,
      ];
      option.hidden = !option.dataset.for?.split(" ").some((word) => current.includes(word));
      for (const control of option.querySelectorAll("input, select")) {
        control.toggleAttribute("disabled", option.hidden);
      }
    }
    // A shape has a size of its own.
    if (this.value("canvas")) byId("size").setAttribute("disabled", "");
    byId("more").hidden = !byId("more").querySelector(":enabled");
    const button = byId<HTMLButtonElement>("download");
    button.textContent = `Download ${format === "image" ? "picture" : format.toUpperCase()}`;
    if (!this.selection) return;
    const planned = plan(this.form, this.selection);
    button.disabled = !planned;
    this.previewing = this.preview(planned);
  }

  private readonly preview = latestOnly(async (planned: Plan | undefined) => {
    const [box, note] = [byId("preview"), byId("preview-note")];
    const key = (order?: Order) => JSON.stringify([order?.format, order?.options]);
    const [order, old] = [planned?.preview, this.previewed];
    const isSameInput = order?.pgn === old?.pgn && order?.reviews === old?.reviews;
    if (order && isSameInput && key(order) === key(old)) return;
    this.previewed = order;
    box.ariaBusy = "true";
    try {
      if (!planned) throw new Error("the search has found no game");
      const made = await this.previews.run("make", planned.preview);
      const isUnshown = UNSHOWN.includes(planned.preview.format);
      const asPage = () => this.previews.run("make", { ...planned.preview, format: "html" });
      const { content, detail } = await previewOf((isUnshown ? await asPage() : made).file);
      show(box, ...content);
      const size = planned.task === "make" ? fileSize(made.file.size) : undefined;
      const about =
        planned.games > planned.previewedGames
          ? `A preview of the first ${counted(made.summary.converted, "game")}`
          : joined(isUnshown ? "Shown as a web page" : detail, size);
      const warnings = warningsOf(made, this.selection?.knownWarnings ?? new Set());
      note.replaceChildren(about, ...warnings.map((text) => el("span", "warning", text)));
    } catch (error) {
      show(box, el("p", "refusal", `${messageOf(error)}. ${ADVICE[this.layout] ?? ""}`));
      note.textContent = "";
      this.previewed = undefined;
    }
    box.scrollTop = 0;
    box.ariaBusy = "false";
  });

  private async download({ task, download, stem, isSalvaged }: Plan): Promise<void> {
    const [bar, note] = [byId<HTMLProgressElement>("making-bar"), byId("download-note")];
    note.textContent = "";
    showProgress(bar, 1);
    swap(byId("download"), byId("making"), byId("cancel"));
    // The worker that made the preview has all it needs, even if the network has gone since.
    this.swapWorkers();
    try {
      const made = await this.files.run(task, download, (done) => showProgress(bar, done));
      const name = `${stem}.${made.extension}`;
      save(made.file, name);
      note.textContent = [
        `Saved ${name}, ${fileSize(made.file.size)}.`,
        ...(isSalvaged ? ["It lacks the moves that could not be read."] : leftOutOf(made)),
        ...warningsOf(made, this.selection?.knownWarnings ?? new Set()),
      ].join(" ");
      if (made.file.size > MAX_KEPT_BYTES) this.files.stop();
    } catch (error) {
      if (!(error instanceof Stopped)) note.textContent = `${messageOf(error)}.`;
    }
    this.swapWorkers();
    swap(byId("making"), byId("download"), byId("download"));
    // In a low window the note lies below the form's edge.
    this.form.scrollTop = this.form.scrollHeight;
  }

  private swapWorkers(): void {
    [this.previews, this.files] = [this.files, this.previews];
  }
}

async function canFilm(): Promise<boolean> {
  if (!("ImageDecoder" in window && "VideoEncoder" in window)) return false;
  const config = { codec: "avc1.640028", width: 1080, height: 1920 };
  return (await VideoEncoder.isConfigSupported(config)).supported === true;
}

/** Shows one element in place of another, and hands on the keyboard's focus if that had it. */
function swap(old: HTMLElement, shown: HTMLElement, control: HTMLElement): void {
  const hadFocus = old.contains(document.activeElement);
  old.hidden = true;
  shown.hidden = false;
  if (hadFocus) control.focus();
}
