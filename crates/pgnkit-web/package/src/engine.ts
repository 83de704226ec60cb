// Turns a call into a command line, and runs it in the module that has the format.

import { extendedModule, isJob, type Job, moduleFor } from "./modules.js";
import { Port } from "./port.js";
import type { Decoded, PgnSource, Report, RunOptions } from "./results.js";

/** The options were wrong, or ask for what cannot be made. Bad PGN never throws. */
export class UsageError extends Error {
  override name = "UsageError";
}

const PGN_RULE = "the PGN must be a string or bytes";
/** How the smallest module ends its refusal of an option that the next one has. */
const LEFT_OUT = "which this build lacks";

type Options = RunOptions & Record<string, unknown>;

export async function run(job: Job, pgn: PgnSource | null, options: object, filePerGame = false) {
  if (!isJob(job)) throw new UsageError(`there is no format named ${String(job)}`);
  const { onProgress, encoding, ...rest } = options as Options;
  const isText = typeof pgn === "string" || pgn === null;
  const bytes = isText ? new TextEncoder().encode(pgn ?? "") : bytesOf(pgn);
  if (!bytes) throw new UsageError(PGN_RULE);
  const input = withoutBom(bytes);
  // A string has been decoded already.
  const { args, files } = toArguments({ ...rest, encoding: isText ? undefined : encoding });

  const attempt = async (isPlain: () => boolean) => {
    const [module, port] = [await moduleFor(job, isPlain), new Port(input, files, onProgress)];
    try {
      const json = module.run(job, args, pgn !== null, filePerGame, port);
      const { extension, ...report } = JSON.parse(json) as Report & { extension: string };
      return { report, extension, chunks: port.chunks, files: port.files };
    } catch (error) {
      if (port.stop) throw port.stop.reason;
      throw refusal(error);
    }
  };
  return attempt(() => isText || (encoding === undefined && isUtf8(input))).catch((error) => {
    if (error instanceof UsageError && error.message.includes(LEFT_OUT))
      return attempt(() => false);
    throw error;
  });
}

export async function decode(source: PgnSource, label: string | undefined): Promise<Decoded> {
  if (typeof source === "string") return { text: source, encoding: undefined };
  const bytes = bytesOf(source);
  if (!bytes) throw new UsageError(PGN_RULE);
  if (label === undefined && isUtf8(bytes)) {
    return { text: new TextDecoder().decode(bytes), encoding: undefined };
  }
  const module = await extendedModule();
  try {
    const [text = "", encoding] = module.decode(bytes, label);
    return { text, encoding };
  } catch (error) {
    throw refusal(error);
  }
}

function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  // `instanceof` would miss a buffer from another frame, or from a test runner's sandbox.
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

function withoutBom(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

function isUtf8(bytes: Uint8Array): boolean {
  const [decoder, step] = [new TextDecoder("utf-8", { fatal: true }), 1 << 20];
  try {
    for (let at = 0; at < bytes.length; at += step) {
      decoder.decode(bytes.subarray(at, at + step), { stream: at + step < bytes.length });
    }
    return true;
  } catch {
    return false;
  }
}

/** An option that is given bytes names a file after itself, and the port hands that over. */
function toArguments(options: object) {
  const files = new Map<string, Uint8Array>();
  const args = Object.entries(options).flatMap(([name, values]: [string, unknown]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    const bytes = bytesOf(values);
    if (bytes) files.set(name, bytes);
    return [bytes ? name : values]
      .flat()
      .filter((value) => value !== undefined && value !== null && value !== false)
      .map((value) => (value === true ? flag : `${flag}=${value}`));
  });
  return { args, files };
}

/** The command line's message, with each `--option-name <VALUE>` spelt as `optionName`. */
function refusal(error: unknown): unknown {
  // Rust refuses with a plain `Error`. Anything else, such as running out of memory, is no refusal.
  if (!(error instanceof Error) || error.name !== "Error") return error;
  const message = error.message
    .replace(/^error: /, "")
    .replace(/--([a-z][a-z-]*)( <\w+>)?/g, (_, name: string) =>
      name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    );
  return new UsageError(message.trim());
}
