// Turns a call into a command line, and runs it in the module that has the format.

import { isJob, type Job, moduleFor, textModule } from "./modules.js";
import { Port } from "./port.js";
import type { Decoded, PgnSource, Report, RunOptions } from "./results.js";

/** The options were wrong, or ask for what cannot be made. Bad PGN never throws. */
export class UsageError extends Error {
  override name = "UsageError";
}

const PGN_RULE = "the PGN must be a string or bytes";

type Options = RunOptions & Record<string, unknown>;

export async function run(job: Job, pgn: PgnSource | null, options: object, filePerGame = false) {
  if (!isJob(job)) throw new UsageError(`there is no format named ${String(job)}`);
  const { onProgress, encoding, ...rest } = options as Options;
  const isText = typeof pgn === "string" || pgn === null;
  const bytes = isText ? new TextEncoder().encode(pgn ?? "") : bytesOf(pgn);
  if (!bytes) throw new UsageError(PGN_RULE);
  // A string has been decoded already.
  const { args, files } = toArguments({ ...rest, encoding: isText ? undefined : encoding });

  const [module, port] = [await moduleFor(job), new Port(bytes, files, onProgress)];
  try {
    const json = module.run(job, args, pgn !== null, filePerGame, port);
    const { extension, ...report } = JSON.parse(json) as Report & { extension: string };
    return { report, extension, chunks: port.chunks, files: port.files };
  } catch (error) {
    throw port.stop ? port.stop.reason : refusal(error);
  }
}

export async function decode(source: PgnSource, label: string | undefined): Promise<Decoded> {
  if (typeof source === "string") return { text: source, encoding: undefined };
  const bytes = bytesOf(source);
  if (!bytes) throw new UsageError(PGN_RULE);
  // A module's memory never shrinks, so a file that needs no guess stays out of it.
  const utf8 = label === undefined ? asUtf8(bytes) : undefined;
  if (utf8 !== undefined) return { text: utf8, encoding: undefined };
  const module = await textModule();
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

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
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
