// Carries lines between a call and the caller's engines. What is said is for Rust to decide.

import { EngineError } from "./errors.js";
import type { Call, Talk } from "./exports.js";
import type { Engine, RunOptions } from "./results.js";

/** An engine, which talks with one call at a time. */
interface Line {
  engine: Engine;
  hear: ((line: string) => void) | undefined;
  /** Settles when the calls that have asked for it so far are over. */
  whenFree: Promise<unknown>;
}

const lines = new WeakMap<Engine, Line>();

/**
 * Runs `work` once no earlier call is using these engines. It is given the way to have them search
 * all that the call's last run wanted.
 */
export function withEngines<T>(
  call: Call,
  { engine = [], onSearch }: RunOptions,
  work: (search: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const own = [...new Set([engine].flat())].map(lineTo);
  const done = Promise.all(own.map(({ whenFree }) => whenFree)).then(async () => {
    const talks = own.map((line) => [line, call.talk()] as const);
    const ends: (() => void)[] = [];
    let searched = 0;
    const onHeard = () => {
      if (call.searched > searched) onSearch?.(call.searched);
      searched = call.searched;
    };
    try {
      return await work(async () => {
        await Promise.all(talks.map(([line, talk]) => converse(line, talk, onHeard, ends)));
      });
    } finally {
      for (const end of ends) end();
      for (const [, talk] of talks) talk.free();
    }
  });
  for (const line of own) line.whenFree = done.catch(() => {});
  return done;
}

function lineTo(engine: Engine): Line {
  const known = lines.get(engine);
  if (known) return known;
  const line: Line = { engine, hear: undefined, whenFree: Promise.resolve() };
  // An engine that answers from inside `send` must not be heard before all the lines are sent.
  engine.listen((text) => queueMicrotask(() => line.hear?.(text)));
  lines.set(engine, line);
  return line;
}

/** Settles when the engine has nothing left to search. `ends` gains the way to cut that short. */
function converse(line: Line, talk: Talk, onHeard: () => void, ends: (() => void)[]) {
  return new Promise<void>((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hangUp = () => {
      clearTimeout(timer);
      line.hear = undefined;
    };
    const say = (reply: () => string[] | undefined) => {
      try {
        const said = reply();
        if (!said) return;
        clearTimeout(timer);
        timer = setTimeout(() => reject(silence(talk.patience)), talk.patience);
        for (const text of said) line.engine.send(text);
        onHeard();
        if (!talk.isIdle) return;
        hangUp();
        resolve();
      } catch (reason) {
        reject(reason);
      }
    };
    line.hear = (text) => say(() => replyTo(talk, text));
    ends.push(() => {
      const isAtWork = line.hear !== undefined;
      hangUp();
      if (isAtWork) stop(line.engine);
    });
    say(() => talk.resume());
  });
}

/** The call has failed already, so an engine that takes no more lines is no news. */
function stop(engine: Engine): void {
  try {
    engine.send("stop");
  } catch {}
}

function replyTo(talk: Talk, text: string): string[] | undefined {
  try {
    return talk.hear(String(text));
  } catch (error) {
    throw new EngineError(`the engine ${error instanceof Error ? error.message : error}`);
  }
}

function silence(milliseconds: number): EngineError {
  return new EngineError(`the engine has shown no sign of work for ${milliseconds / 1000} seconds`);
}
