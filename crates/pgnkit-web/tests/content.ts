// Compares files. The program deflates with another library, so those that are packed are inflated first.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { unzipSync } from "fflate";

export function assertSameContent(actual: Uint8Array | undefined, expected: Buffer): void {
  const kind = expected.toString("latin1", 1, 4);
  const content =
    { PNG: pixels, PDF: streams, "K\x03\x04": members }[kind] ?? ((file: Buffer) => file);
  const [got, wanted] = [content(Buffer.from(actual ?? [])), content(expected)];
  assert.ok(wanted.length > 0, "there is nothing to compare with");
  assert.equal(got.length, wanted.length);
  // Two platforms' floating point can round a pixel on an edge to neighbouring shades.
  const slack = kind === "PNG" ? 1 : 0;
  const firstDifference = got.findIndex((byte, at) => Math.abs(byte - (wanted[at] ?? 0)) > slack);
  assert.equal(firstDifference, -1);
}

function members(zip: Buffer): Buffer {
  const named = Object.entries(unzipSync(zip)).flatMap(([name, bytes]) => [
    Buffer.from(name),
    // A diagram's pixels are compared where it is a file by itself.
    name.endsWith(".png") ? bytes.subarray(0, 24) : bytes,
  ]);
  return Buffer.concat(named);
}

function pixels(png: Buffer): Buffer {
  const [deflated, others]: [Buffer[], Buffer[]] = [[], []];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    (png.toString("latin1", at + 4, at + 8) === "IDAT" ? deflated : others).push(data);
  }
  return Buffer.concat([...others, inflateSync(Buffer.concat(deflated))]);
}

/** The pages, art and fonts. The last stream is left out: it lists the others' offsets. */
function streams(pdf: Buffer): Buffer {
  const found = [...pdf.toString("latin1").matchAll(/>>\s*stream\r?\n(.*?)\nendstream/gs)];
  const data = found.slice(0, -1).map(([, bytes = ""]) => Buffer.from(bytes, "latin1"));
  return Buffer.concat(data.map((bytes) => (bytes[0] === 0x78 ? inflateSync(bytes) : bytes)));
}
