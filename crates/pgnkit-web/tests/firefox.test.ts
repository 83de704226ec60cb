// The page's main jobs in Firefox, which Playwright cannot drive unless it is its own build.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { assertSameContent } from "./content.js";
import { program, programPath, sample, serve, setting } from "./support.js";

const FORMATS = [
  ["gif", "gif", "img"],
  ["image", "image --ply 12", "img"],
  ["pdf", "pdf", "canvas"],
  ["pgn", "pgn", "pre"],
  ["json", "json --pretty", "pre"],
  ["fen", "fen --ply all", "pre"],
  [
    "csv",
    "fen --columns game,Event,date,White,Black,WhiteElo,BlackElo,result,eco,opening,plies,moves",
    "pre",
  ],
] as const;

test("in Firefox a file opens, steps, previews and downloads in each format", async (t) => {
  const [annotated, folder] = [sample("annotated"), mkdtempSync(join(tmpdir(), "pgnkit-"))];
  const server = await serve(setting("PGNKIT_PAGE"));
  t.after(server.close);
  const browser = await launch({
    browser: "firefox",
    executablePath: programPath("FIREFOX", ["firefox", "firefox-esr"]),
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "pdfjs.disabled": true,
    },
  });
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1440, height: 900 });
  const boardAfter = (move: string) => page.waitForSelector(`[alt="The position after ${move}"]`);

  await page.goto(server.url);
  await boardAfter("17. Rd8#");
  assert.ok((await page.$eval("#board", (board) => board.clientWidth)) > 500);
  writeFileSync(join(folder, "in.pgn"), annotated);
  await (await page.$("input#file"))?.uploadFile(join(folder, "in.pgn"));
  await boardAfter("7. Nd5#");
  await page.keyboard.press("ArrowLeft");
  await page.waitForSelector('#forward[aria-disabled="false"]');

  for (const [tab, args, preview] of FORMATS) {
    await page.click(`label:has([value=${tab}])`);
    await page.waitForSelector(`#preview[aria-busy=false] ${preview}`);
    await page.click("#download");
    const saved = await page.waitForFunction(
      (ending) =>
        /^Saved (\S+),/
          .exec(document.getElementById("download-note")?.textContent ?? "")?.[1]
          ?.match(`.*${ending}$`)?.[0],
      {},
      tab === "image" ? "png" : tab,
    );
    const name = String(await saved.jsonValue());
    const isWhole = () =>
      readdirSync(folder).includes(name) && readFileSync(join(folder, name)).length > 0;
    for (let tries = 0; !isWhole(); tries++) {
      assert.ok(tries < 600, `${name} was not saved`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    assertSameContent(readFileSync(join(folder, name)), program(args, annotated));
  }
});
