// Loads each WebAssembly module when it is first needed.

import type { Formats } from "../types/options.js";
import type { Module, Unifont } from "./exports.js";

export type Job = keyof Formats | "list";
type Name = keyof typeof MODULES;
type Home = Exclude<Name, "unifont">;

// Bundlers find the files by these literal `import()` and `new URL()` expressions.
const MODULES = {
  text: {
    glue: () => import("../wasm/text.js"),
    url: () => new URL("../wasm/text_bg.wasm", import.meta.url),
  },
  pictures: {
    glue: () => import("../wasm/pictures.js"),
    url: () => new URL("../wasm/pictures_bg.wasm", import.meta.url),
  },
  pdf: {
    glue: () => import("../wasm/pdf.js"),
    url: () => new URL("../wasm/pdf_bg.wasm", import.meta.url),
  },
  unifont: {
    glue: () => import("../wasm/unifont.js"),
    url: () => new URL("../wasm/unifont_bg.wasm", import.meta.url),
  },
};

const HOMES: Record<Job, Home> = {
  list: "text",
  fen: "text",
  json: "text",
  pgn: "text",
  stats: "text",
  tree: "text",
  gif: "pictures",
  image: "pictures",
  pdf: "pdf",
  html: "pdf",
  epub: "pdf",
  docx: "pdf",
};

const loaded = new Map<Name, Promise<unknown>>();
let shared: Home | undefined;
let locate: ((file: string) => URL) | undefined;

/**
 * Says where the `.wasm` files of `pgnkit/wasm/` are, for a bundler that does not copy them.
 * Call it before anything else.
 */
export function locateWasm(url: (file: string) => URL): void {
  locate = url;
}

/**
 * Makes the module of this format serve the text formats too. A program that will load it anyway
 * then downloads no other.
 */
export function shareModuleOf(format: "gif" | "image" | "pdf"): void {
  shared = HOMES[format];
}

export function isJob(name: string): boolean {
  return Object.hasOwn(HOMES, name);
}

/** The larger modules have all of `text`, and only they read workbooks. */
export function moduleFor(job: Job, isWorkbook = false): Promise<Module> {
  const name = HOMES[job] === "text" ? (shared ?? (isWorkbook ? "pictures" : "text")) : HOMES[job];
  return loadOnce(name) as Promise<Module>;
}

export function loadUnifont(): Promise<Unifont> {
  return loadOnce("unifont") as Promise<Unifont>;
}

function loadOnce(name: Name): Promise<unknown> {
  let module = loaded.get(name);
  if (!module) {
    // In a private window, Chromium fails the second of two threads that share a large download.
    module = load(name, "default").catch(() => load(name, "no-store"));
    loaded.set(name, module);
    // A download that failed is tried again by the next call.
    module.catch(() => loaded.delete(name));
  }
  return module;
}

async function load(name: Name, cache: RequestCache): Promise<Module | Unifont> {
  const url = locate?.(`${name}_bg.wasm`) ?? MODULES[name].url();
  const [glue, wasm] = await Promise.all([MODULES[name].glue(), open(url, cache)]);
  await glue.default({ module_or_path: wasm });
  return glue;
}

interface NodeGlobals {
  process?: {
    getBuiltinModule?(id: "fs/promises"): { readFile(url: URL): Promise<BufferSource> };
  };
}

/** Node cannot fetch a file, and an `import` of its `fs` would trouble a bundler. */
function open(url: URL, cache: RequestCache): Promise<Response | BufferSource> {
  const fs = (globalThis as NodeGlobals).process?.getBuiltinModule?.("fs/promises");
  return fs && url.protocol === "file:" ? fs.readFile(url) : fetch(url, { cache });
}
