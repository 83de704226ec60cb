// The page never loses work, and takes each kind of file for what it is.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { BAD, excelWorkbook, sample, workbook } from "./support.js";
import { type Visitor, visit } from "./visitor.js";

const club = sample("club");
const PHOTO = Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\n1. e4 *\n", "latin1");

async function mends(visitor: Visitor, move: string) {
  await visitor.clicks("Edit this line");
  await visitor.page.locator("#editor[open]").waitFor();
  await visitor.page.keyboard.type(move);
  await visitor.clicks("Read the games");
  await visitor.page.locator("#faults").waitFor({ state: "hidden" });
}

visit("what has no games leaves the open ones, and is named", async (visitor) => {
  await visitor.opens("club.pgn", club);
  await visitor.seesBoardAfter("4. Qxf7#");
  for (const [give, said] of [
    [() => visitor.pastes("hello"), "There are no games in that text"],
    [() => visitor.pastes("https://example.org/game/1"), "copy the game’s PGN"],
    [() => visitor.opens("empty.pgn", ""), "There are no games in empty.pgn"],
    [() => visitor.opens("me.jpg", PHOTO), /me\.jpg: it is a picture/],
    [() => visitor.opens("cut.zip", Buffer.from("PK\x03\x04 and no more")), "not be unpacked"],
  ] as const) {
    await give();
    await visitor.sees(said);
    assert.equal(await visitor.page.innerText("#source-name"), "club.pgn");
    assert.ok(await visitor.page.isVisible("#viewer"));
  }
});

visit("what has only bad games leaves the open ones, until it is to be mended", async (visitor) => {
  for (const [text, said] of [
    ['[Variant "Bughouse"]\n1. e4 *', /can be read.*Bughouse/],
    ["rnbqkbnr/ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", /can be read.*FEN/],
  ] as const) {
    await visitor.pastes(text);
    await visitor.sees(said);
    assert.equal(await visitor.page.innerText("#source-name"), "Sample games");
    assert.ok(await visitor.page.isVisible("#viewer"));
  }
  await visitor.clicks("Open it to mend it");
  await visitor.sees("Edit this line");
});

visit("a mend changes nothing else, whatever the line breaks and the size", async (visitor) => {
  for (const copies of [1, 7000]) {
    const many = `[Event "${"x".repeat(100)}"]\r\n\r\n1. c4 e5 *\r\n\r\n`.repeat(copies);
    const file = many + BAD + many;
    await visitor.opens(`${copies}.pgn`, file);
    await mends(visitor, "Ke2");
    const { bytes } = await visitor.downloads(() => visitor.clicks("Save changes"));
    assert.ok(`${bytes}` === file.replace("Ke3", "Ke2"), `with ${copies} copies`);
  }
});

visit("an archive with one wrong bit is refused", async (visitor) => {
  const stored = { level: 0 } as const;
  const zip = Buffer.from(zipSync({ "a.pgn": club }, stored));
  const gzip = Buffer.concat([gzipSync(club), gzipSync(club, stored)]);
  for (const [name, bytes] of Object.entries({ "a.zip": zip, "a.pgn.gz": gzip })) {
    bytes.write("D", bytes.lastIndexOf("Event"));
    await visitor.opens(name, bytes);
    await visitor.sees(`${name} could not be unpacked`);
    assert.equal(await visitor.page.innerText("#source-name"), "Sample games");
  }
});

visit("pasted JSON and tables open, and so does a workbook", async (visitor) => {
  await visitor.pastes(JSON.stringify({ games: [{ pgn: "1. d4 d5 *", rules: "chess" }] }));
  await visitor.seesBoardAfter("1… d5");
  await visitor.pastes("White\tMoves\nZed\te4 c6\n");
  await visitor.seesBoardAfter("1… c6");
  await visitor.opens("round.ods", workbook("White Moves", "Anna Nf3"));
  await visitor.seesBoardAfter("1. Nf3");
});

visit("of two files each keeps its name, its lines and its encoding", async (visitor) => {
  const { page } = visitor;
  const old = Buffer.from('[White "Réti"]\n1. e4 e5 2. Ke3 *', "latin1");
  const members = { "new.pgn": Buffer.from('[White "Zoë"]\n\n1. c4 *\n'), "old.pgn": old };
  await visitor.opens("both.zip", Buffer.from(zipSync(members)));
  await visitor.sees("old.pgn · Line 2, column 13");
  await visitor.clicks("Edit this line");
  await page.locator("#editor[open]").waitFor();
  await page.keyboard.type("Ke2");
  await page.keyboard.press("Escape");
  await page.selectOption("#encoding", "windows-1251");
  await visitor.sees("Rйti – ?");
  await visitor.sees("Zoë – ?");
  await visitor.clicks("Edit");
  await page.locator("#editor[open]").waitFor();
  assert.match(await page.inputValue("#text"), /Zoë.*Rйti.*Ke2/s);
});

visit("typing outlives Esc, a drop and a failed read", async (visitor) => {
  const { page } = visitor;
  await visitor.clicks("Paste a game");
  await page.keyboard.type("hello");
  await visitor.drops({}, "1. a3", "#text");
  await page.keyboard.press("Escape");
  await visitor.clicks("Paste a game");
  await visitor.clicks("Read the games");
  await visitor.sees("There are no games");
  await visitor.clicks("Paste a game");
  assert.equal(await page.inputValue("#text"), "hello");
  assert.equal(await page.innerText("#source-name"), "Sample games");
});

