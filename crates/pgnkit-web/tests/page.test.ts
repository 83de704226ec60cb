// The built page, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { assertSameContent } from "./content.js";
import { BAD, program, sample, setting } from "./support.js";
import { visit } from "./visitor.js";

const annotated = sample("annotated");
const club = sample("club");

visit("the keys step through a game and its variations, and the FEN is copied", async (visitor) => {
  const { page } = visitor;
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await visitor.seesBoardAfter("1… e5");
  await visitor.clicks("Copy FEN");
  await visitor.sees("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");

  await page.locator("#review").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await visitor.seesBoardAfter("4… dxe5");
  await page.keyboard.press("End");
  await visitor.seesBoardAfter("6. Nxe5");
  await page.keyboard.press("f");
  assert.match(await page.innerText("#player-top"), /Morphy/);
});

visit("a game is found by search and chosen by keyboard", async (visitor) => {
  const { page } = visitor;
  await page.getByRole("searchbox").fill("reti 1910");
  await visitor.sees("1 of 3 games");
  await page.keyboard.press("Enter");
  await visitor.seesBoardAfter("11. Bd8#");
  await page.getByRole("searchbox").clear();
  for (const key of ["Tab", "Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
  await visitor.seesBoardAfter("23. Be7#");
});

visit("names, dates, signs and comments are read as the program reads them", async (visitor) => {
  const { page } = visitor;
  const tags = '[White "Carlsen,M"]\n[Event "Tromsø"]\n[Date "9.3.2024"]\n';
  await visitor.opens(
    "two.pgn",
    `${tags}1. e4 $142 $132 {A <em>fine</em> move [%evp 0,1]} *\n1. d4 *`,
  );
  await visitor.seesBoardAfter("1. e4");
  assert.match(await page.innerText("#moves"), /^⌓ 1\. e4 ⇆\s+A fine move\s*$/);
  assert.equal(await page.innerText("#occasion"), "2024-03-09");
  for (const typed of ["Magnus Carlsen", "tromso 2024"]) {
    await page.getByRole("searchbox").fill("nobody");
    await visitor.sees("0 of 2 games");
    await page.getByRole("searchbox").fill(typed);
    await visitor.sees("1 of 2 games");
  }
});

visit("games come by typing, pasting and dropping", async (visitor) => {
  const { page } = visitor;
  await visitor.clicks("Paste a game");
  await page.keyboard.type("1. Nf3 f5");
  await visitor.clicks("Read the games");
  await visitor.seesBoardAfter("1… f5");

  await visitor.pastes("1. d4 d5 2. c4");
  await visitor.seesBoardAfter("2. c4");

  await visitor.drops({ "dropped.pgn": "1. g3" });
  await visitor.seesBoardAfter("1. g3");
  await visitor.sees("dropped.pgn");
});

visit("each format is previewed, and downloads as the program writes it", async (visitor) => {
  await visitor.opens("annotated.pgn", annotated);
  await visitor.seesBoardAfter("7. Nd5#");
  await visitor.clicks("Previous move");
  const formats = [
    ["GIF", "gif", "gif --graph", "img"],
    ["Picture", "png", "image --ply 12 --graph", "img"],
    ["PDF", "pdf", "pdf", "canvas"],
    ["PGN", "pgn", "pgn", "pre:has-text('[White ')"],
    ["HTML", "html", "html", "iframe"],
    ["EPUB", "epub", "epub", "iframe"],
    ["DOCX", "docx", "docx", "iframe"],
    ["JSON", "json", "json --pretty", "pre:has-text('startFen')"],
    ["FEN", "fen", "fen --ply all", "pre:text-matches('^rnbqkbnr')"],
  ] as const;
  for (const [tab, extension, args, preview] of formats) {
    await visitor.chooses(tab);
    await visitor.page.locator(`#preview ${preview}`).first().waitFor();
    const { name, bytes } = await visitor.downloads();
    assert.match(name, new RegExp(`^Anna-Ben(-6-Ke7)?.${extension}$`));
    assertSameContent(bytes, program(args, annotated));
  }
});

visit("every choice in the download form gives a preview", async (visitor) => {
  const { page } = visitor;
  const previews = async (choice: string) => {
    await page.locator("#preview[aria-busy=false]").waitFor();
    assert.deepEqual(await page.locator(".refusal").allInnerTexts(), [], choice);
  };
  await visitor.opens(
    "a.pgn",
    "1. e4 {Best by test. [%eval 0.2]} e5 {[%eval 0.3]} 2. Nf3 *\n1. d4 d5 *",
  );
  await visitor.seesBoardAfter("2. Nf3");
  await visitor.clicks("Previous move");
  await page.getByText("More", { exact: true }).click();
  // Those two have the choices and the preview of HTML.
  const tabs = page.locator(".tabs label:visible", { hasNotText: /EPUB|DOCX/ });
  for (const tab of await tabs.all()) {
    await tab.click();
    // By name, since one choice may disable another.
    const names = await page
      .locator("#options select:enabled")
      .evaluateAll((selects) => selects.map((select) => select.getAttribute("name")));
    for (const name of names) {
      const select = page.locator(`select[name=${name}]:enabled`);
      for (let index = (await select.locator("option").count()) - 1; index >= 0; index--) {
        await previews(String(await select.selectOption({ index })));
      }
    }
    for (const box of await page.locator("#options input:enabled:not([type=text])").all()) {
      await box.click();
      await previews(`${await box.getAttribute("name")} ${await box.inputValue()}`);
    }
  }
});

visit("the games that a search found download together", async (visitor) => {
  await visitor.opens("club.pgn", club);
  await visitor.seesBoardAfter("4. Qxf7#");
  await visitor.page.getByRole("searchbox").fill("zoe");
  await visitor.chooses("PGN");
  await visitor.page.selectOption("#scope", { label: "The 2 games found" });
  const { name, bytes } = await visitor.downloads();
  assert.deepEqual(
    [name, `${bytes}`],
    ["club-2-found.pgn", `${program("pgn --player zoe", club)}`],
  );
});

visit("a fault is shown at its line, and can be mended there", async (visitor) => {
  const { page } = visitor;
  await visitor.opens("bad.pgn", BAD);
  await visitor.sees("Line 4, column 13");
  assert.equal(await page.innerText("#faults mark"), "Ke3");
  await visitor.clicks("Show the game");
  await visitor.seesBoardAfter("1… e5");
  await visitor.clicks("Edit this line");
  await page.locator("#editor[open]").waitFor();
  await page.keyboard.type("Ke2");
  await visitor.clicks("Read the games");
  await page.locator("#faults").waitFor({ state: "hidden" });
  await page.locator("#game-list").getByText("Ben").click();
  await visitor.seesBoardAfter("2. Ke2");
});

visit("moves in another language are read at a click", async (visitor) => {
  await visitor.opens("partie.pgn", "1. e4 e5 2. Sf3 Sc6 3. Lb5 *");
  await visitor.clicks("Read them that way");
  await visitor.seesBoardAfter("3. Bb5");
});

visit("games are found by opening and by position, and duplicates are dropped", async (visitor) => {
  const { page } = visitor;
  await visitor.opens(
    "a.pgn",
    "1. d4 Nf6 2. c4 *\n1. c4 Nf6 2. d4 *\n1. e4 c5 *\n1. e4 c5 *\n1. e4 c5 2. c3 *",
  );
  await visitor.seesBoardAfter("2. c4");
  await visitor.clicks("Filter");
  await page.getByLabel("With this position").check();
  await visitor.sees("2 of 5 games");
  await page.getByLabel("With this position").uncheck();
  await page.getByLabel("Opening", { exact: true }).fill("sicilian");
  await visitor.sees("3 of 5 games");
  await page.getByLabel("No duplicates").check();
  await visitor.sees("2 of 5 games");
  await page.getByLabel("Opening", { exact: true }).fill("B22");
  await visitor.sees("1 of 5 games");
  await page.getByLabel("Opening", { exact: true }).fill("Najdorf");
  await visitor.sees("0 of 5 games");
  await page.getByLabel("Opening", { exact: true }).fill("Sicilian Alapin");
  await visitor.sees("1 of 5 games");
});

visit("a game that gives the usual start as its FEN is no puzzle", async (visitor) => {
  const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  await visitor.opens("a.pgn", `[SetUp "1"]\n[FEN "${start}"]\n1. e4 e6 *`);
  await visitor.seesBoardAfter("1… e6");
});

for (const [width, height, ...more] of [
  [390, 664],
  [844, 390, "#notation"],
  [1100, 700, "#notation", "#games", "#download"],
] as const) {
  visit(
    `at ${width} by ${height} the board, the buttons and the move fit together`,
    async (visitor) => {
      await visitor.page.locator("#viewer").evaluate((viewer) => viewer.scrollIntoView());
      for (const part of ["#board", "#forward", "#current-move", ...more]) {
        assert.ok(await visitor.hasInSight(part), part);
      }
      assert.ok((await visitor.widthOf("#board")) > 360);
      assert.equal(await visitor.page.innerText("#current-move"), "17. Rd8#");
    },
    { viewport: { width, height } },
  );
}

visit("the current move stays in sight when the window shrinks", async (visitor) => {
  await visitor.page.setViewportSize({ width: 667, height: 375 });
  await visitor.page.waitForFunction(() => document.getElementById("moves")?.scrollTop);
  assert.ok(await visitor.hasInSight("[aria-current]", "#moves"));
  await visitor.clicks("Nxb8");
  await visitor.seesBoardAfter("16… Nxb8");
});

visit("the board gives way to a fault, so that the buttons stay in sight", async (visitor) => {
  await visitor.opens("bad.pgn", BAD);
  await visitor.seesBoardAfter("1. d4");
  for (const part of ["#faults", "#forward", "#download"]) {
    assert.ok(await visitor.hasInSight(part), part);
  }
});

visit(
  "in a low window the download button and its note stay in sight with More open",
  async (visitor) => {
    await visitor.page.getByLabel("Speed").selectOption("real");
    await visitor.page.locator("#preview-note .warning").waitFor();
    await visitor.page.getByText("More", { exact: true }).click();
    assert.ok(await visitor.hasInSight("#download", "#export"));
    await visitor.downloads();
    assert.ok(await visitor.hasInSight("#download-note", "#export"));
  },
  { viewport: { width: 1100, height: 700 } },
);

visit("a fault in a variation leaves the game its result", async (visitor) => {
  await visitor.opens("a.pgn", "1. e4 e5 (1... c5 2. Ke3) 2. Nf3 1-0");
  await visitor.seesBoardAfter("2. Nf3");
  assert.match(await visitor.page.innerText("#moves"), /could not be read\.\s+2\. Nf3\s+1–0$/);
});

visit("text from a game is never markup", async (visitor) => {
  const text = "<kbd id=planted>key</kbd>";
  const tags = ["Event", "White", "WhiteTitle", "WhiteElo"].map((tag) => `[${tag} "${text}"]\n`);
  await visitor.opens(text, `${tags.join("")}1. e4 {${text}} e5 2. Ke3 *`);
  await visitor.seesBoardAfter("1… e5");
  await visitor.chooses("PGN");
  await visitor.page.locator("#preview pre").waitFor();
  for (const part of ["#game-list", "#player-bottom", "#moves", "#faults", "#preview"]) {
    assert.ok((await visitor.page.innerText(part)).includes(text), part);
  }
  assert.equal(await visitor.page.locator("#planted").count(), 0);
});

visit("a 10 MB file shows progress, and a long download can be cancelled", async (visitor) => {
  const { page } = visitor;
  const last = '[White "Needle"]\n1. h4 *';
  const progress = page.waitForFunction(() => {
    const bar = document.querySelector<HTMLProgressElement>("#loading-bar");
    return bar?.checkVisibility() && bar.value > 0;
  });
  await visitor.opens("large.pgn", `${annotated}\n`.repeat(10_500) + last);
  await progress;
  await visitor.sees("10,501 games");
  assert.ok((await page.locator("#game-list label").count()) < 200);

  await visitor.chooses("PDF");
  await page.selectOption("#scope", "listed");
  await visitor.clicks("Download PDF");
  await page.getByRole("searchbox").fill("needle");
  await page.keyboard.press("Enter");
  await visitor.seesBoardAfter("1. h4");
  await visitor.clicks("Cancel");
  assert.match(`${(await visitor.downloads()).bytes}`, /^%PDF/);
});

visit(
  "nothing is wider than a small phone, however long a name",
  async (visitor) => {
    const long = "Wolfeschlegelstein".repeat(20);
    await visitor.opens(`${long}.pgn`, `[Event "${long}"]\n[White "${long}"]\n1. e4 {${long}} Ke3`);
    await visitor.seesBoardAfter("1. e4");
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  { viewport: { width: 320, height: 900 } },
);

visit("the first screen loads at most 3.2 MB", async ({ page }) => {
  const context = page.context();
  const [fresh, files] = [await context.newPage(), new Set<string>()];
  context.on("request", (request) => files.add(request.url()));
  await fresh.goto(page.url());
  await fresh.locator("#preview img").waitFor();
  const own = [...files].filter((url) => url.startsWith(page.url()));
  const paths = own.map((url) => url.replace(page.url(), "") || "index.html");
  assert.ok(paths.some((path) => path.includes("pictures_bg")));
  assert.ok(!paths.some((path) => path.includes("stockfish")));
  const sizes = paths.map(
    (path) => gzipSync(readFileSync(join(setting("PGNKIT_PAGE"), path))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 3_200_000, `${total} bytes gzipped`);
});
