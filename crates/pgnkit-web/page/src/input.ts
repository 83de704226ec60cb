// The ways in: the file chooser, dropping and pasting.

import { byId, isTyping } from "./dom.ts";
import type { Offer } from "./source.ts";

export function offerOfText(text: string, name = "Pasted games"): Offer {
  return { name, files: [{ name: "that text", data: new Blob([text]) }] };
}

/** While `isEditing`, what is dropped is the editor's business. */
export function onInput(open: (offer: Offer) => void, isEditing: () => boolean): void {
  const take = (list: FileList | null | undefined, text = "") => {
    const files = Array.from(list ?? [], (file) => ({ name: file.name, data: file }));
    const more = files.length > 1 ? ` and ${files.length - 1} more` : "";
    if (files[0]) open({ name: files[0].name + more, files });
    else if (text.trim()) open(offerOfText(text));
  };

  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    take(chooser.files);
    chooser.value = "";
  };
  document.addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!isTyping(event)) take(data?.files, data?.getData("text"));
  });

  // A browser would leave the page for a file or a link that nothing takes.
  const isForField = (event: DragEvent) =>
    event.target instanceof HTMLTextAreaElement && !event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", !isEditing());
  };
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondrop = (event) => {
    document.body.classList.remove("dropping");
    if (isForField(event)) return;
    event.preventDefault();
    if (!isEditing()) take(event.dataTransfer?.files, event.dataTransfer?.getData("text"));
  };
  // Text or a picture dragged a little by mistake would otherwise replace the open games.
  document.ondragstart = (event) => {
    if (!isEditing()) event.preventDefault();
  };
}
