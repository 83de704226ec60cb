// What the page downloads is what it shows, and it says what is missing. It can itself be kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { assertSameContent } from "./content.js";
import { BAD, program, programPath, sample, serve, setting } from "./support.js";
import { visit } from "./visitor.js";

const club = sample("club");

test("Chromium finds nothing in the way of installing the page as an app", async (t) => {
  const server = await serve(setting("PGNKIT_PAGE"));
  t.after(server.close);
  // Other contexts are private windows, from which nothing can be installed.
  const executablePath = programPath("CHROMIUM", ["chromium"]);
  const context = await chromium.launchPersistentContext("", { executablePath });
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(server.url);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], server.url]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);

  const { icons } = (await (await fetch(`${server.url}manifest.webmanifest`)).json()) as {
    icons: { src: string; sizes: string; type: string }[];
  };
  const pngs = icons.filter(({ type }) => type === "image/png");
  assert.deepEqual(
    pngs.map(({ sizes }) => sizes),
    ["192x192", "512x512", "512x512"],
  );
  for (const { src, sizes } of pngs) {
    const png = Buffer.from(await (await fetch(new URL(src, server.url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

visit(
  "a picture or a puzzle inside a variation is of that position, with its arrows and variations",
  async (visitor) => {
    const pgn = "1. e4 e5 (1... c5 {[%cal Gg1f3]} 2. Nf3 (2. c3 d5) d6) 2. Nc3 *";
    await visitor.opens("a.pgn", pgn);
    await visitor.clicks("1… c5");
    await visitor.seesBoardAfter("1… c5");
    await visitor.chooses("Picture");
    const picture = await visitor.downloads();
    assert.equal(picture.name, "Game-1-1-c5.png");
    assertSameContent(picture.bytes, program("image --line 1...c5 --ply 2", pgn));

    await visitor.chooses("PDF");
    await visitor.page.getByLabel("Layout").selectOption("puzzles");
    const puzzleOf = (moves: string) =>
      program("pdf --layout puzzles --ply 2", `1. e4 c5 {[%cal Gg1f3]} ${moves} *`);
    const puzzle = puzzleOf("2. Nf3 (2. c3 d5) d6");
    assert.notDeepEqual(puzzle, puzzleOf("2. Nf3 d6"));
    assertSameContent((await visitor.downloads()).bytes, puzzle);
  },
);

visit("a PDF of several games is flipped, and takes a title and a language", async (visitor) => {
  const { page } = visitor;
  await visitor.opens("club.pgn", club);
  await visitor.seesBoardAfter("4. Qxf7#");
  await visitor.chooses("PDF");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Title").fill("on");
  await page.getByLabel("Language").selectOption("de");
  await page.locator("#scope").focus();
  await page.selectOption("#scope", "listed");
  // The keys are the board's, though a drop-down has the focus.
  await page.keyboard.press("f");
  await page.keyboard.press("ArrowLeft");
  await visitor.seesBoardAfter("3… Nf6");
  const expected = program("pdf --flip --title on --lang de", club);
  assertSameContent((await visitor.downloads()).bytes, expected);
});

visit("warnings are shown, and games that are left out are named, with why", async (visitor) => {
  const { page } = visitor;
  await page.getByLabel("Speed").selectOption("real");
  await page.locator("#preview-note .warning", { hasText: /clock/ }).waitFor();
  await visitor.opens("bad.pgn", BAD);
  await visitor.seesBoardAfter("1. d4");
  await visitor.chooses("CSV");
  await page.selectOption("#scope", "listed");
  const { name, bytes } = await visitor.downloads();
  assert.deepEqual([name, `${bytes}`.trim().split("\n").length], ["bad.csv", 3]);
  await visitor.sees("Left out 1 game. #2 Ben – ?: 2. Ke3 is illegal");
});

visit("a double click downloads, and a download is of the game just chosen", async (visitor) => {
  const { page } = visitor;
  const doubled = await visitor.downloads(() => page.dblclick("#download"));
  assert.match(doubled.name, /^Paul-Morphy/);
  const hasty = await visitor.downloads(() =>
    page.evaluate(() => {
      document.querySelector<HTMLElement>("#game-list label:last-child input")?.click();
      document.getElementById("download")?.click();
    }),
  );
  assert.match(hasty.name, /^Richard-Réti/);
});

visit("a slip in the search does not change what is downloaded", async (visitor) => {
  const { page } = visitor;
  await visitor.chooses("PGN");
  await page.selectOption("#scope", "listed");
  await page.getByRole("searchbox").fill("gambitt");
  await visitor.sees("The search has found no game");
  assert.ok(await page.isDisabled("#download"));
  await page.getByRole("searchbox").fill("defence");
  assert.equal((await visitor.downloads()).name, "Sample games-2-found.pgn");
});

visit("what has been previewed downloads with the network cut", async (visitor) => {
  await visitor.page.locator("#preview img").waitFor();
  await visitor.page.context().route("**/assets/**", (route) => route.abort());
  for (let times = 0; times < 2; times++) {
    assert.match(`${(await visitor.downloads()).bytes}`, /^GIF89a/);
  }
});

visit("a title does not follow to another file", async (visitor) => {
  const { page } = visitor;
  await visitor.chooses("PDF");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Title").fill("Old masters");
  await page.getByText("More", { exact: true }).click();
  await visitor.opens("club.pgn", club);
  await visitor.seesBoardAfter("4. Qxf7#");
  assertSameContent((await visitor.downloads()).bytes, program("pdf --game 1", club));
});

visit("a PGN with no comments keeps its clocks, unless their box is ticked", async (visitor) => {
  await visitor.opens("a.pgn", "1. e4 {Best by test. [%clk 0:03:00]} e5 {Solid.} *");
  await visitor.seesBoardAfter("1… e5");
  await visitor.chooses("PGN");
  await visitor.page.getByLabel("No comments").check();
  assert.match(`${(await visitor.downloads()).bytes}`, /\n1\. e4 \{\[%clk 0:03:00]} 1\.\.\. e5 \*/);
  await visitor.page.getByLabel("No clocks").check();
  assert.match(`${(await visitor.downloads()).bytes}`, /\n1\. e4 e5 \*/);
});

for (const [locale, row, clock] of [
  ["en-GB", '1,"Blitz; final",,"Réti, R",,,,1–0,', ",12.5,"],
  ["de-DE", '1;"Blitz; final";;"Réti, R";;;;1–0;', ";12,5;"],
] as const) {
  visit(
    `a CSV is spelt as Excel takes it in ${locale}, and opens again`,
    async (visitor) => {
      const { page } = visitor;
      const pgn = '[Event "Blitz; final"]\n[White "Réti, R"]\n1. Nf3 {[%clk 0:00:12.5]} 1-0';
      await visitor.opens("a.pgn", pgn);
      await visitor.seesBoardAfter("1. Nf3");
      await visitor.chooses("CSV");
      const { bytes } = await visitor.downloads();
      assert.match(`${bytes}`, /^\uFEFFgame/);
      assert.equal(`${bytes}`.split("\n")[1]?.slice(0, row.length), row);
      await page.getByLabel("A row for").selectOption("Each position");
      assert.ok(`${(await visitor.downloads()).bytes}`.includes(clock));
      await page.getByLabel("For Excel").uncheck();
      const plain = program(
        "fen --ply all --columns game,ply,san,fen,clock,eval,mate,judgement",
        pgn,
      );
      assert.equal(`${(await visitor.downloads()).bytes}`, `${plain}`);

      await visitor.opens("back.csv", bytes);
      await visitor.sees("back.csv");
      await visitor.seesRows("#game-list label > :is(.title, .result)", ["Réti, R – ?", "1–0"]);
    },
    { locale },
  );
}

visit(
  "a book of all the games is previewed, and is the program's in each format",
  async (visitor) => {
    const { page } = visitor;
    await visitor.opens("club.pgn", club);
    await visitor.seesBoardAfter("4. Qxf7#");
    await visitor.chooses("HTML");
    await page.selectOption("#scope", "listed");
    await page.getByLabel("Set as").selectOption("Repertoire");
    await page.getByText("More", { exact: true }).click();
    await page.getByLabel("Title").fill("Autumn");
    for (const format of ["html", "epub", "docx"]) {
      await visitor.chooses(format.toUpperCase());
      await page.frameLocator("#preview iframe").getByRole("heading", { name: "Autumn" }).waitFor();
      const { name, bytes } = await visitor.downloads();
      assert.equal(name, `club.${format}`);
      assertSameContent(bytes, program(`${format} --layout repertoire --title Autumn`, club));
    }
  },
);

visit(
  "after one visit the page works with no network, and has kept only its own files",
  async (visitor) => {
    const { page } = visitor;
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page.context().setOffline(true);
    await page.reload();
    await visitor.opens("club.pgn", club);
    await visitor.seesBoardAfter("4. Qxf7#");
    await visitor.chooses("PDF");
    await page.locator("#preview canvas").waitFor();
    assert.match(`${(await visitor.downloads()).bytes}`, /^%PDF/);
    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).join());
      return (await cache.keys()).map(({ url }) => url.replace(location.href, ""));
    });
    assert.deepEqual(kept.filter((file) => !file.startsWith("assets/")).sort(), [
      "",
      "icon-192.png",
      "icon.svg",
      "manifest.webmanifest",
    ]);
    const modules = kept.flatMap((file) => /(\w+)_bg-.*\.wasm$/.exec(file)?.[1] ?? []);
    assert.deepEqual(modules.sort(), ["pdf", "pictures", "unifont"]);
  },
  { serviceWorkers: "allow" },
);
