// The viewer of `pgnkit html` and `<pgn-game>`, in Chromium and Firefox. `.ci/viewer` runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { type Browser, launch, type Page } from "puppeteer-core";
import type { Game, Move } from "../package/types/games.js";
import { program, programPath } from "../tests/support.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const sample = (name: string) => read(`../../../../../testdata/${name}.pgn`);
const OPERA = sample("opera");
/** `STUDY` names another file to step through. */
const STUDY = process.env.STUDY
  ? readFileSync(process.env.STUDY)
  : Buffer.concat(["annotated", "repertoire", "puzzles"].map(sample));
const NOTES = `[White "<img src=x>"] 1. e4 {[%eval 0.3] [%cal Ge2e4] A <script>x()</script> start.}
  e5 {[%eval 0.2]} (1... c5 2. Nf3) (1... e6) 2. Nf3! {[%eval -1.5]} *`;
const HOSTILE = `* { color: red !important; font: 40px/3 cursive !important; margin: 9px !important;
  text-transform: uppercase !important; --K: none !important } .board, i, p { display: none }`;

const html = (options: string, pgn: Uint8Array | string) =>
  program(`html ${options}`.trim(), pgn).toString();
const json = (pgn: Uint8Array | string): Game[] => JSON.parse(program("json", pgn).toString());

const pages = new Map<string, string>();
const asked: string[] = [];
const server = createServer(({ url = "" }, response) => {
  const isModule = /^\/package\/[\w/]+\.js$/.test(url);
  asked.push(url);
  response.setHeader("content-type", `text/${isModule ? "javascript" : "html"}; charset=utf-8`);
  if (url.endsWith("?still")) response.setHeader("content-security-policy", "script-src 'none'");
  response.end(isModule ? read(`..${url}`) : pages.get(url));
}).listen(0, "127.0.0.1");
after(() => server.close());

async function open(browser: Browser, markup: string, width = 1440, query = ""): Promise<Page> {
  const [page, path] = [await browser.newPage(), `/${pages.size}${query}`];
  pages.set(path, markup);
  await page.setViewport({ width, height: 800 });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  return page;
}

/** Clicks each move of an article, and reads each board as a FEN does, by where its pieces are drawn. */
function boardsAfterEachMove(article: Element): string[] {
  const board = article.querySelector(".board") as Element;
  return [...article.querySelectorAll<HTMLElement>("[data-stop]")].map((move) => {
    move.click();
    for (const slide of board.getAnimations({ subtree: true })) slide.finish();
    const [all, squares] = [board.getBoundingClientRect(), Array<string>(64).fill("1")];
    for (const piece of board.querySelectorAll<HTMLElement>(":scope > i")) {
      const { x, y, width } = piece.getBoundingClientRect();
      const index = Math.round((x - all.x) / width) + 8 * Math.round((y - all.y) / width);
      squares[index] = /--(\w)/.exec(piece.style.backgroundImage)?.[1] ?? "?";
    }
    if (board.matches(".flipped")) squares.reverse();
    const ranks = squares.join("").match(/.{8}/g) ?? [];
    return ranks.join("/").replace(/1+/g, (empty) => String(empty.length));
  });
}

function boardsOf(moves: Move[]): string[] {
  return moves.flatMap(({ fen, variations = [] }) => [
    fen.split(" ")[0] ?? "",
    ...variations.flatMap(boardsOf),
  ]);
}

const textOf = (page: Page, selector: string) =>
  page.$$eval(selector, (all) =>
    all.filter((it) => it.checkVisibility()).map((it) => it.textContent),
  );

test("the Opera game is at most 24 KB, gzipped", () => {
  assert.ok(gzipSync(html("", OPERA)).length <= 24_000);
});

