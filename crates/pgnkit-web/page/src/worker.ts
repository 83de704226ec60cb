// The worker's end of `background.ts`: runs a task, and answers on the port that came with it.

import { shareModuleOf } from "pgnkit";
import { type Task, tasks } from "./tasks.ts";
import { messageOf } from "./words.ts";

shareModuleOf("image");

self.onmessage = async ({ data, ports }: MessageEvent<{ task: Task; input: never }>) => {
  const reply = (message: object) => ports[0]?.postMessage(message);
  try {
    reply({
      answer: await tasks[data.task](data.input, (progress: unknown) => reply({ progress })),
    });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};
