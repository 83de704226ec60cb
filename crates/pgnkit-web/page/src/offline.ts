// The service worker: keeps a copy of the page's own files, and of nothing else.

/** What is used here of a service worker's scope, whose types cannot stand beside the DOM's. */
interface Scope {
  /** Written in by `vite.config.js`. */
  FILES: string[];
  /** The engine's, which `engine-files.ts` adds to the copy once they are needed. */
  LATER_FILES: string[];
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
const addressOf = (file: string) => new URL(file, home).href;
const addresses = worker.FILES.map(addressOf);
const cache = () => caches.open(`pgnkit ${home}`);

worker.addEventListener("install", (event) => {
  // The browser's own copy of the page may be of the deployment before, whose files are gone.
  const requests = addresses.map(
    (url) => new Request(url, { cache: url === home ? "reload" : "default" }),
  );
  event.waitUntil(cache().then((kept) => kept.addAll(requests)));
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
  const current = [...addresses, ...worker.LATER_FILES.map(addressOf)];
  const old = (await kept.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(old.map((request) => kept.delete(request)));
}

/** The stored copy comes first, so no host can keep the page waiting. A new worker renews it. */
async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  return (await (await cache()).match(url, { ignoreVary: true })) ?? fetch(request);
}

export {};
