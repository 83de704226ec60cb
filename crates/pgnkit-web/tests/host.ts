// A host of the page that can be made to fail, and a browser that keeps its copy between visits.

import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { TestContext } from "node:test";
import { chromium } from "playwright-core";
import { programPath, setting } from "./support.js";
import { PATIENCE, Visitor } from "./visitor.js";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

interface Host {
  /** It stands at the start of the page's title. */
  deployment: number;
  /** Answers every request while it is set. */
  trouble: ((response: ServerResponse) => void) | undefined;
}

export const FAILS = (response: ServerResponse) => void response.writeHead(502).end();

/** Settles once the first visit has stored the page. */
export async function hostAndVisit(t: TestContext, cacheControl: string) {
  const host: Host = { deployment: 1, trouble: undefined };
  const server = createServer(async ({ url = "/" }, response) => {
    if (host.trouble) return host.trouble(response);
    const name = url === "/" ? "index.html" : url;
    const file = await readFile(join(setting("PGNKIT_PAGE"), name)).catch(() => "");
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": cacheControl });
    if (name === "/offline.js") response.end(`${file}// ${host.deployment}`);
    else if (url === "/") response.end(`${file}`.replace("<title>", `<title>${host.deployment} `));
    else response.end(file);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({ executablePath: programPath("CHROMIUM", ["chromium"]) });
  t.after(() => browser.close().then(() => server.close().closeAllConnections()));
  const visitor = new Visitor(await browser.newPage());
  visitor.page.setDefaultTimeout(PATIENCE);
  const visits = async () => {
    await visitor.page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await visitor.seesBoardAfter("17. Rd8#");
  };
  await visits();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return { host, visitor, visits };
}
