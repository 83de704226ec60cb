// A second visit does not depend on the host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FAILS, hostAndVisit } from "./host.js";
import { until } from "./visitor.js";

test("the stored page opens when the host hangs or fails, and is renewed whole", async (t) => {
  const { host, visitor, visits } = await hostAndVisit(t, "max-age=600");
  host.deployment = 2;
  await visitor.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  });
  for (host.trouble of [FAILS, () => {}]) {
    await visits();
    assert.match(await visitor.page.title(), /^2 /);
  }
});

test("the engine needs the host for the first review, and for none after it", async (t) => {
  const { host, visitor, visits } = await hostAndVisit(t, "no-store");
  const reviews = async (move: string) => {
    await visitor.opens("a.pgn", move);
    await visitor.seesBoardAfter(move);
    await visitor.reviews();
  };
  host.trouble = FAILS;
  await visitor.clicks("Review");
  await visitor.sees("Stockfish did not load. It needs the network the first time.");

  host.trouble = undefined;
  await reviews("1. e4");
  const isKept = async () => {
    const kept = await (await caches.open((await caches.keys()).join())).keys();
    return kept.some(({ url }) => url.includes("stockfish"));
  };
  await until(() => visitor.page.evaluate(isKept));
  host.trouble = FAILS;
  await visits();
  await reviews("1. d4");
  assert.match(await visitor.page.innerText("#white-accuracy"), /^[\d.]+%$/);
});
