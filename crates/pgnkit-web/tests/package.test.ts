// The packed package, in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import {
  convert,
  convertEach,
  decodeText,
  listGames,
  loadWording,
  readFens,
  readGames,
  readStats,
} from "pgnkit";
import { assertSameContent } from "./content.js";
import { BAD, program, sample, workbook } from "./support.js";

const annotated = sample("annotated");
const club = sample("club");

const BY_THREE = '[White "Anna"] 1. e4 c5 *\n[White "Ben"] 1. d4 *\n[White "Cy"] 1. c4 *';

const SAME_AS_THE_PROGRAM = {
  "json --pretty": () => convert("json", annotated, { pretty: true }),
  "json --fields san,clock": () => convert("json", annotated, { fields: ["san", "clock"] }),
  "fen --ply 2..4 --epd": () => convert("fen", annotated, { ply: "2..4", epd: true }),
  "pgn --strip clocks": () => convert("pgn", annotated, { strip: "clocks" }),
  "image --svg --ply 5": () => convert("image", annotated, { svg: true, ply: 5 }),
  "image --no-names --flip": () => convert("image", annotated, { noNames: true, flip: true }),
  "gif --delay 0.5": () => convert("gif", annotated, { delay: 0.5 }),
  "pdf --layout book": () => convert("pdf", annotated, { layout: "book" }),
  "pgn --name-openings --tag Event=A": () =>
    convert("pgn", annotated, { nameOpenings: true, tag: "Event=A" }),
  "pgn --each-line --dedupe=position --limit 2": () =>
    convert("pgn", annotated, { eachLine: true, dedupe: "position", limit: 2 }),
  "fen --at turn=b": () => convert("fen", annotated, { at: "turn=b" }),
  "tree --ply ..4": () => convert("tree", annotated, { ply: "..4" }),
  "tree --polyglot": () => convert("tree", annotated, { polyglot: true }),
  "html --fragment": () => convert("html", annotated, { fragment: true }),
  "pdf --blank": () => convert("pdf", null, { blank: true }),
};

for (const [args, run] of Object.entries(SAME_AS_THE_PROGRAM)) {
  test(`gives what pgnkit ${args} does`, async () => {
    const expected = program(args, args.includes("--blank") ? "" : annotated);
    assertSameContent((await run()).bytes, expected);
  });
}

test("games are the program's, over many chunks of input and output", async () => {
  const many = `${club}\n${annotated}\n`.repeat(300);
  const { games } = await readGames(many);
  assert.equal(games.length, 1200);
  assert.deepEqual(games, JSON.parse(program("json", many).toString()));
});

test("a fault is a value with its line and column, beside the good games", async () => {
  const { games, faults, summary } = await readGames(BAD);
  assert.deepEqual(
    games.map((game) => game.tags.White),
    ["Anna", "Cy"],
  );
  assert.equal(faults.length, 1);
  const { message, help, ...place } = faults[0] ?? assert.fail();
  assert.match(message, /Ke3 is illegal/);
  assert.equal(typeof help, "string");
  assert.deepEqual(place, {
    severity: "error",
    file: "input",
    line: 4,
    column: 13,
    game: { number: 2, white: "Ben" },
    excerpt: { text: "1. e4 e5 2. Ke3 *", mark: { start: 12, end: 15 } },
  });
  const counts = { games: 3, chosen: 3, converted: 2, bad: 1, tooShort: 0, plies: 2 };
  assert.deepEqual(summary, { ...counts, duplicates: 0, missingTags: [], turnedDown: [] });
});

test("a bad game keeps its number in the list", async () => {
  assert.deepEqual((await listGames(BAD)).games, [
    { number: 1, tags: { White: "Anna" }, result: "*", plies: 1 },
    { number: 3, tags: { White: "Cy" }, result: "*", plies: 1 },
  ]);
});

test("games and positions are chosen as on the command line", async () => {
  const options = { where: ["WhiteElo<2000", "Result=0-1"], player: "jiri", ply: 1, unique: false };
  const { fens } = await readFens(club, options);
  assert.deepEqual(fens, ["rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1"]);
  assert.deepEqual((await listGames(club, { where: "Elo>1" })).summary.missingTags, ["Elo"]);
});

test("bytes may be in any encoding, and a string is never decoded again", async () => {
  const pgn = '[White "Réti"]\n[Black "Sämisch"]\n1. Nf3 *';
  const white = async (...call: Parameters<typeof listGames>) =>
    (await listGames(...call)).games[0]?.tags.White;
  assert.equal(await white(Buffer.from(pgn, "latin1")), "Réti");
  assert.equal(await white(Buffer.from(pgn, "latin1"), { encoding: "windows-1251" }), "Rйti");
  assert.equal(await white(new Uint8Array(Buffer.from(`\ufeff${pgn}`, "utf16le")).buffer), "Réti");
  assert.equal(await white(pgn, { encoding: "windows-1251" }), "Réti");
});