for (const [name, path] of [
  ["chrome", programPath("CHROMIUM", ["chromium"])],
  ["firefox", programPath("FIREFOX", ["firefox", "firefox-esr"])],
] as const) {
  describe(name, async () => {
    const args = name === "chrome" ? ["--no-sandbox"] : [];
    const browser = await launch({ browser: name, executablePath: path, args, timeout: 180_000 });
    after(() => browser.close());

    test("every move of a study shows its position, and nothing else is fetched", async () => {
      const [before, page] = [asked.length, await open(browser, html("", STUDY))];
      for (const [index, game] of json(STUDY).entries()) {
        await page.$eval(`nav a[href="#game${index + 1}"]`, (link) => link.click());
        assert.deepEqual(await page.$eval(".shown", boardsAfterEachMove), boardsOf(game.moves));
      }
      assert.equal(asked.length, before + 1);
    });

    test("keys, swipes and the graph step through lines, which are read out", async () => {
      const page = await open(browser, html("", NOTES), 390);
      const press = async (key: "ArrowRight" | "ArrowDown" | "End" | "Home") => {
        await page.keyboard.press(key);
        return (await textOf(page, "[aria-current]")).join();
      };
      assert.equal(await press("ArrowRight"), "1.e4");
      assert.match((await textOf(page, "[aria-live]")).join(), /^1\.e4 A .*start\./);
      assert.equal((await page.$$(".board path.green")).length, 1);
      assert.match(
        await page.$eval(".board", (it) => it.ariaLabel ?? ""),
        /^Black to move.* Ke1, Qd1/,
      );
      assert.equal(await press("ArrowRight"), "1...e5");
      assert.equal(await press("ArrowDown"), "1...c5");
      assert.equal(await press("End"), "2.Nf3");
      assert.equal(await press("Home"), "");

      await page.mouse.move(300, 200);
      await page.mouse.down();
      await page.mouse.move(100, 210);
      await page.mouse.up();
      assert.deepEqual(await textOf(page, "[aria-current]"), ["1.e4"]);
      const graph = await (await page.$(".graph"))?.boundingBox();
      await page.mouse.click((graph?.x ?? 0) + (graph?.width ?? 0) - 3, (graph?.y ?? 0) + 9);
      assert.deepEqual(await textOf(page, ".score, [aria-current]"), ["−1.50", "2.Nf3!"]);
    });

    test("on a phone the board stays in sight, and a game is found in the list", async () => {
      const page = await open(browser, html("", Buffer.concat([sample("club"), STUDY])), 390);
      await page.click(".opener");
      await page.type("nav input", "jiri zoe");
      assert.deepEqual(await textOf(page, "nav .number"), ["2"]);
      await page.keyboard.press("Enter");
      await page.keyboard.press("End");
      assert.deepEqual(await textOf(page, ".move[aria-current]"), ["Qh4#"]);
      const size = await page.$eval("html", (it) => [it.scrollWidth, it.scrollHeight]);
      assert.deepEqual(size, [390, 800]);
    });

    test("a solution is hidden until it is asked for", async () => {
      const page = await open(browser, html("--layout puzzles", sample("puzzles")));
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.$(".move[aria-current]"), null);
      assert.deepEqual(await textOf(page, ".move"), []);
      await page.click(".shown summary");
      await page.waitForSelector('.shown [title="Next move"][aria-disabled=false]');
      await page.keyboard.press("ArrowRight");
      assert.equal((await textOf(page, ".move[aria-current]")).length, 1);
    });

    test("two fragments share a page, and neither take nor give styles", async () => {
      const post = `<h2 class="details">Post</h2>${html("--fragment", OPERA)}
        ${html("--fragment --lang de", NOTES)}`;
      const looks = async (styles: string, body: string) => {
        const page = await open(browser, `<!doctype html><style>${styles}</style>${body}`, 900);
        const found = await page.evaluate(() => {
          const roots = [...document.querySelectorAll("div")].flatMap((it) => it.shadowRoot ?? []);
          const inner = roots.flatMap((root) => [...root.querySelectorAll("h2, p, i, .move")]);
          return [document.querySelector("h2") as Element, ...inner].map((element) => {
            const { color, font, display, textTransform, backgroundImage } =
              getComputedStyle(element);
            return [color, font, display, textTransform, backgroundImage].join();
          });
        });
        return { page, outer: found[0], inner: found.slice(1) };
      };
      const [alone, plain] = [await looks("", "<h2>Post</h2>"), await looks("", post)];
      const { page, inner } = await looks(HOSTILE, post);
      assert.ok(inner.length > 100);
      assert.deepEqual([plain.outer, inner], [alone.outer, plain.inner]);

      await (await page.$$(">>> .board"))[1]?.click();
      await page.keyboard.press("End");
      assert.deepEqual(await textOf(page, ">>> [aria-current]"), ["2.Sf3!"]);
    });

    test("with scripts off, a page and a fragment read as the book", async () => {
      for (const [options, within] of [
        ["", ""],
        ["--fragment", ">>> "],
      ] as const) {
        const book = html(options, Buffer.concat([sample("club"), OPERA, Buffer.from(NOTES)]));
        const page = await open(browser, book, 390, "?still");
        assert.equal((await textOf(page, `${within}nav a`)).length, 5);
        assert.equal((await textOf(page, `${within}article`)).length, 5);
        assert.equal(await page.$(`${within}.stage`), null);
        const pieces = await page.$eval(`${within}.diagram`, (it) => {
          return getComputedStyle(it, "::after").backgroundImage.split("url(").length - 1;
        });
        assert.equal(pieces, 31);
      }
    });

    // Puppeteer cannot make Firefox show a page as it is printed.
    test("in print a page is the book, with solutions last", {
      skip: name === "firefox",
    }, async () => {
      const page = await open(browser, html("--layout puzzles", sample("puzzles")));
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      await page.emulateMediaType("print");
      const count = async (selector: string) => (await textOf(page, selector)).length;
      const puzzles = json(sample("puzzles")).length;
      assert.deepEqual(
        [await count("article .diagram"), await count(".key h3")],
        [puzzles, puzzles],
      );
      assert.equal(await count("article .move, .stage, .picker"), 0);
      assert.ok((await count(".key .move")) >= puzzles);
    });

    test("<pgn-game> shows every move of pgnkit's JSON", async () => {
      const inline = JSON.stringify(json(NOTES)).replaceAll("<", "\\u003c");
      const page = await open(
        browser,
        `<script type="module" src="/package/src/element.js"></script>
        <pgn-game><script type="application/json">${inline}</script></pgn-game>`,
      );
      assert.deepEqual(await textOf(page, ">>> h2"), ["<img src=x>"]);
      assert.match(
        (await textOf(page, ">>> .text")).join(),
        /1\.\.\.e5 1\.\.\.c5 2\.Nf3 1\.\.\.e6 2\.Nf3!/,
      );
      for (const game of json(STUDY)) {
        await page.$eval("pgn-game", (it, game) => void Object.assign(it, { game }), game);
        assert.deepEqual(await page.$eval(">>> .shown", boardsAfterEachMove), boardsOf(game.moves));
      }
    });
  });
}
