// The dialog for typing and mending games. Only its Cancel button throws typing away.

import type { Fault } from "pgnkit";
import { byId } from "./dom.ts";
import { blankDraft, type Draft, draftOf, MAX_EDITED_BYTES, mended, redecoded } from "./drafts.ts";
import type { Source } from "./source.ts";

/** Gives whether the text had games, and so was opened. */
type Read = (text: string, source: Source | undefined) => Promise<boolean>;

export class Editor {
  private readonly dialog = byId<HTMLDialogElement>("editor");
  private readonly area = byId<HTMLTextAreaElement>("text");
  /** What has been typed but not read, by the source that it mends. */
  private readonly drafts = new Map<Source | undefined, Draft>();
  private source: Source | undefined;

  constructor(read: Read) {
    this.area.oninput = () => {
      const draft = this.drafts.get(this.source);
      if (draft) draft.text = this.area.value;
    };
    this.dialog.onclose = async () => {
      const [source, choice] = [this.source, this.dialog.returnValue];
      const draft = this.drafts.get(source);
      if (!draft) return;
      const isDone =
        choice === "read"
          ? await read(mended(draft), source)
          : choice === "cancel" || draft.text === draft.original;
      if (isDone) this.drafts.delete(source);
    };
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  get hasTyping(): boolean {
    return [...this.drafts.values()].some(({ text, original }) => text !== original);
  }

  isMending(source: Source): boolean {
    return this.drafts.has(source);
  }

  /** Keeps the typing in a file that has been read again in another way. */
  async carry(from: Source, to: Source): Promise<void> {
    const draft = this.drafts.get(from);
    if (draft) this.drafts.set(to, await redecoded(draft, to.file));
  }

  forget(source: Source): void {
    this.drafts.delete(source);
  }

  static showsWhole({ file }: Source): boolean {
    return file.size <= MAX_EDITED_BYTES;
  }

  openBlank(): void {
    this.show(undefined, this.drafts.get(undefined) ?? blankDraft());
  }

  async open(source: Source, fault?: Fault): Promise<void> {
    const draft =
      this.drafts.get(source) ?? (await draftOf(source.file, source.offer.name, fault?.line));
    this.show(source, draft);
    if (fault && draft.text === draft.original) this.select(fault, draft.linesBefore);
  }

  private show(source: Source | undefined, draft: Draft): void {
    this.source = source;
    this.drafts.set(source, draft);
    byId("editor-label").textContent = draft.title;
    this.area.value = draft.text;
    this.dialog.returnValue = "";
    this.dialog.showModal();
    this.area.setSelectionRange(0, 0);
    this.area.scrollTo(0, 0);
  }

  private select({ line, column, excerpt: { mark } }: Fault, linesBefore: number): void {
    const { area } = this;
    const [lines, index] = [area.value.split("\n"), line - 1 - linesBefore];
    const lineStart = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
    const characters = [...(lines[index] ?? "")];
    const offset = (count: number) => lineStart + characters.slice(0, count).join("").length;
    const [text, start] = [area.value, offset(column - 1)];
    // Lines wrap, so the way to learn how far down the fault lies is to measure the text before it.
    area.value = text.slice(0, start);
    const depth = area.scrollHeight - area.clientHeight;
    area.value = text;
    area.setSelectionRange(start, offset(column - 1 + mark.end - mark.start));
    area.scrollTop = depth > 0 ? depth + area.clientHeight / 2 : 0;
  }
}
