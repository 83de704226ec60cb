// What was played from the board's position, in the listed games.

import assert from "node:assert/strict";
import { type Visitor, visit } from "./visitor.js";

const GAMES = [
  '[White "Anna"] 1. e4 e5 2. Nf3 1-0',
  '[White "Ben"] 1. e4 c5 2. Nf3 d6 0-1',
  '[White "Anna"] 1. Nf3 c5 2. e4 Nc6 3. d4 1/2-1/2',
  '[White "Cy"] 1. e4 c5 2. Nf3 1-0',
  '[White "Anna"] 1. d4 *',
].join("\n\n");

const seesMoves = (visitor: Visitor, ...rows: string[]) =>
  visitor.seesRows("#played-list button", rows);
const plays = ({ page }: Visitor, move: string) =>
  page.locator("#played[aria-busy=false]").getByText(move, { exact: true }).click();

async function opens(visitor: Visitor) {
  await visitor.opens("a.pgn", GAMES);
  await visitor.seesBoardAfter("2. Nf3");
  await visitor.clicks("Start");
  await visitor.clicks("Played here");
}

visit(
  "the moves from a position are counted in any move order, and each is a click",
  async (visitor) => {
    await opens(visitor);
    await seesMoves(visitor, "e4 3 67%", "d4 1 –", "Nf3 1 50%");
    await visitor.clicks("Flip the board");
    await plays(visitor, "e4");
    await seesMoves(visitor, "c5 2 50%", "e5 1 100%");
    await plays(visitor, "c5");
    await visitor.seesBoardAfter("1… c5");
    assert.match(await visitor.page.innerText("#player-top"), /Ben/);
    await plays(visitor, "Nf3");
    await seesMoves(visitor, "d6 1 0%", "Nc6 1 50%");
    await visitor.sees("3 games reached this position, and 1 ended here.");
    await plays(visitor, "Nc6");
    await visitor.seesBoardAfter("2… Nc6");
    await visitor.seesRows("#game-list label:has(:checked) .number", ["#3"]);
  },
);

visit("only the games that a search finds are counted", async (visitor) => {
  const { page } = visitor;
  await opens(visitor);
  await page.getByRole("searchbox").fill("Anna");
  await seesMoves(visitor, "d4 1 –", "e4 1 100%", "Nf3 1 50%");
  await page.getByRole("searchbox").fill("nobody");
  await visitor.sees("No game of those found reached this position.");
  await visitor.opens("b.pgn", "1. b3");
  await visitor.seesBoardAfter("1. b3");
  assert.ok((await page.isHidden("#show-played")) && (await page.isVisible("#moves")));
});
