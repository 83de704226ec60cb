// Makes the file of an order. This runs in a worker.

import { convert, convertEach, type Formats, type Report, type RunOptions } from "pgnkit";
import { forExcel } from "./excel.ts";
import type { Reviews } from "./review.ts";

/** A file to make. */
export interface Order {
  format: keyof Formats;
  pgn: Blob;
  options: Formats[keyof Formats] & { forExcel?: boolean };
  /** Games of `pgn` that are to be written as they were reviewed. */
  reviews?: Reviews;
}

export interface Made extends Pick<Report, "faults" | "summary" | "notes"> {
  file: Blob;
  extension: string;
}

type OnProgress = (fraction: number) => void;

/** It holds the place of a game that is not wanted, so that the others keep their numbers. */
const NO_GAME = '[Event "?"]\n*\n\n';
const MEDIA_TYPES: Record<string, string> = {
  gif: "image/gif",
  png: "image/png",
  svg: "image/svg+xml",
  pdf: "application/pdf",
  html: "text/html",
  epub: "application/epub+zip",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  json: "application/json",
  csv: "text/csv",
};

export async function make(order: Order, report: OnProgress): Promise<Made> {
  const reviewed = order.reviews?.size ? await makeReviewed(order, report) : undefined;
  if (reviewed) return reviewed;
  const { forExcel: isForExcel, ...options } = order.options;
  const pgn = await order.pgn.arrayBuffer();
  const made = await convert(order.format, pgn, { ...options, ...telling(report) });
  const { bytes, extension, faults, summary } = made;
  // The page has a button for what the option `analyse` does.
  const notes = made.notes.map((note) => note.replace(/; analyse .*/, ""));
  if (summary.converted === 0) {
    const fault = faults.findLast(({ severity }) => severity === "error");
    throw new Error(fault?.message ?? notes[0] ?? "no game has the chosen position");
  }
  const parts = isForExcel ? forExcel(bytes) : [bytes];
  const file = new Blob(parts, { type: MEDIA_TYPES[extension] ?? "text/plain" });
  return { file, extension, summary, faults, notes };
}

/** The order is for the GIF whose frames the video shows. */
export async function film(order: Order, report: OnProgress): Promise<Made> {
  const [made, { videoOf }] = await Promise.all([make(order, () => {}), import("./video.ts")]);
  return { ...made, file: await videoOf(made.file, report), extension: "mp4" };
}

export function telling(report: OnProgress): RunOptions {
  return { onProgress: (read, total) => report(read / total) };
}

/** Gives nothing if none of the order's games has been reviewed. */
async function makeReviewed({ format, pgn, options, reviews }: Order, report: OnProgress) {
  const { game, readLetters, salvage, ...rest } = options;
  const choice = { game, readLetters, salvage, ...telling((read) => report(read / 2)) };
  const { files, faults, summary } = await convertEach("pgn", await pgn.arrayBuffer(), choice);
  const texts = new Map(files.map((file) => [file.game, file.text()]));
  if (![...texts.values()].some((text) => reviews?.has(text))) return undefined;

  const parts = Array.from({ length: files.at(-1)?.game ?? 0 }, (_, index) => {
    const text = texts.get(index + 1) ?? NO_GAME;
    return `${reviews?.get(text) ?? text}\n`;
  });
  const made = await make(
    { format, pgn: new Blob(parts), options: { ...rest, game: [...texts.keys()].join() } },
    (read) => report((1 + read) / 2),
  );
  return {
    ...made,
    faults: [...faults, ...made.faults],
    summary: { ...made.summary, chosen: summary.chosen, bad: summary.bad + made.summary.bad },
  };
}
