// A second visit does not depend on the host.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { programPath, setting } from "./support.js";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

test("the stored page opens when the host hangs or fails, and is renewed whole", async (t) => {
  let trouble: ((response: ServerResponse) => void) | undefined;
  let deployment = 1;
  const server = createServer(async ({ url = "/" }, response) => {
    if (trouble) return trouble(response);
    const name = url === "/" ? "index.html" : url;
    const file = await readFile(join(setting("PGNKIT_PAGE"), name)).catch(() => "");
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" });
    if (name === "/offline.js") response.end(`${file}// ${deployment}`);
    else if (url === "/") response.end(`${file}`.replace("<title>", `<title>${deployment} `));
    else response.end(file);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({ executablePath: programPath("CHROMIUM", ["chromium"]) });
  t.after(() => browser.close().then(() => server.close().closeAllConnections()));
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const visits = async () => {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.getByAltText("The position after 17. Rd8#").waitFor();
    return (await page.title()).split(" ")[0];
  };
  await visits();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  deployment = 2;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  });
  for (trouble of [(response: ServerResponse) => void response.writeHead(502).end(), () => {}]) {
    assert.equal(await visits(), "2");
  }
});
