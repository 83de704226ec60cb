// Runs the manual's examples. A comment after `console.log(…);` is what it must print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { programPath } from "./support.js";

process.env.STOCKFISH = programPath("STOCKFISH", ["stockfish"]);

const root = new URL("../../../../", import.meta.url);
// Below `tests`, "pgnkit" is the packed package.
const cwd = new URL("./manual/", import.meta.url);
cpSync(new URL("testdata", root), new URL("testdata", cwd), { recursive: true });

for (const page of ["docs/web.md", "crates/pgnkit-web/package/README.md"]) {
  test(`the examples in ${page} print what they say`, () => {
    const examples = [...readFileSync(new URL(page, root), "utf8").matchAll(/```js\n(.*?)```/gs)];
    assert.ok(examples.length > 0);
    for (const [, input = ""] of examples) {
      const expected = [...input.matchAll(/^console\.log.*; \/\/ (.*\n)/gm)].map(
        ([, line]) => line,
      );
      const printed = execFileSync(process.execPath, ["--input-type=module"], { input, cwd });
      assert.equal(printed.toString(), expected.join(""));
    }
  });
}
