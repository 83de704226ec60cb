// A game is reviewed on the page, by an engine that is fetched only then.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertSameContent } from "./content.js";
import { analysed, SCHOLARS_MATE } from "./reference.js";
import { program, sample, setting } from "./support.js";
import { until, visit } from "./visitor.js";

const reference = await analysed(SCHOLARS_MATE);
const LONG = `1. e4 e5 2. Qh5 Nf6 3. Nc3 Nxh5 ${"Nf3 Nc6 Ng1 Nb8 ".repeat(80)}*\n`;

visit(
  "a review shows the analysis of the whole game, and a click goes to a move",
  async (visitor) => {
    const { page } = visitor;
    await visitor.opens("a.pgn", SCHOLARS_MATE);
    await visitor.clicks("2. Qh5");
    await visitor.clicks("Flip the board");
    assert.ok(await page.isHidden("#evaluation"));
    await visitor.reviews();
    assert.match(await page.innerText("#current-move"), /^2\. Qh5/);
    assert.match(await page.innerText("#player-top"), /Anna/);

    const accuracy = `${program("fen --no-header --columns whiteaccuracy,blackaccuracy", reference)}`;
    await visitor.seesRows(
      "#evaluation strong",
      accuracy
        .trim()
        .split(",")
        .map((it) => `${Number(it).toFixed(1)}%`),
    );
    assert.match(await page.innerText("#mistake-counts"), /Black\s+0\s+0\s+1/);
    await page.getByRole("button", { name: /^3… Nf6 Blunder \S+ was better$/ }).click();
    await visitor.seesBoardAfter("3… Nf6");
    assert.equal(await page.innerText("#score"), "#1");
    await page
      .locator("#graph")
      .click({ position: { x: (await visitor.widthOf("#graph")) / 7, y: 20 } });
    await visitor.seesBoardAfter("1. e4");
    await visitor.clicks("Moves");
    assert.match(await page.innerText("#moves"), /Early\..*Nf6\?\?\s+3… /s);
  },
);

visit("every download has the review, of the game alone or among others", async (visitor) => {
  const { page } = visitor;
  const [before, after] = ["1. d4 *\n\n1. e4 e5 2. Ke3 *\n\n", "1. c4 *\n"];
  await visitor.opens("a.pgn", before + SCHOLARS_MATE + after);
  await page.locator("#game-list").getByText("Anna").click();
  await visitor.seesBoardAfter("4. Qxf7#");
  await visitor.chooses("PDF");
  await page.getByLabel("Layout").selectOption("Review");
  await visitor.sees("Press Review");
  await visitor.reviews();
  await page.locator("#preview canvas").waitFor();
  for (const [tab, args] of [
    ["PDF", "pdf --layout review"],
    ["GIF", "gif --graph"],
    ["Picture", "image --graph"],
    ["HTML", "html"],
    ["JSON", "json --pretty"],
    ["PGN", "pgn"],
  ] as const) {
    await visitor.chooses(tab);
    assertSameContent((await visitor.downloads()).bytes, program(args, reference));
  }

  await page.locator("#game-list").getByText("Game 4").click();
  await visitor.seesBoardAfter("1. c4");
  assert.ok(await page.isHidden("#evaluation"));
  await page.selectOption("#scope", "listed");
  const all = program("pgn --game 1,3,4", before + reference + after);
  assert.equal(`${(await visitor.downloads()).bytes}`, `${all}`);
  await visitor.sees("Left out 1 game. #2: 2. Ke3 is illegal");
  await visitor.chooses("CSV");
  assert.match(`${(await visitor.downloads()).bytes}`, /\n3,.*Anna.*,7,[\d.]+,[\d.]+,e4 .*\n4,/);
  await page.locator("#game-list").getByText("Anna").click();
  await page.locator("#graph .blunder").waitFor();
});