visit("a mend is not left without asking, until it is saved", async (visitor) => {
  const { page } = visitor;
  await visitor.opens("bad.pgn", BAD);
  await mends(visitor, "Ke2");
  for (const leave of [() => visitor.pastes("1. a3"), () => page.evaluate("location.reload()")]) {
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
    await Promise.all([asked, leave()]);
    assert.equal(await page.innerText("#source-name"), "bad.pgn");
  }
  const { name, bytes } = await visitor.downloads(() => visitor.clicks("Save changes"));
  assert.deepEqual([name, `${bytes}`], ["bad-mended.pgn", BAD.replace("Ke3", "Ke2")]);
  await visitor.pastes("1. a3");
  await visitor.seesBoardAfter("1. a3");
});

visit("of two files in quick succession the later wins", async (visitor) => {
  await visitor.page.evaluate(() => {
    for (const text of ["1. e4 e5 *\n".repeat(300_000), "1. b3"]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], `${text.length}.pgn`));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }
  });
  await visitor.seesBoardAfter("1. b3");
  // The first file's worker is gone, so nothing can come of it.
  assert.ok(await visitor.page.isHidden("#loading"));
});

visit("archives, tables, positions and several files all open", async (visitor) => {
  const members = { "a.pgn": club, "._a.pgn": PHOTO, "b/c.pgn": Buffer.from("1. g3") };
  await visitor.opens("week.zip", Buffer.from(zipSync(members)));
  await visitor.sees("4 games");
  await visitor.opens("week.pgn.gz", Buffer.concat([gzipSync(`${club}\n`), gzipSync(club)]));
  await visitor.sees("6 games");
  await visitor.drops({ "a.pgn": "1. f4 *", "b.csv": "White,Moves\nZed,e4\n", "c.txt": "Hi" });
  await visitor.sees("a.pgn and 2 more");
  await visitor.sees("Zed – ?");
  await visitor.sees("There are no games in c.txt");
  await visitor.pastes("7k/8/8/8/8/8/8/KR6 w - - 0 1");
  await visitor.seesBoardAfter("the start");
  assert.equal(await visitor.page.inputValue("#fen"), "7k/8/8/8/8/8/8/KR6 w - - 0 1");
});

visit("text that was passed over is not called read", async (visitor) => {
  await visitor.opens("a.pgn", "1. e4 *\n\nThen we played e4 e5 again\n\n1. d4 *");
  await visitor.sees("1 warning");
  assert.equal(await visitor.page.innerText("#faults-summary"), "1 warning");
});

visit("an older encoding is named, can be changed, and is mended", async (visitor) => {
  const { page } = visitor;
  await visitor.opens("old.pgn", Buffer.from('[White "Réti"]\n1. e4 e5 2. Ke3 *', "latin1"));
  await visitor.sees("Réti – ?");
  assert.equal(await page.inputValue("#encoding"), "windows-1252");
  await page.selectOption("#encoding", "windows-1251");
  await visitor.sees("Rйti – ?");
  await mends(visitor, "Ke2");
  await visitor.seesBoardAfter("2. Ke2");
  await visitor.sees("Rйti – ?");
});

visit("a large file is mended in place, and the chosen game stays in view", async (visitor) => {
  const { page } = visitor;
  const many = `[Event "${"x".repeat(100)}"]\n\n1. c4 e5 *\n\n`.repeat(7000);
  await visitor.opens("large.pgn", many + BAD + many);
  await visitor.sees("14,003 games");
  await visitor.clicks("Show the game");
  await visitor.sees("#7002");
  await mends(visitor, "Ke2");
  await visitor.seesBoardAfter("2. Ke2");
  await visitor.sees("14,003 games");
  assert.ok(await visitor.hasInSight("#game-list label:has(:checked)", "#game-list"));

  await page.locator("#game-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await visitor.sees("#14003");
  await page.getByRole("searchbox").fill("#7003");
  await page.keyboard.press("Enter");
  await visitor.seesBoardAfter("1. c4");
});

visit("a packing that the page lacks is named, and a notice can be dismissed", async (visitor) => {
  const { page } = visitor;
  for (const [ending, mark] of Object.entries({
    zst: "\x28\xb5\x2f\xfd\0\0",
    bz2: "BZh91AY&SY\0",
  })) {
    await visitor.opens(`dump.pgn.${ending}`, Buffer.from(mark, "latin1"));
    await visitor.sees(`but not .${ending}. Unpack it first`);
    await visitor.clicks("Dismiss");
    assert.ok(await page.isHidden("#trouble"));
  }
  await visitor.opens("old.pgn", Buffer.from('[White "Réti"]\n1. e4 *', "latin1"));
  await visitor.sees("This file is not UTF-8");
  await visitor.clicks("Dismiss");
  assert.ok(await page.isHidden("#encoding-notice"));
});

visit("the files of Lichess, Chess.com and Excel open", async (visitor) => {
  const players = {
    white: { user: { name: "anna" }, rating: 1500 },
    black: { user: { name: "ben" } },
  };
  const lichess = (moves: string) =>
    JSON.stringify({
      id: "a",
      variant: "standard",
      status: "resign",
      winner: "white",
      players,
      moves,
    });
  await visitor.opens("lichess.ndjson", `${lichess("e4 e6")}\n${lichess("d4")}\n`);
  await visitor.seesBoardAfter("1… e6");
  await visitor.seesRows("#game-list .title", ["anna – ben", "anna – ben"]);
  await visitor.opens("05.json", JSON.stringify({ games: [{ pgn: "1. c4 *", rules: "chess" }] }));
  await visitor.seesBoardAfter("1. c4");
  await visitor.opens("round.xlsx", excelWorkbook("White Moves", "Anna g3"));
  await visitor.seesBoardAfter("1. g3");
});
