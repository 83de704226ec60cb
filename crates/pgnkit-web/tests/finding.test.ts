// The page finds the games that were meant, and downloads those.

import assert from "node:assert/strict";
import { assertSameContent } from "./content.js";
import { program } from "./support.js";
import { type Visitor, visit } from "./visitor.js";

const game = (white: string, black: string, date: string, moves: string) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\n${moves}\n\n`;
const NAJDORF = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6";
const GAMES =
  game("Carlsen,M", "Anand,V", "2019.03.02", "1. e4 c5 2. Nc3 Nc6 3. g3 1-0") +
  game("Anand,V", "Carlsen,M", "2011.01.15", "1. c4 e5 2. Nc3 Nc6 3. g3 g6 4. Bg2 Bg7 1/2-1/2") +
  game("Carlsen,H", "Vachier-Lagrave,M", "2019.05.05", "1. e4 c6 2. d4 0-1") +
  game("Berg, Anna", "Holm, Ben", "2020.??.??", "1. e4 c5 2. Nf3 e6 3. d4 cxd4 4. Nxd4 a6 *") +
  game("Åberg, Cy", "Berg, Anna", "????.??.??", `${NAJDORF} *`);

async function opens(visitor: Visitor) {
  await visitor.opens("a.pgn", GAMES);
  await visitor.seesBoardAfter("3. g3");
}

function seesGames(visitor: Visitor, numbers: string) {
  return visitor.seesRows("#game-list .number", numbers.match(/\S+/g) ?? []);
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
    ["Najdorf B90", "#5"],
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
  assert.equal(`${bytes}`, `${program("pgn --game 1,4,5", GAMES)}`);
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

visit(
  "the list sorts by date, rating and name, and a download keeps its order",
  async (visitor) => {
    const { page } = visitor;
    const rated = GAMES.replace('[White "Berg', '[WhiteElo "2100"]\n[BlackElo "1900"]\n$&').replace(
      '[White "Anand',
      '[WhiteElo "2810"]\n[BlackElo "2814"]\n$&',
    );
    await visitor.opens("a.pgn", rated);
    await visitor.seesBoardAfter("3. g3");
    for (const [label, numbers] of [
      ["Oldest first", "#2 #1 #3 #4 #5"],
      ["By White’s name", "#5 #2 #4 #3 #1"],
      ["By Black’s name", "#1 #5 #2 #4 #3"],
      ["As in the file", "#1 #2 #3 #4 #5"],
      ["Highest rated first", "#2 #4 #1 #3 #5"],
    ] as const) {
      await page.getByLabel("Sort").selectOption({ label });
      await seesGames(visitor, numbers);
    }
    await visitor.sees("2810 – 2814");
    await visitor.chooses("PGN");
    await page.selectOption("#scope", "listed");
    await page.getByRole("searchbox").fill("Carlsen");
    await page.getByLabel("Sort").selectOption("Newest first");
    assert.equal(
      `${(await visitor.downloads()).bytes}`,
      `${program("pgn --game 1-3 --sort=-date", rated)}`,
    );
    await seesGames(visitor, "#3 #1 #2");
  },
);

visit("typing goes on while a long list is searched", async (visitor) => {
  await visitor.opens("a.pgn", `${'[White "Anna Berg"]\n*\n'.repeat(30_000)}[White "Cy"]\n1. h4 *`);
  await visitor.sees("30,001 games");
  // The second word is typed a turn after the first. A search that blocked would show the first's count.
  const meanwhile = await visitor.page.evaluate(async () => {
    const [box, count] = ["search", "game-count"].map(
      (id) => document.getElementById(id) as Element,
    );
    const types = (value: string) =>
      Object.assign(box as Element, { value }).dispatchEvent(new Event("input"));
    types("nobody of that name");
    await new Promise((resolve) => setTimeout(resolve));
    types("cy");
    return count?.textContent;
  });
  assert.equal(meanwhile, "30,001 games");
  await seesGames(visitor, "#30001");
});
