// Feeds a run its input and collects its output. Rust calls these methods: see `src/port.rs`.

import type { GameFile, RunOptions } from "./results.js";

type FileInParts = Pick<GameFile, "game" | "ply" | "tags"> & { chunks: Uint8Array[] };

export class Port {
  /** The output, or with a file for each game, the latest file's. */
  chunks: Uint8Array[] = [];
  readonly files: FileInParts[] = [];
  /** What `onProgress` threw. */
  stop: { reason: unknown } | undefined;
  /** Whether the run drew a letter from Unifont before that was loaded. */
  lacksUnifont = false;
  private offset = 0;

  constructor(
    private readonly input: Uint8Array,
    private readonly given: ReadonlyMap<string, Uint8Array>,
    private readonly onProgress: RunOptions["onProgress"],
    private readonly unifont: ((codePoint: number) => Uint8Array) | undefined,
  ) {}

  read(buffer: Uint8Array): number {
    if (this.lacksUnifont) throw new Error("this run will be made again");
    const part = this.input.subarray(this.offset, this.offset + buffer.length);
    buffer.set(part);
    this.offset += part.length;
    try {
      if (part.length > 0) this.onProgress?.(this.offset, this.input.length);
    } catch (reason) {
      this.stop = { reason };
      throw reason;
    }
    return part.length;
  }

  /** The bytes that an option such as `font` was given. */
  givenFile(name: string): Uint8Array | undefined {
    return this.given.get(name);
  }

  bitmap(codePoint: number): Uint8Array | undefined {
    this.lacksUnifont = !this.unifont;
    return this.unifont?.(codePoint);
  }

  write(bytes: Uint8Array): void {
    // `bytes` is a view of the module's memory, which is about to be reused.
    this.chunks.push(bytes.slice());
  }

  startFile(game: number, ply: number | undefined, tags: string): void {
    this.chunks = [];
    const pairs = JSON.parse(tags) as [string, string][];
    this.files.push({ game, ply, tags: Object.fromEntries(pairs), chunks: this.chunks });
  }
}