test("a byte order mark is no part of the first line", async () => {
  const { faults } = await readGames(Buffer.from("\ufeff1. e4 e4 *"));
  assert.deepEqual([faults[0]?.column, faults[0]?.excerpt.text], [7, "1. e4 e4 *"]);
});

test("input with no game gives no output, and throws nothing", async () => {
  assert.deepEqual((await readGames("")).games, []);
  const { bytes, faults } = await convert("gif", "Dear Anna, see you on Monday.");
  assert.deepEqual([bytes.length, faults[0]?.severity], [0, "error"]);
});

test("the deepest variations allowed fit the stack", async () => {
  const deep = `1. e4 ${"(1. d4 ".repeat(256)}${")".repeat(256)} *`;
  for (const format of ["json", "pgn"] as const) {
    assert.equal((await convert(format, deep)).summary.converted, 1);
  }
  assert.equal((await convert("pdf", deep, { layout: "book" })).summary.converted, 1);
});

test("several games make a file each", async () => {
  const { files } = await convertEach("image", club, { game: "2-", size: 64 });
  const names = files.map(({ game, tags, extension }) => `${game}-${tags.White}.${extension}`);
  assert.deepEqual(names, ["2-Jiří.png", "3-Zoë.png"]);
  assertSameContent(files[1]?.bytes, program("image --game 3 --size 64", club));
});

test("names that the built-in fonts lack are drawn, each letter in its own shape", async () => {
  const draw = async (name: string) => (await convert("image", `[White "${name}"] 1. e4 *`)).bytes;
  const first = await draw("丁立人");
  assert.notDeepEqual(first, await draw("侯逸凡"));
  assert.deepEqual(first, await draw("丁立人"), "the call that loads their font draws them too");
});

test("a font is given as bytes", async () => {
  const path = new URL("../../../pgnkit-pdf/fonts/SourceSerif4-Bold.ttf", import.meta.url);
  const { bytes } = await convert("image", annotated, { font: readFileSync(path) });
  assert.notDeepEqual(bytes, (await convert("image", annotated)).bytes);
});

test("tables, JSON and positions are games too", async () => {
  const table = await readGames("White;Moves\nZoë;e4 e5\n", { from: "csv" });
  assert.deepEqual([table.games[0]?.tags.White, table.games[0]?.moves.length], ["Zoë", 2]);
  const { games } = await readGames(annotated);
  assert.deepEqual((await readGames(JSON.stringify(games), { from: "json" })).games, games);
  const fen = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
  assert.deepEqual((await readFens(fen)).fens, [fen]);
});

test("games are grouped, and the bad and the repeated ones accounted for", async () => {
  const options = { groupBy: "date", dedupe: true, rejects: true };
  const { files, rejects, summary } = await convertEach(
    "json",
    `${club}\n${club}\n1. e4 Ke3 *`,
    options,
  );
  const sizes = files.map((file) => `${file.tags.Date}: ${JSON.parse(file.text()).length}`);
  assert.deepEqual(sizes, ["2024.03.09: 2", "2024.03.16: 1"]);
  assert.deepEqual([rejects?.trim(), summary.duplicates], ["1. e4 Ke3 *", 3]);
  const none = await listGames(club, { where: "Event=Open" });
  assert.match(none.summary.turnedDown.join(), /Club night/);
});

test("games are renamed, chosen by a repertoire, sorted and sampled", async () => {
  const whites = async (options: Parameters<typeof listGames>[1]) =>
    (await listGames(BY_THREE, options)).games.map(({ tags }) => tags.White).join();
  assert.equal(await whites({ sort: "-White", rename: "Anna;Zoë" }), "Zoë,Cy,Ben");
  assert.equal(await whites({ repertoire: Buffer.from("1. c4 (1. d4) *") }), "Ben,Cy");
  assert.equal(await whites({ opening: ["sicilian", "A10"] }), "Anna,Cy");
  const parts = await Promise.all(["0%..50%", "50%..100%"].map((sample) => whites({ sample })));
  assert.deepEqual(parts.join().match(/\w+/g)?.sort(), ["Anna", "Ben", "Cy"]);
  const { notes } = await listGames(BY_THREE, { rename: "Dan;Daniel" });
  assert.deepEqual(notes, ['rename found no player named "Dan"']);
});

test("the copies that go are on offer, and their notes stay", async () => {
  const twice = "1. e4 e5 *\n\n1. e4 {Best.} e5 *";
  const { games, duplicates } = await readGames(twice, { dedupe: true, duplicates: true });
  assert.deepEqual([games.length, games[0]?.moves[0]?.comments], [1, ["Best."]]);
  assert.match(duplicates ?? "", /Best/);
});

