// Turns a call into a command line, and runs it in the module that has the format.

import { withEngines } from "./engines.js";
import { UsageError } from "./errors.js";
import type { Call, Unifont } from "./exports.js";
import { isJob, type Job, loadUnifont, moduleFor } from "./modules.js";
import { Port } from "./port.js";
import type { Decoded, PgnSource, Report, RunOptions } from "./results.js";

const PGN_RULE = "the PGN must be a string or bytes";
const ENGINE_RULE = "an engine is an object with the methods send and listen";
/** The options that name a file of text, which a string can therefore stand for. */
const TEXT_FILES = ["rename", "repertoire"];

type Options = RunOptions & Record<string, unknown>;

let unifont: Unifont | undefined;

export async function run(job: Job, pgn: PgnSource | null, options: object, filePerGame = false) {
  if (!isJob(job)) throw new UsageError(`there is no format named ${String(job)}`);
  const { onProgress, onSearch, engine = [], encoding, ...rest } = options as Options;
  const isText = typeof pgn === "string" || pgn === null;
  const bytes = isText ? new TextEncoder().encode(pgn ?? "") : bytesOf(pgn);
  if (!bytes) throw new UsageError(PGN_RULE);
  const engines = [engine ?? []].flat();
  if (!engines.every((it) => typeof it?.send === "function" && "listen" in it))
    throw new UsageError(ENGINE_RULE);
  // A string has been decoded already.
  const { files, ...words } = toArguments({ ...rest, encoding: isText ? undefined : encoding });
  const order = { job, ...words, filePerGame, hasInput: pgn !== null, hasEngine: !!engines[0] };

  const module = await moduleFor(job, /^(xlsx|ods)$/i.test(String(rest.from)));
  const call = refusing(() => new module.Call(JSON.stringify(order)));
  const progress = rising(onProgress);
  const newPort = () => new Port(bytes, files, progress, unifont?.bitmap);
  try {
    return await withEngines(call, { engine: engines, onSearch }, (search) =>
      runUntilWhole(call, newPort, search),
    );
  } finally {
    call.free();
  }
}

/** A run that lacks something is thrown away, and made again once that is there. */
async function runUntilWhole(call: Call, newPort: () => Port, search: () => Promise<void>) {
  for (;;) {
    const port = newPort();
    const isWhole = () => !call.needsSearches && !port.lacksUnifont;
    try {
      const json = call.run(port);
      if (isWhole()) {
        const { extension, notes, ...report } = JSON.parse(json) as Report & { extension: string };
        const { chunks, files } = port;
        return { report: { ...report, notes: notes.map(respelt) }, extension, chunks, files };
      }
    } catch (error) {
      if (port.stop) throw port.stop.reason;
      if (isWhole()) throw refusal(error);
    }
    if (port.lacksUnifont) unifont = await loadUnifont();
    if (call.needsSearches) await search();
  }
}

/** A later run reads again what an earlier one has reported. */
function rising(onProgress: RunOptions["onProgress"]): RunOptions["onProgress"] {
  let reported = 0;
  return (read, total) => {
    if (read > reported) onProgress?.(read, total);
    reported = Math.max(reported, read);
  };
}

export async function decode(source: PgnSource, label: string | undefined): Promise<Decoded> {
  if (typeof source === "string") return { text: source, encoding: undefined };
  const bytes = bytesOf(source);
  if (!bytes) throw new UsageError(PGN_RULE);
  // A module's memory never shrinks, so a file that needs no guess stays out of it.
  const utf8 = label === undefined ? asUtf8(bytes) : undefined;
  if (utf8 !== undefined) return { text: utf8, encoding: undefined };
  const module = await moduleFor("list");
  const [text = "", encoding] = refusing(() => module.decode(bytes, label));
  return { text, encoding };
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
  const emptyLists: string[] = [];
  const args = Object.entries(options).flatMap(([name, values]: [string, unknown]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    const isFileOfText = typeof values === "string" && TEXT_FILES.includes(name);
    const bytes = isFileOfText ? new TextEncoder().encode(values) : bytesOf(values);
    if (Array.isArray(values) && values.length === 0) emptyLists.push(name);
    if (bytes) files.set(name, bytes);
    return [bytes ? name : values]
      .flat()
      .filter((value) => value !== undefined && value !== null && value !== false)
      .map((value) => (value === true ? flag : `${flag}=${value}`));
  });
  return { args, files, emptyLists };
}

function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw refusal(error);
  }
}

function refusal(error: unknown): unknown {
  // Rust refuses with a plain `Error`. Anything else, such as running out of memory, is no refusal.
  if (!(error instanceof Error) || error.name !== "Error") return error;
  return new UsageError(respelt(error.message.replace(/^error: /, "")).trim());
}

/** The command line's message, with each `--option-name <VALUE>` spelt as `optionName`. */
function respelt(message: string): string {
  return message.replace(/--([a-z][a-z-]*)( <\w+>)?/g, (_, name: string) =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  );
}
