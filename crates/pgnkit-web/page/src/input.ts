// The ways in: the file chooser, dropping, pasting and the text editor.

import type { Fault } from "pgnkit";
import { byId, isTyping } from "./dom.ts";
import type { Source } from "./tasks.ts";

/** A text area grows sluggish beyond this. */
const MAX_EDITED_BYTES = 500_000;
const PASTED = "Pasted games";

const dialog = byId<HTMLDialogElement>("editor");
const textArea = byId<HTMLTextAreaElement>("text");
let edited: Omit<Source, "file"> = { name: PASTED };

export function onInput(open: (source: Source) => void): void {
  const openText = (text: string, like: typeof edited) => open({ ...like, file: new Blob([text]) });
  const take = async (file: File | undefined, text = "") => {
    // A copy, because a `File` cannot be read again once it changes on disk.
    if (file) open({ name: file.name, file: new Blob([await file.arrayBuffer()]) });
    else if (text.trim()) openText(text, { name: PASTED });
  };

  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    await take(file);
  };

  byId("paste").onclick = () => edit("", { name: PASTED });
  dialog.onclose = () => {
    if (dialog.returnValue === "read") openText(textArea.value, edited);
  };
  document.addEventListener("paste", async (event) => {
    const data = event.clipboardData;
    if (!isTyping(event)) await take(data?.files[0], data?.getData("text"));
  });

  document.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = async (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    dialog.close();
    await take(event.dataTransfer?.files[0], event.dataTransfer?.getData("text"));
  };
  // Text or a picture dragged a little by mistake would otherwise replace the open games.
  document.ondragstart = (event) => event.preventDefault();
}

/** A function that opens the source in the editor, unless it is too long or not UTF-8. */
export async function editorFor({ file, ...rest }: Source) {
  if (file.size > MAX_EDITED_BYTES) return undefined;
  const text = await file.text();
  if (/[\0\ufffd]/.test(text)) return undefined;
  return (fault?: Fault) => {
    edit(text, rest);
    if (fault) select(fault);
  };
}

function edit(text: string, like: typeof edited): void {
  edited = like;
  byId("editor-label").textContent = text ? `Edit ${like.name}` : "Paste or type PGN";
  textArea.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  textArea.setSelectionRange(0, 0);
  textArea.scrollTo(0, 0);
}

function select({ line, column, excerpt: { mark } }: Fault): void {
  const lines = textArea.value.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const offset = (count: number) => lineStart + characters.slice(0, count).join("").length;
  const [text, start] = [textArea.value, offset(column - 1)];
  // Lines wrap, so the way to learn how far down the fault lies is to measure the text before it.
  textArea.value = text.slice(0, start);
  const depth = textArea.scrollHeight - textArea.clientHeight;
  textArea.value = text;
  textArea.setSelectionRange(start, offset(column - 1 + mark.end - mark.start));
  textArea.scrollTop = depth > 0 ? depth + textArea.clientHeight / 2 : 0;
}
