// The service worker under `trunk serve`. It caches nothing, and at once replaces any release
// worker at the same address, which would otherwise hide every edit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("message", (event) => event.source?.postMessage("not-cached"));
