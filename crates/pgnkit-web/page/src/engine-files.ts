// Where Stockfish's files are. They are fetched for the first review, and kept from then on.

import script from "stockfish/bin/stockfish-19-lite-single.js?url";
import module from "stockfish/bin/stockfish-19-lite-single.wasm?url";

export const ENGINE_SCRIPT = new URL(script, location.href).href;

/**
 * Adds them to the copy that `offline.ts` serves. Call it once they have worked, lest a host's error
 * page be kept. A browser that has no such copy, or no room, fetches them again for the next review.
 */
export function keepEngine(): void {
  const keep = async (kept: Cache) =>
    (await kept.match(module, { ignoreVary: true })) ?? kept.addAll([script, module]);
  const home = new URL("./", location.href);
  globalThis.caches
    ?.open(`pgnkit ${home}`)
    .then(keep)
    .catch(() => {});
}
