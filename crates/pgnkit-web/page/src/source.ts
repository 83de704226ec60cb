// Turns whatever the user gives into one text of PGN, and says what it had to leave out.

import { convert, decodeText, listGames, type ReadOptions } from "pgnkit";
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
  /** The older encoding that was chosen or guessed. */
  encoding: string | undefined;
  /** A sentence for each file, or part of one, that is not in `file`. */
  leftOut: string[];
}

const KINDS: [RegExp, ReadOptions["from"]][] = [
  [/\.(csv|tsv)$/i, "csv"],
  [/\.(json|jsonl|ndjson)$/i, "json"],
];

export async function sourceOf(offer: Offer): Promise<Source> {
  const [texts, leftOut, files]: [string[], string[], Offer["files"]] = [[], [], []];
  let encoding: string | undefined;
  for (const { name, data } of offer.files) {
    const bytes = new Uint8Array(await data.arrayBuffer());
    files.push({ name, data: new Blob([bytes]) });
    const parts = await unpack({ name, bytes }).catch((error) => {
      leftOut.push(`${name} could not be unpacked: unpack it yourself. ${messageOf(error)}.`);
      return [];
    });
    for (const part of parts) {
      const read = await textOf(part, offer, leftOut);
      if (read) texts.push(read.text);
      encoding ??= read?.encoding;
    }
  }
  return { offer: { ...offer, files }, file: new Blob([texts.join("\n\n")]), encoding, leftOut };
}

async function textOf({ name, bytes }: Part, offer: Offer, leftOut: string[]) {
  const from = KINDS.find(([ending]) => ending.test(name))?.[1];
  const options = { from, encoding: offer.encoding, readLetters: offer.readLetters, salvage: true };
  const { summary, faults } = await listGames(bytes, { ...options, game: 1 });
  if (summary.games === 0) {
    leftOut.push(whyNoGames(name, bytes, faults[0]?.message));
    return undefined;
  }
  const decoded = await decodeText(bytes, offer.encoding);
  if (!from) return decoded;
  const table = await convert("pgn", decoded.text, options);
  const fault = table.faults.find(({ severity }) => severity === "error");
  if (fault) {
    const bad = counted(table.summary.bad, "game");
    leftOut.push(`${bad} in ${name} could not be read. Line ${fault.line}: ${fault.message}.`);
  }
  return { ...decoded, text: table.text() };
}

function whyNoGames(name: string, bytes: Uint8Array, message = ""): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 2000)).trim();
  if (/^(https?:\/\/|www\.)\S+$/.test(start)) {
    return "That is a link, and this page fetches nothing. Open it, copy the game’s PGN and paste that.";
  }
  const what = /not PGN: (it .*)/.exec(message)?.[1];
  return `There are no games in ${name}${what ? `: ${what}` : ""}.`;
}
