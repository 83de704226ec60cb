// What the page says about a file as a whole: what was left out, and which encoding it took.

import { button, byId, el } from "./dom.ts";

const MAX_SENTENCES = 5;

for (const dismiss of document.querySelectorAll<HTMLElement>(".notice .dismiss")) {
  dismiss.onclick = () => dismiss.parentElement?.toggleAttribute("hidden", true);
}

/** `mend` opens what was refused after all, for its faults to be mended. */
export function showTrouble(sentences: string[], mend?: () => void): void {
  const more = sentences.length - MAX_SENTENCES;
  const shown = [...sentences.slice(0, MAX_SENTENCES), ...(more > 0 ? [`And ${more} more.`] : [])];
  byId("trouble-text").replaceChildren(...shown.map((sentence) => el("p", "", sentence)));
  if (mend) byId("trouble-text").append(button("link", "Open it to mend it", mend));
  byId("trouble").hidden = sentences.length === 0;
}

export function showEncoding(taken: string | undefined, choose: (label: string) => void): void {
  const select = byId<HTMLSelectElement>("encoding");
  byId("encoding-notice").hidden = taken === undefined;
  if (taken === undefined) return;
  if (![...select.options].some(({ value }) => value === taken)) select.add(new Option(taken));
  select.value = taken;
  select.onchange = () => choose(select.value);
}