visit(
  "a review appears as it comes, while the page answers, and can be stopped",
  async (visitor) => {
    const { page } = visitor;
    await visitor.opens("a.pgn", LONG + SCHOLARS_MATE);
    await visitor.sees("2 games");
    await visitor.clicks("Start");
    await visitor.seesBoardAfter("the start");
    await visitor.clicks("Review");
    await page.getByRole("button", { name: /^3\. Nc3 Blunder/ }).click();
    await visitor.seesBoardAfter("3. Nc3");
    assert.match(await page.innerText("#evaluation"), /Reviewing.*\d%.*\d%/s);

    await page.locator("#game-list").getByText("Anna").click();
    await visitor.seesBoardAfter("4. Qxf7#");
    assert.equal(await page.innerText("#review"), "Review");
    await page.locator("#game-list").getByText("Game 1").click();
    await page.locator("#graph .blunder").first().waitFor();
    const engine = page.workers().find((worker) => worker.url().includes("stockfish"));
    assert.ok(engine);
    await Promise.all([
      new Promise((resolve) => engine.on("close", resolve)),
      visitor.clicks("Stop"),
    ]);
    assert.ok(await page.isHidden("#evaluation"));
    await visitor.chooses("PGN");
    assert.equal(`${(await visitor.downloads()).bytes}`, `${program("pgn", LONG)}`);
  },
);

visit("a game that has evaluations is judged with no engine", async (visitor) => {
  await visitor.opens("a.pgn", sample("annotated"));
  await visitor.seesRows("#evaluation strong", ["97.4%", "55.5%"]);
  await visitor.clicks("Mistakes");
  await visitor.page.getByRole("button", { name: /Bxd1 Blunder/ }).click();
  await visitor.seesBoardAfter("5… Bxd1");
  assert.ok(!visitor.page.workers().some((worker) => worker.url().includes("stockfish")));
});

visit("the review pages of a list are of the games that have evaluations", async (visitor) => {
  const pgn = `1. e4 {[%eval 0.2]} e5 *\n\n${"1. d4 *\n\n".repeat(6)}${sample("annotated")}`;
  await visitor.opens("a.pgn", pgn);
  await visitor.sees("Review it for the accuracy");
  await visitor.chooses("PDF");
  await visitor.page.getByLabel("Layout").selectOption("Review");
  await visitor.page.selectOption("#scope", "listed");
  await visitor.sees("A preview of the first 2 games");
  assertSameContent((await visitor.downloads()).bytes, program("pdf --layout review", pgn));
  await visitor.sees(/Left out 6 games\. 6 games have no evaluations[\w ]*\.$/);
});

visit(
  "on a phone a click on a mistake brings the board into sight",
  async (visitor) => {
    await visitor.opens("a.pgn", sample("annotated"));
    await visitor.clicks("Mistakes");
    await visitor.page.locator("#evaluation").evaluate((it) => it.scrollIntoView());
    await visitor.page.getByRole("button", { name: /Blunder/ }).click();
    await until(() => visitor.hasInSight("#board"));
    assert.ok(await visitor.hasInSight("#board"));
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  { viewport: { width: 320, height: 600 } },
);

visit("a variant that the engine lacks is named", async (visitor) => {
  await visitor.opens("a.pgn", '[Variant "Atomic"]\n1. e4 e5 2. Nf3 *');
  await visitor.seesBoardAfter("2. Nf3");
  await visitor.clicks("Review");
  await visitor.sees("the engine does not play Atomic");
  assert.equal(await visitor.page.innerText("#review"), "Review");
});

visit("a position with one move to mate is reviewed too", async (visitor) => {
  await visitor.opens("a.pgn", '[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n1. Rh8# 1-0');
  await visitor.seesBoardAfter("the start");
  await visitor.reviews();
  await visitor.sees("Neither side made a mistake");
  await visitor.seesRows("#evaluation strong", ["100.0%", "–"]);
});

test("the page's notices name the engine, with its licence and source", () => {
  const notices = readFileSync(join(setting("PGNKIT_PAGE"), "NOTICE.txt"), "utf8");
  assert.match(
    notices,
    /=== Stockfish.*\nLicence: GPL-3\.0\n.*\nSource: https:.*\n\n-+ Copying\.txt/,
  );
});
