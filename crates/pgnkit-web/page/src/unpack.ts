// Opens .zip and .gz files, which are known by their first bytes.

/** A file, or a member of an archive. */
export interface Part {
  name: string;
  bytes: Uint8Array;
}

const GAMES = /\.(pgn|epd|fen|csv|tsv|json|jsonl|ndjson)(\.gz)?$/i;
const PGN = /\.pgn(\.gz)?$/i;
const FROM_MACOS = /(^|\/)(__MACOSX\/|\._)/;

export async function unpack(part: Part): Promise<Part[]> {
  const startsWith = (...mark: number[]) => mark.every((byte, at) => part.bytes[at] === byte);
  if (startsWith(0x1f, 0x8b)) return [await gunzip(part)];
  if (!startsWith(0x50, 0x4b, 3, 4)) return [part];
  const members = await unzip(part);
  const unpacked = members.map((member) => (/\.gz$/i.test(member.name) ? gunzip(member) : member));
  // Left as it is, an archive with no games is named for what it is, such as a Word document.
  return members.length > 0 ? Promise.all(unpacked) : [part];
}

async function gunzip({ name, bytes }: Part): Promise<Part> {
  const { Gunzip } = await import("fflate");
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  // Unlike the browser's own, this reads on after the first member.
  new Gunzip((chunk) => chunks.push(chunk.slice())).push(bytes, true);
  const whole = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { name: name.replace(/\.gz$/i, ""), bytes: whole };
}

/** As in the program, where there are PGN files only they are read. */
async function unzip({ bytes }: Part): Promise<Part[]> {
  const { unzipSync } = await import("fflate");
  const names: string[] = [];
  const note = ({ name }: { name: string }) => {
    if (GAMES.test(name) && !FROM_MACOS.test(name)) names.push(name);
    return false;
  };
  unzipSync(bytes, { filter: note });
  const pgn = names.filter((name) => PGN.test(name));
  const chosen = pgn.length > 0 ? pgn : names;
  const wanted = new Set(chosen);
  // Members come back by name, so one of these would be lost.
  if (wanted.size < chosen.length) throw new Error("two of its files have one name");
  const members = unzipSync(bytes, { filter: ({ name }) => wanted.has(name) });
  return Object.entries(members).map(([name, bytes]) => ({ name, bytes }));
}
