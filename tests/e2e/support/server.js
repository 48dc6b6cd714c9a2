// A static server that behaves like GitHub Pages: gzip, ETags and ten minutes of caching.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const PROJECT = fileURLToPath(new URL("../../../", import.meta.url));
/** The build under test. */
export const DIST = path.resolve(PROJECT, process.env.LYRICA_DIST ?? "dist");

const MEDIA_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const gzippedByTag = new Map();

async function sendFile(file, request, response) {
  const body = await readFile(file).catch(() => null);
  if (!body) return response.writeHead(404).end();
  const tag = `"${createHash("sha1").update(body).digest("hex")}"`;
  const headers = { "Cache-Control": "max-age=600", ETag: tag, Vary: "Accept-Encoding" };
  if (request.headers["if-none-match"] === tag) return response.writeHead(304, headers).end();
  if (!gzippedByTag.has(tag)) gzippedByTag.set(tag, gzipSync(body));
  response.writeHead(200, {
    ...headers,
    "Content-Encoding": "gzip",
    "Content-Type": MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream",
  });
  response.end(gzippedByTag.get(tag));
}

/**
 * Serves `folder` at `base` on a free port. Of the site that it returns:
 * - `url` is its address, and `requests` lists the files asked for;
 * - setting `folder` deploys another build;
 * - `intercept(file, response)` may answer a request itself, and returns true if it does;
 * - `stop()` and `start()` take the server away and bring it back at the same address.
 */
export async function serve({ folder = DIST, base = "/games/lyrica/" } = {}) {
  if (!existsSync(path.join(folder, "index.html"))) {
    throw new Error(`There is no site in ${folder}. Run scripts/build first.`);
  }
  let port = 0;
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, site.url);
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const file = pathname.slice(base.length) || "index.html";
    site.requests.push(file);
    if (!site.intercept?.(file, response))
      sendFile(path.join(site.folder, file), request, response);
  });
  const site = {
    folder,
    requests: [],
    intercept: null,
    get url() {
      return `http://127.0.0.1:${port}${base}`;
    },
    async start() {
      await once(server.listen(port, "127.0.0.1"), "listening");
      port = server.address().port;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  await site.start();
  return site;
}