test("an e-book and a document have the program's text", async () => {
  const texts = (file: Uint8Array) =>
    unzipSync(file, { filter: ({ name }) => name.endsWith("ml") });
  for (const format of ["epub", "docx"] as const) {
    const made = texts((await convert(format, annotated)).bytes);
    assert.ok(Object.keys(made).length > 1);
    assert.deepEqual(made, texts(new Uint8Array(program(format, annotated))));
  }
});

test("stats gives the program's rows", async () => {
  const { rows } = await readStats(club, { by: "player" });
  assert.ok(rows.length > 1);
  assert.deepEqual(rows, JSON.parse(program("stats --by player --json", club).toString()));
});

test("a site's JSON, a table with other columns and a workbook are games too", async () => {
  const moves = async (...call: Parameters<typeof readGames>) =>
    (await readGames(...call)).games.map((game) => game.moves.map(({ san }) => san).join());
  const archive = JSON.stringify({ games: [{ pgn: "1. d4 d5 *", rules: "chess" }] });
  assert.deepEqual(await moves(archive, { from: "json" }), ["d4,d5"]);
  const table = "White,Partie\nAnna,c4 e5";
  assert.deepEqual(await moves(table, { from: "csv", map: "Partie=Moves" }), ["c4,e5"]);
  assert.deepEqual(await moves(workbook("White Moves", "Anna Nf3"), { from: "xlsx" }), ["Nf3"]);
});

test("a file's text and its guessed encoding are on offer", async () => {
  const bytes = Buffer.from('[White "Réti"] *', "latin1");
  assert.deepEqual(await decodeText(bytes), { text: '[White "Réti"] *', encoding: "windows-1252" });
  assert.equal((await listGames(bytes)).encoding, "windows-1252");
  await assert.rejects(decodeText(bytes, "morse"), { name: "UsageError" });
});

test("the core's wording is on offer", async () => {
  const { signed, paragraphs, known, mentions, matchesName, turnAt } = await loadWording();
  assert.equal(signed("Nf3", [16, 1, 142, 201]), "⌓ Nf3! ±");
  assert.deepEqual(paragraphs(["One.<br>Two [%cal Ge2e4]"]), ["One.", "Two"]);
  assert.deepEqual([known(" Oslo "), known("????.??.??")], ["Oslo", undefined]);
  assert.ok(mentions("2014 TROMSO", "Tromsø, 2014") && !mentions("2015 tromso", "Tromsø, 2014"));
  assert.deepEqual(turnAt("7k/8/8/8/8/8/8/KR6 b - - 0 12 +1+0"), { number: 12, isWhite: false });
  assert.ok(matchesName("Magnus Carlsen", "Carlsen,M") && !matchesName("Henrik", "Carlsen,M"));
  assert.equal((await listGames('[Date "9.3.2024"] *')).games[0]?.date, "2024-03-09");
});

test("a wrong call is refused, in the options' own spelling", async () => {
  const refused = (call: Promise<unknown>, message: RegExp) =>
    assert.rejects(call, { name: "UsageError", message });
  await refused(readFens(club, { maxGameSize: "lots" }), /^invalid value 'lots' for 'maxGameSize'/);
  await refused(readGames(club, { player: [] }), /'player' is an empty list/);
  await refused(convert("gif", club), /several.*convertEach/);
  await refused(convert("image", club, { font: club }), /not a TrueType/);
  // @ts-expect-error: a file is its bytes
  await refused(convert("image", club, { font: "mine.ttf" }), /bytes, not its name/);
  // @ts-expect-error: the types know each format's options
  await refused(convert("json", club, { twoUp: true }), /'twoUp'/);
  // @ts-expect-error: and their values
  await refused(convert("pdf", club, { layout: "scroll" }), /sheet, book/);
  // @ts-expect-error: and the formats
  await refused(convert("doc", club), /no format named doc/);
  // @ts-expect-error: and the input
  await refused(readGames(undefined), /string or bytes/);
});

test("progress rises to the total, and throwing from it stops only that run", async () => {
  const many = "1. e4 e5 *\n".repeat(30_000);
  const seen: number[] = [];
  await listGames(many, { onProgress: (read, total) => seen.push(read / total) });
  assert.ok(seen.length > 3 && seen.at(-1) === 1);
  assert.deepEqual(
    seen,
    seen.toSorted((a, b) => a - b),
  );

  const reason = new Error("enough");
  const signal = AbortSignal.abort(reason);
  await assert.rejects(listGames(many, { onProgress: () => signal.throwIfAborted() }), reason);
  assert.equal((await listGames(club)).games.length, 3);
});
