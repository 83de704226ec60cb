// What a call can be rejected with. Bad PGN never throws.

/** The options were wrong, or ask for what cannot be made. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The engine fell silent, or answered nonsense. */
export class EngineError extends Error {
  override name = "EngineError";
}
