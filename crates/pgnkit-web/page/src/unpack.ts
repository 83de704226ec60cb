// Opens .zip and .gz files, which are known by their first bytes. One that is damaged is refused.

/** A file, or a member of an archive. */
export interface Part {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const GAMES = /\.(pgn|epd|fen|txt|csv|tsv|xlsx|ods|json|jsonl|ndjson|zip)(\.gz)?$/i;
const WORKBOOK = /\.(xlsx|ods)$/i;
const FROM_MACOS = /(^|\/)(__MACOSX\/|\._)/;
/** Packings that the program opens and the page does not, by their first bytes. */
const OTHER_PACKINGS: [string, number[]][] = [
  [".zst", [0x28, 0xb5, 0x2f, 0xfd]],
  // Lichess's dumps start with a frame that only says how long the next one is.
  [".zst", [0x50, 0x2a, 0x4d, 0x18]],
  [".bz2", [0x42, 0x5a, 0x68]],
];
/** An archive that holds itself has no end. */
const MAX_LAYERS = 3;

export async function unpack(part: Part, layers = 0): Promise<Part[]> {
  const startsWith = (...mark: number[]) => mark.every((byte, at) => part.bytes[at] === byte);
  const [other] = OTHER_PACKINGS.find(([, mark]) => startsWith(...mark)) ?? [];
  if (other) {
    throw new Error(
      `this page opens .zip and .gz, but not ${other}. Unpack it first, or use the pgnkit program`,
    );
  }
  const isGzip = startsWith(0x1f, 0x8b);
  if (!isGzip && (!startsWith(0x50, 0x4b, 3, 4) || WORKBOOK.test(part.name))) return [part];
  if (layers === MAX_LAYERS) throw new Error("it is packed too many times over");
  const members = isGzip ? [await gunzip(part)] : await unzip(part);
  // Left as it is, an archive with no games is named for what it is, such as a Word document.
  if (members.length === 0) return [part];
  return (await Promise.all(members.map((member) => unpack(member, layers + 1)))).flat();
}

/** The browser checks a member's checksum but stops after it, and fflate does the reverse. */
async function gunzip({ name, bytes }: Part): Promise<Part> {
  const { Gunzip } = await import("fflate");
  const [starts, finder] = [[0], new Gunzip(() => {})];
  finder.onmember = (start) => starts.push(start);
  finder.push(bytes, true);
  const members = starts.map((start, index) => {
    const packed = new Blob([bytes.subarray(start, starts[index + 1])]).stream();
    return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).blob();
  });
  const whole = await Promise.all(members).catch(() => Promise.reject(new Error("it is damaged")));
  const unpacked = new Uint8Array(await new Blob(whole).arrayBuffer());
  return { name: name.replace(/\.gz$/i, ""), bytes: unpacked };
}

async function unzip({ bytes }: Part): Promise<Part[]> {
  const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js/lib/zip-core-native.js");
  const options = { checkSignature: true, useWebWorkers: false };
  const parts: Part[] = [];
  for (const entry of await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries()) {
    const name = entry.filename;
    if (entry.directory || !GAMES.test(name) || FROM_MACOS.test(name)) continue;
    parts.push({ name, bytes: new Uint8Array(await entry.arrayBuffer()) });
  }
  return parts;
}
