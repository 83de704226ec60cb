// Turns a finished file into something to look at.

import pdfWorker from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import { el, picture } from "./dom.ts";
import { delaysOf, secondsOf } from "./gif.ts";
import { counted, duration, joined } from "./words.ts";

const MAX_TEXT_BYTES = 20_000;
const MAX_PAGES = 4;
/** About twice the width of the box. Browsers shrink a larger canvas coarsely. */
const PAGE_PIXELS = 700;

interface Preview {
  content: HTMLElement[];
  detail?: string;
}

export async function previewOf(file: Blob): Promise<Preview> {
  if (file.type === "application/pdf") return pages(file);
  if (file.type.startsWith("image/")) {
    const image = await picture(file, "The picture to download");
    const isMoving = file.type === "image/gif";
    const length = isMoving ? duration(secondsOf(delaysOf(await file.arrayBuffer()))) : "";
    return {
      content: [image],
      detail: joined(length, `${image.naturalWidth} × ${image.naturalHeight}`),
    };
  }
  if (file.type === "text/html") return { content: [await webPage(file)] };
  const start = await file.slice(0, MAX_TEXT_BYTES).text();
  return {
    content: [el("pre", "", file.size > MAX_TEXT_BYTES ? `${start.slice(0, -1)}…` : start)],
  };
}

/** Without its scripts, which the page's policy would not run, it is the book at rest. */
async function webPage(file: Blob): Promise<HTMLElement> {
  const book = new DOMParser().parseFromString(await file.text(), "text/html");
  for (const script of book.querySelectorAll("script")) script.remove();
  // A link would load the page itself into the frame.
  for (const link of book.querySelectorAll("a")) link.removeAttribute("href");
  const frame = Object.assign(el("iframe", ""), { title: "The book to download" });
  frame.setAttribute("sandbox", "");
  frame.srcdoc = `<!doctype html>${book.documentElement.outerHTML}`;
  return frame;
}

/** Phones cannot show a PDF inside a page, so PDF.js draws the first pages. */
async function pages(file: Blob): Promise<Preview> {
  const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
  pdfjs.GlobalWorkerOptions.workerSrc = pdfWorker;
  const loading = pdfjs.getDocument({ data: await file.arrayBuffer() });
  try {
    const pdf = await loading.promise;
    const content = [];
    for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({
        scale: PAGE_PIXELS / page.getViewport({ scale: 1 }).width,
      });
      const { width, height } = viewport;
      const canvas = Object.assign(el("canvas", ""), { width, height, role: "img" });
      canvas.ariaLabel = `Page ${number}`;
      await page.render({ canvas, viewport }).promise;
      content.push(canvas);
    }
    return { content, detail: counted(pdf.numPages, "page") };
  } finally {
    await loading.destroy();
  }
}
