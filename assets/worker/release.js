// The service worker: keeps one whole release in a cache and serves the game from it.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href).pathname;
// Other sites share the origin, and one may be another copy of Lyrica.
const CACHE_PREFIX = `lyrica:${ROOT}:`;
const CACHE = CACHE_PREFIX + VERSION;

// Without an icon, a browser asks for one at the origin's root, which is somebody else's site.
const NO_OFFLINE_COPY = `<!doctype html><html lang="en"><meta charset="utf-8">
<link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Lyrica</title><main><h1>Lyrica</h1><p>This browser has cleared its offline copy of the
game. Go online and reload to get it back.</p></main>`;

/**
 * Downloads whatever the cache lacks. `addAll` stores all of it or none, and the hashes refuse a
 * file from any other release.
 */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  /** @param {RequestCache} mode */
  const download = (mode) =>
    cache.addAll(
      Object.entries(FILES)
        .map(([address, integrity]) => new Request(address, { integrity, cache: mode }))
        .filter((request) => !stored.has(request.url)),
    );
  // Revalidating spares a second download of the game, but a server can wrongly answer 304.
  await download("no-cache").catch(() => download("reload"));
}

async function install() {
  try {
    await fillCache();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function respond(request, address) {
  const options = { cacheName: CACHE, ignoreVary: true };
  const cached = await caches.match(address, options).catch(() => undefined);
  // A copy, because some hosts redirect index.html and a navigation refuses a redirected response.
  if (cached) return cached.redirected ? new Response(cached.body, cached) : cached;
  try {
    return await fetch(request);
  } catch {
    if (request.mode !== "navigate") return Response.error();
    return new Response(NO_OFFLINE_COPY, { headers: { "Content-Type": "text/html" } });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  if (!pathname.startsWith(ROOT)) return;
  const address = pathname.slice(ROOT.length) || "index.html";
  if (Object.hasOwn(FILES, address)) event.respondWith(respond(event.request, address));
});

// Pages of older releases send these too, so the words stay as they are.
worker.addEventListener("message", (event) => {
  if (event.data === "check-cache") {
    const state = fillCache().then(
      () => "cache-whole",
      () => "cache-incomplete",
    );
    event.waitUntil(state.then((answer) => event.source?.postMessage(answer)));
  }
  if (event.data === "take-over") {
    // Taking over deletes the old release, so first make sure that this one is still whole.
    const tookOver = fillCache().then(
      () => worker.skipWaiting(),
      () => event.source?.postMessage("update-failed"),
    );
    event.waitUntil(tookOver);
  }
});
