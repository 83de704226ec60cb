// The service worker: keeps a copy of the page's own files, and of nothing else.

/** What is used here of a service worker's scope, whose types cannot stand beside the DOM's. */
interface Scope {
  /** Written in by `vite.config.js`. */
  FILES: string[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as Scope;
const home = worker.registration.scope;
const addresses = worker.FILES.map((file) => new URL(file, home).href);
const cache = () => caches.open(`pgnkit ${home}`);

worker.addEventListener("install", (event) => {
  event.waitUntil(cache().then((kept) => kept.addAll(addresses)));
});

// A new worker takes over only when no page of the old one is open, so none misses its files.
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});

async function dropOldFiles(): Promise<void> {
  const kept = await cache();
  const old = (await kept.keys()).filter(({ url }) => !addresses.includes(url));
  await Promise.all(old.map((request) => kept.delete(request)));
}

/** A file with its hash in its name never changes. The page itself may have. */
async function answer(request: Request): Promise<Response> {
  const copy = async (url: string) => (await cache()).match(url, { ignoreVary: true });
  if (request.mode !== "navigate") return (await copy(request.url)) ?? fetch(request);
  return fetch(request).catch(async () => (await copy(home)) ?? Response.error());
}

export {};
