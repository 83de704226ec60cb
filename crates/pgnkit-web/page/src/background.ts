// Runs tasks in a worker, so that the page never waits for one.

import type { Answer, Input, Progress, Reply, Task } from "./tasks.ts";

/** What a task is rejected with when its worker is stopped. */
export class Stopped extends Error {}

export class Background {
  private worker: Worker | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  run<T extends Task>(task: T, input: Input<T>, onProgress?: (progress: Progress<T>) => void) {
    this.worker ??= this.start();
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage({ task, input }, [port2]);
    return new Promise<Answer<T>>((resolve, reject) => {
      this.waiting.add(reject);
      port1.onmessage = ({ data }: MessageEvent<Reply<T>>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        this.waiting.delete(reject);
        if ("answer" in data) resolve(data.answer);
        else reject(new Error(data.error));
      };
    }).finally(() => port1.close());
  }

  /** Abandons every task, and frees the worker's memory. The next task starts a new one. */
  stop(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop(new Error("part of the page did not load: reload it"));
    return worker;
  }
}

/**
 * Wraps slow work so that calls never pile up: those made while it runs become one more run, with
 * the last argument. A held arrow key then skips positions instead of lagging.
 */
export function latestOnly<T>(
  work: (argument: T) => Promise<void>,
): (argument: T) => Promise<void> {
  let latest = 0;
  let queue = Promise.resolve();
  return (argument) => {
    const turn = ++latest;
    const runIfLatest = () => (turn === latest ? work(argument) : undefined);
    queue = queue.then(runIfLatest, runIfLatest);
    return queue;
  };
}
