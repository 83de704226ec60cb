// Uses the built page as a person would, and fails a test if the page misbehaves meanwhile.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { BrowserContextOptions, Page } from "playwright-core";
import { browse, setting } from "./support.js";

export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

let browsing: ReturnType<typeof browse> | undefined;
after(async () => (await browsing)?.close());

/** A test that starts on the open page, which may log no error and fetch only its own files. */
export function visit(
  name: string,
  steps: (visitor: Visitor) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  test(name, async () => {
    browsing ??= browse(setting("PGNKIT_PAGE"));
    const { browser, url } = await browsing;
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions,
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    const lapses: string[] = [];
    context.on("request", (request) => {
      const isOwnFile = request.url().startsWith(url) && !request.url().includes("?");
      const isPlain = isOwnFile || request.url().startsWith("blob:");
      if (!isPlain || request.method() !== "GET") lapses.push(request.url());
    });
    context.on("weberror", (error) => lapses.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && lapses.push(line.text()));
    try {
      const visitor = new Visitor(await context.newPage());
      await visitor.page.goto(url);
      await visitor.seesBoardAfter("17. Rd8#");
      await steps(visitor);
      assert.deepEqual(lapses, []);
    } finally {
      await context.close();
    }
  });
}

/** Gives up in the end, and leaves it to the next step to fail. */
export async function until(holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline && !(await holds())) await setTimeout(50);
}

export class Visitor {
  constructor(readonly page: Page) {}

  async opens(name: string, pgn: string | Buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.clicks("Open a PGN file");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(pgn) });
  }

  async pastes(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async drops(files: Record<string, string>, text = "", on = "main") {
    const dataTransfer = await this.page.evaluateHandle(
      (dropped) => {
        const data = new DataTransfer();
        for (const [name, pgn] of Object.entries(dropped.files))
          data.items.add(new File([pgn], name));
        data.setData("text", dropped.text);
        return data;
      },
      { files, text },
    );
    await this.page.dispatchEvent(on, "drop", { dataTransfer });
  }

  /** Whether all of an element lies within the window, or within another element. */
  async hasInSight(selector: string, frame?: string) {
    const box = await this.page.locator(selector).boundingBox();
    const window = { x: 0, y: 0, ...this.page.viewportSize() };
    const { y = 0, height = 0 } =
      (frame ? await this.page.locator(frame).boundingBox() : window) ?? {};
    return box !== null && box.y >= y - 1 && box.y + box.height <= y + height + 1;
  }

  async widthOf(selector: string) {
    return (await this.page.locator(selector).boundingBox())?.width ?? 0;
  }

  async clicks(name: string) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async reviews() {
    await this.clicks("Review");
    await this.page.locator("#review").waitFor({ state: "hidden" });
  }

  async chooses(format: string) {
    await this.page.locator(".tabs").getByText(format).click();
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async seesBoardAfter(move: string) {
    await this.page.getByAltText(`The position after ${move}`, { exact: true }).waitFor();
  }

  /** Waits for the texts of all that a selector finds, with single spaces, to be just these. */
  async seesRows(selector: string, rows: string[]) {
    const read = async () =>
      (await this.page.locator(selector).allInnerTexts()).map((it) =>
        it.replace(/\s+/g, " ").trim(),
      );
    await until(async () => `${await read()}` === `${rows}`);
    assert.deepEqual(await read(), rows);
  }

  async downloads(
    start = () => this.page.getByRole("button", { name: /^Download/ }).press("Enter"),
  ) {
    const started = this.page.waitForEvent("download");
    await start();
    const download = await started;
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
