// The page's main jobs in Firefox, which Playwright cannot drive unless it is its own build.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "puppeteer-core";
import { assertSameContent } from "./content.js";
import { analysed, SCHOLARS_MATE } from "./reference.js";
import { program, programPath, sample, serve, setting } from "./support.js";
import { PATIENCE, until } from "./visitor.js";

const FORMATS = [
  ["gif", "gif --graph", "img"],
  ["image", "image --ply 12 --graph", "img"],
  ["pdf", "pdf", "canvas"],
  ["html", "html", "iframe"],
  ["pgn", "pgn", "pre"],
  ["epub", "epub", "iframe"],
  ["json", "json --pretty", "pre"],
  ["docx", "docx", "iframe"],
  ["fen", "fen --ply all", "pre"],
] as const;

const folder = mkdtempSync(join(tmpdir(), "pgnkit-"));
const browser = await launch({
  browser: "firefox",
  executablePath: programPath("FIREFOX", ["firefox", "firefox-esr"]),
  timeout: 120_000,
  extraPrefsFirefox: {
    "browser.download.folderList": 2,
    "browser.download.dir": folder,
    "browser.download.alwaysOpenPanel": false,
    "pdfjs.disabled": true,
  },
});
const server = await serve(setting("PGNKIT_PAGE"));
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(folder, { recursive: true });
});
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
await page.setViewport({ width: 1440, height: 900 });
await page.goto(server.url);
await seesBoardAfter("17. Rd8#");

function seesBoardAfter(move: string) {
  return page.waitForSelector(`[alt="The position after ${move}"]`);
}

/** Waits for the texts of all that a selector finds, parted by spaces, to match. */
function sees(selector: string, pattern: RegExp) {
  const matches = (selector: string, pattern: string) => {
    const texts = Array.from(document.querySelectorAll(selector), (it) => it.textContent);
    return new RegExp(pattern).test(texts.join(" "));
  };
  return page.waitForFunction(matches, {}, selector, pattern.source);
}

async function opens(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  await (await page.$("input#file"))?.uploadFile(join(folder, name));
}

async function downloads(tab: string, preview: string): Promise<Buffer> {
  await page.click(`label:has([name=format][value=${tab}])`);
  await page.waitForSelector(`#preview[aria-busy=false] ${preview}`);
  await page.click("#download");
  await sees("#download-note", new RegExp(`^Saved \\S+\\.${tab === "image" ? "png" : tab},`));
  const note = await page.$eval("#download-note", (it) => it.textContent);
  const name = /^Saved (\S+),/.exec(note ?? "")?.[1] ?? "";
  const isWhole = () =>
    readdirSync(folder).includes(name) && readFileSync(join(folder, name)).length > 0;
  await until(isWhole);
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return bytes;
}

test("in Firefox a file opens, steps, previews and downloads in each format", async () => {
  const annotated = sample("annotated");
  assert.ok((await page.$eval("#board", (board) => board.clientWidth)) > 500);
  await opens("annotated.pgn", annotated);
  await seesBoardAfter("7. Nd5#");
  await page.keyboard.press("ArrowLeft");
  await page.waitForSelector('#forward[aria-disabled="false"]');
  for (const [tab, args, preview] of FORMATS) {
    assertSameContent(await downloads(tab, preview), program(args, annotated));
  }
  assert.match(`${await downloads("csv", "pre")}`, /^\uFEFFgame,.*\n1,.*,Anna,Ben,.*,1–0,/);
});

test("in Firefox a game is reviewed, and a click goes to its blunder", async () => {
  await opens("mate.pgn", SCHOLARS_MATE);
  await seesBoardAfter("4. Qxf7#");
  await page.click("#review");
  await page.waitForSelector("#review[hidden]");
  await page.click("#mistake-list button:has(.blunder)");
  await seesBoardAfter("3… Nf6");
  assert.equal(`${await downloads("pgn", "pre")}`, await analysed(SCHOLARS_MATE));
});

test("in Firefox games are sorted, searched, and counted from a position", async () => {
  const games = ["Cy e4 1-0", "Ben d4 0-1", "Anna e4 1/2-1/2"].map((it) =>
    it.replace(/(\w+) /, '[White "$1"] 1. '),
  );
  await opens("three.pgn.gz", gzipSync(games.join("\n\n")));
  await seesBoardAfter("1. e4");
  await page.select("#sort", "White,Black");
  await sees("#game-list .number", /^#3 #2 #1$/);
  await page.click("#to-start");
  await page.click("#show-played");
  await sees("#played-list button > :not(.outcomes)", /^e4 2 75% d4 1 0%$/);
  await page.click("#played-list button:last-child");
  await seesBoardAfter("1. d4");
  await page.type("#search", "½–½");
  await sees("#game-list .number", /^#3$/);
  assert.match(await page.$eval("#game-count", (it) => it.textContent), /^1 of 3/);
});

test("in Firefox a damaged archive is refused, and the open games stay", async () => {
  const before = await page.$eval("#source-name", (it) => it.textContent);
  const gzip = gzipSync(sample("club"), { level: 0 });
  gzip.write("D", gzip.lastIndexOf("Event"));
  await opens("damaged.pgn.gz", gzip);
  await sees("#trouble", /could not be unpacked/);
  assert.equal(await page.$eval("#source-name", (it) => it.textContent), before);
});
