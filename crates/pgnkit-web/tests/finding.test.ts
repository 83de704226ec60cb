// The page finds the games that were meant, and downloads those.

import assert from "node:assert/strict";
import { assertSameContent } from "./content.js";
import { program } from "./support.js";
import { type Visitor, visit } from "./visitor.js";

const game = (white: string, black: string, date: string, moves: string) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\n${moves}\n\n`;
const GAMES =
  game("Carlsen,M", "Anand,V", "2019.03.02", "1. e4 c5 2. Nc3 Nc6 3. g3 1-0") +
  game("Anand,V", "Carlsen,M", "2011.01.15", "1. c4 e5 2. Nc3 Nc6 3. g3 g6 4. Bg2 Bg7 1/2-1/2") +
  game("Carlsen,H", "Vachier-Lagrave,M", "2019.05.05", "1. e4 c6 2. d4 0-1") +
  game("Berg, Anna", "Holm, Ben", "2020.??.??", "1. e4 c5 2. Nf3 e6 3. d4 cxd4 4. Nxd4 a6 *");

async function opens(visitor: Visitor) {
  await visitor.opens("a.pgn", GAMES);
  await visitor.seesBoardAfter("3. g3");
}

async function seesGames({ page }: Visitor, numbers: string) {
  await page.waitForFunction((wanted) => {
    const shown = document.querySelectorAll("#game-list .number");
    return Array.from(shown, (number) => number.textContent).join(" ") === wanted;
  }, numbers);
}

visit("a search may hold a result, a whole name, a year and two players", async (visitor) => {
  await opens(visitor);
  for (const [typed, numbers] of [
    ["1-0", "#1"],
    ["½–½", "#2"],
    ["Magnus Carlsen 2019", "#1"],
    ["Carlsen-Anand", "#1 #2"],
    ["Vachier-Lagrave 0-1", "#3"],
    ["Vishy Anand vs Magnus Carlsen 1/2-1/2", "#2"],
    ["2019-05", "#3"],
  ] as const) {
    await visitor.page.getByRole("searchbox").fill(typed);
    await seesGames(visitor, numbers);
  }
});

visit("an opening is found by whole words, and is named in the list", async (visitor) => {
  await opens(visitor);
  await visitor.clicks("Filter");
  for (const [typed, numbers] of [
    ["Closed Sicilian", "#1"],
    ["Ka", ""],
    ["Kan B41", "#4"],
    ["Caro-Kann", "#3"],
    ["Kan", "#4"],
  ] as const) {
    await visitor.page.getByLabel("Opening", { exact: true }).fill(typed);
    await seesGames(visitor, numbers);
  }
  assert.match(await visitor.page.innerText("#game-list"), /Kan Variation/);
});

visit("the filter by position says which one it keeps to", async (visitor) => {
  await opens(visitor);
  await visitor.clicks("Filter");
  await visitor.page.getByLabel("With this position").check();
  await visitor.clicks("Previous move");
  await visitor.seesBoardAfter("2… Nc6");
  assert.match(await visitor.page.innerText("#filters"), /With this position\s+after 3\. g3/);
});

visit("a download just after a search or a filter is of what that finds", async (visitor) => {
  const { page } = visitor;
  const hastily = (id: string, text: string) =>
    visitor.downloads(() =>
      page.locator(id).evaluate((box: HTMLInputElement, value) => {
        Object.assign(box, { value }).dispatchEvent(new Event("input"));
        document.getElementById("download")?.click();
      }, text),
    );
  await opens(visitor);
  await visitor.chooses("PGN");
  assert.equal(`${(await hastily("#search", "Holm")).bytes}`, `${program("pgn --game 4", GAMES)}`);
  await page.getByRole("searchbox").fill("");
  await page.selectOption("#scope", "listed");
  const { bytes } = await hastily("#opening", "sicilian");
  assert.equal(`${bytes}`, `${program("pgn --game 1,4", GAMES)}`);
});

visit("a puzzle is the same way up as the board", async (visitor) => {
  await opens(visitor);
  await visitor.clicks("Previous move");
  await visitor.clicks("Previous move");
  await visitor.clicks("Flip the board");
  await visitor.seesBoardAfter("2. Nc3");
  await visitor.chooses("PDF");
  await visitor.page.getByLabel("Layout").selectOption("puzzles");
  const alone = program("pgn --game 1", GAMES);
  const fromBlack = program("pdf --layout puzzles --ply 3 --side black", alone);
  assert.notDeepEqual(fromBlack, program("pdf --layout puzzles --ply 3 --side white", alone));
  assertSameContent((await visitor.downloads()).bytes, fromBlack);
});
