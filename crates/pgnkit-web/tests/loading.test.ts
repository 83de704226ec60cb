// What the packed package downloads, in a browser with no bundler.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import type * as Pgnkit from "pgnkit";
import { browse, INSTALLED } from "./support.js";

declare const pgnkit: typeof Pgnkit;

const { browser, url, close } = await browse(INSTALLED);
after(close);

async function importInBrowser() {
  const page = await browser.newPage();
  await page.goto(`${url}package.json`);
  const files: string[] = [];
  page.on("request", (request) => files.push(request.url().replace(url, "")));
  await page.evaluate("import('./dist/index.js').then((module) => { window.pgnkit = module })");
  const modules = () => files.filter((file) => file.includes(".wasm"));
  return { page, files, modules };
}

test("the text formats load alone in about a megabyte, and the rest when first used", async (t) => {
  const { page, files, modules } = await importInBrowser();
  const [fens, games] = await page.evaluate(() =>
    Promise.all([pgnkit.readFens("1. e4 *"), pgnkit.readGames("1. e4 *")]),
  );
  assert.match(fens.fens[0] ?? "", /4P3/);
  assert.equal(games.games[0]?.moves[0]?.fen, fens.fens[0]);
  assert.deepEqual(modules(), ["wasm/text_bg.wasm"]);

  const own = files.filter((file) => !file.startsWith("http"));
  const sizes = own.map((file) => gzipSync(readFileSync(join(INSTALLED, file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes gzipped, in ${own.length} files`);
  assert.ok(total < 1_200_000);

  await page.evaluate(() => pgnkit.convert("image", "1. e4 *").then(() => {}));
  assert.deepEqual(modules().slice(1), ["wasm/pictures_bg.wasm"]);
  await page.evaluate(() => pgnkit.convert("pdf", "1. e4 *").then(() => {}));
  assert.deepEqual(modules().slice(2), ["wasm/pdf_bg.wasm"]);
  await page.evaluate(() => pgnkit.convert("image", '[White "丁"] *').then(() => {}));
  assert.deepEqual(modules().slice(3), ["wasm/unifont_bg.wasm"]);
});

test("one module serves every option of the text formats", async () => {
  const { page, modules } = await importInBrowser();
  const pgn = '[White "Sørensen"]\n\n1. e4 c5 *\n\n[White "Anand"]\n\n1. d4 *';
  const options = { where: "opening~sicilian", white: "sorensen" };
  const found = await page.evaluate((call) => pgnkit.readFens(...call), [pgn, options] as const);
  assert.equal(found.fens.length, 1);
  assert.deepEqual(modules(), ["wasm/text_bg.wasm"]);
});

test("a failed download is tried again, from where locateWasm says", async () => {
  const { page, modules } = await importInBrowser();
  const countFrom = (folder: string) =>
    page.evaluate(async (base) => {
      pgnkit.locateWasm((file) => new URL(file, base));
      return (await pgnkit.readGames("1. e4 *")).games.length;
    }, url + folder);
  await assert.rejects(countFrom("missing/"));
  assert.equal(await countFrom("wasm/"), 1);
  assert.deepEqual([...new Set(modules())], ["missing/text_bg.wasm", "wasm/text_bg.wasm"]);
});

test("a download that breaks once costs no call", async () => {
  const { page } = await importInBrowser();
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  const { fens } = await page.evaluate(() => pgnkit.readFens("1. e4 *"));
  assert.match(fens[0] ?? "", /4P3/);
});
