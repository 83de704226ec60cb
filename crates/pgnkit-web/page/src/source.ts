// Turns whatever the user gives into one text of PGN, and says what it had to leave out.

import { convert, decodeText, listGames, type ReadOptions } from "pgnkit";
import { linesOf } from "./drafts.ts";
import { type Part, unpack } from "./unpack.ts";
import { counted, messageOf } from "./words.ts";

/** What the user gave, and how to read it. A `Blob` passes to a worker without being copied. */
export interface Offer {
  name: string;
  files: { name: string; data: Blob }[];
  encoding?: string | undefined;
  readLetters?: string | undefined;
}

/** The open games. */
export interface Source {
  /** With its files copied, because a `File` cannot be read again once it changes on disk. */
  offer: Offer;
  /** All of them, as PGN in UTF-8. */
  file: Blob;
  /** The files in it, each with how many of its lines stand before that one. */
  parts: { name: string; linesBefore: number }[];
  /** The older encoding that was chosen or guessed. */
  encoding: string | undefined;
  /** A sentence for each file, or part of one, that is not in `file`. */
  leftOut: string[];
}

const BETWEEN_FILES = "\n\n";
const KINDS: [RegExp, ReadOptions["from"]][] = [
  [/\.(csv|tsv)$/i, "csv"],
  [/\.(xlsx|ods)$/i, "xlsx"],
  [/\.(json|jsonl|ndjson)$/i, "json"],
];

export async function sourceOf(offer: Offer): Promise<Source> {
  const [texts, leftOut, files]: [string[], string[], Offer["files"]] = [[], [], []];
  const starts: Source["parts"] = [];
  let encoding: string | undefined;
  for (const { name, data } of offer.files) {
    const bytes = new Uint8Array(await data.arrayBuffer());
    files.push({ name, data: new Blob([bytes]) });
    const parts = await unpack({ name, bytes }).catch((error) => {
      leftOut.push(`${name} could not be unpacked. ${messageOf(error)}.`);
      return [];
    });
    for (const part of parts) {
      const read = await textOf(part, offer, leftOut);
      if (!read) continue;
      const [last, before] = [starts.at(-1), texts.at(-1)];
      const linesBefore = last ? last.linesBefore + linesOf(before + BETWEEN_FILES).length : 0;
      starts.push({ name: part.name, linesBefore });
      texts.push(read.text);
      encoding ??= read.encoding;
    }
  }
  const file = new Blob([texts.join(BETWEEN_FILES)]);
  return { offer: { ...offer, files }, file, parts: starts, encoding, leftOut };
}

/** The options that read every game of a source, the bad ones too. */
export function reading({ offer }: Source): ReadOptions {
  return { readLetters: offer.readLetters, salvage: true };
}

async function textOf({ name, bytes }: Part, offer: Offer, leftOut: string[]) {
  const named = KINDS.find(([ending]) => ending.test(name))?.[1];
  const guessed = named === "xlsx" ? undefined : await decodeText(bytes);
  // The choice of an encoding is for the files whose own was a guess.
  const encoding = guessed?.encoding && offer.encoding;
  const reading = { encoding, readLetters: offer.readLetters };
  const decoded = encoding ? await decodeText(bytes, encoding) : guessed;
  const from = named ?? (await kindOf(bytes, reading));
  const options = { ...reading, from, salvage: true };
  const { summary, faults } = await listGames(bytes, { ...options, game: 1 });
  if (summary.games === 0) {
    leftOut.push(whyNoGames(name, bytes, faults[0]?.message));
    return undefined;
  }
  if (from === "pgn") return decoded;
  const table = await convert("pgn", bytes, options);
  const fault = table.faults.find(({ severity }) => severity === "error");
  if (fault) {
    const bad = counted(table.summary.bad, "game");
    leftOut.push(`${bad} in ${name} could not be read. Line ${fault.line}: ${fault.message}.`);
  }
  return { encoding: decoded?.encoding, text: table.text() };
}

/** Pasted text has no name to say what it is, so it is what its first game can be read as. */
async function kindOf(bytes: Uint8Array, reading: ReadOptions) {
  for (const from of ["json", "pgn", "csv"] as const) {
    const { summary } = await listGames(bytes, { ...reading, from, game: 1 });
    if (summary.converted > 0) return from;
  }
  return "pgn";
}

function whyNoGames(name: string, bytes: Uint8Array, message = ""): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 2000)).trim();
  if (/^(https?:\/\/|www\.)\S+$/.test(start)) {
    return "That is a link, and this page fetches nothing. Open it, copy the game’s PGN and paste that.";
  }
  const what = /not PGN: (it .*)/.exec(message)?.[1];
  return `There are no games in ${name}${what ? `: ${what}` : ""}.`;
}
