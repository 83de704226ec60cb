// The text in the editor, and how it goes back into its file.

/** A text area grows sluggish beyond this, so a longer file is mended an excerpt at a time. */
export const MAX_EDITED_BYTES = 1_500_000;
const LINES_AROUND_A_FAULT = 100;

/** Text in the editor, between the parts of its file that are not shown. */
export interface Draft {
  title: string;
  before: string;
  /** The lines that are shown, with the file's own line breaks. */
  excerpt: string;
  /** The same as a text area holds it, where every line break is LF. */
  original: string;
  text: string;
  after: string;
  /** How many lines `before` has. */
  linesBefore: number;
}

export function blankDraft(): Draft {
  const title = "Paste or type PGN";
  return { title, before: "", excerpt: "", original: "", text: "", after: "", linesBefore: 0 };
}

/** Of a whole file or, if that is too large, of the part around one line. */
export async function draftOf(file: Blob, name: string, line = 0): Promise<Draft> {
  const lines = linesOf(await file.text());
  if (file.size <= MAX_EDITED_BYTES) return cut(lines, 0, lines.length, `Edit ${name}`);
  const first = Math.max(0, line - LINES_AROUND_A_FAULT);
  const end = Math.min(lines.length, line + LINES_AROUND_A_FAULT);
  return cut(lines, first, end, `Edit lines ${first + 1} to ${end} of ${name}`);
}

/** The same typing, in the same file read in another encoding. A line that was typed in stays. */
export async function redecoded(draft: Draft, file: Blob): Promise<Draft> {
  const end = draft.linesBefore + linesOf(draft.excerpt).length;
  const fresh = cut(linesOf(await file.text()), draft.linesBefore, end, draft.title);
  const lines = fresh.original.split("\n");
  const now = new Map(draft.original.split("\n").map((old, at) => [old, lines[at]]));
  const typed = draft.text.split("\n").map((line) => now.get(line) ?? line);
  return { ...fresh, text: typed.join("\n") };
}

/** The whole file. The lines before and after the changes are as they were, byte for byte. */
export function mended({ before, excerpt, text, after }: Draft): string {
  // Deleting the excerpt's last line break must not join two lines of the file.
  const closed = after && !text.endsWith("\n") ? `${text}\n` : text;
  const [old, typed] = [linesOf(excerpt), linesOf(closed)];
  const lineBreak = (at: number) => /\r\n?|\n/.exec((old[at] ?? "") + old[0])?.[0] ?? "\n";
  const restore = (line: string, at: number) =>
    [old[at], old[at + old.length - typed.length]].find((it) => it && asTyped(it) === line) ??
    line.replace("\n", lineBreak(at));
  return before + typed.map(restore).join("") + after;
}

function cut(lines: string[], first: number, end: number, title: string): Draft {
  const part = (from: number, to?: number) => lines.slice(from, to).join("");
  const excerpt = part(first, end);
  const text = asTyped(excerpt);
  const around = { before: part(0, first), after: part(end), linesBefore: first };
  return { title, excerpt, original: text, text, ...around };
}

export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

function asTyped(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
