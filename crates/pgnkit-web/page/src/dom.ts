// Finds and makes elements. Strings only ever become text nodes, so a game cannot hold markup.

import { el } from "../../package/src/viewer/dom.ts";

export { el };

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

export function button(className: string, text: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(el("button", className, text), { type: "button", onclick: onClick });
}

/** An image that is ready to paint, so that swapping it in does not flicker. */
export async function picture(file: Blob, alt: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { alt, src: URL.createObjectURL(file) });
  await image.decode();
  return image;
}

/** Replaces what a box shows, and frees the images that it held. */
export function show(box: HTMLElement, ...content: Node[]): void {
  for (const image of box.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  box.replaceChildren(...content);
}

/** Once all is read, what is left takes an unknown time. */
export function showProgress(bar: HTMLProgressElement, fraction: number): void {
  if (fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
}

export function isTyping({ target }: Event): boolean {
  const fields = "dialog, input:is([type=search], [type=text], :not([type]))";
  return target instanceof Element && target.closest(fields) !== null;
}

export function save(file: Blob, name: string): void {
  const link = Object.assign(el("a", ""), { href: URL.createObjectURL(file), download: name });
  link.click();
  // The browser goes on reading the file after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
