// Stockfish in a worker of its own, with a memory of what it has answered.

import type { Engine } from "pgnkit";

/** Settles once the engine answers, so that a slow download is not taken for a hung engine. */
export function startStockfish(script: string): Promise<Engine> {
  const worker = new Worker(script);
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("Stockfish did not load. It needs the network the first time"));
    };
    worker.onmessage = ({ data }) => data === "readyok" && resolve(remembering(worker));
    worker.postMessage("isready");
  });
}

/**
 * pgnkit has each position searched from a cleared hash, so the same question always has the same
 * answer. The lines of a question wait here until its `go` shows whether it is a new one.
 */
function remembering(worker: Worker): Engine {
  const answers = new Map<string, string[]>();
  const question: string[] = [];
  let answer: string[] = [];
  let hear: (line: string) => void;
  worker.onmessage = ({ data }: MessageEvent<string>) => {
    answer.push(data);
    hear(data);
  };
  const ask = (lines: string[]) => {
    const known = answers.get(lines.join());
    if (known) return known.forEach(hear);
    answer = [];
    answers.set(lines.join(), answer);
    for (const line of lines) worker.postMessage(line);
  };
  return {
    listen(listener) {
      hear = listener;
    },
    send(line) {
      if (line === "isready") hear("readyok");
      else if (line === "uci") ask([line]);
      else if (line.startsWith("go ")) ask([...question.splice(0), line]);
      else if (/^(ucinewgame|position)/.test(line)) question.push(line);
      else worker.postMessage(line);
    },
  };
}
