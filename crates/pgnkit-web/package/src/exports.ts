// What the modules export. It is written out because the glue's own types need the DOM's, which a
// Node project may lack.

import type { Port } from "./port.js";
import type { WordingExports } from "./wording.js";

export interface Module extends WordingExports {
  Call: new (order: string) => Call;
  decode(bytes: Uint8Array, label: string | undefined): string[];
}

/** See `src/call.rs`. */
export interface Call {
  readonly needsSearches: boolean;
  readonly searched: number;
  run(port: Port): string;
  talk(): Talk;
  free(): void;
}

/** See `src/searches.rs`. */
export interface Talk {
  readonly isIdle: boolean;
  readonly patience: number;
  resume(): string[];
  hear(line: string): string[] | undefined;
  free(): void;
}

export interface Unifont {
  bitmap(codePoint: number): Uint8Array;
}
