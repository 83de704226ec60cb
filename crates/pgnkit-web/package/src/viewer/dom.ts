// Makes elements. Text only ever goes in as text.

export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function svg(tag: string, attributes: object, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A button whose icon is a line on a square of 24. */
export function button(label: string, line: string, onClick: () => void): HTMLButtonElement {
  const element = el("button", "", svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: line })));
  element.title = label;
  element.ariaLabel = label;
  element.onclick = onClick;
  return element;
}

/** Unlike `scrollIntoView`, this leaves the page where it is, with the board in sight. */
export function reveal(element: Element, box: Element): void {
  const offset = element.getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (offset < 0 || offset > box.clientHeight * 0.55) {
    box.scrollTop += offset - box.clientHeight * 0.2;
  }
}
