// How much the build makes a player download, gzipped as the test server and GitHub Pages send it.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** The page, the game and the Forest's text. Art and icons follow while the player plays. */
export const isNeededToPlay = (file) =>
  /^(index\.html|lyrica-.*\.(js|wasm)|stories\/forest\.txt)$/.test(file);

export function downloadSizes() {
  const files = readdirSync(DIST, { recursive: true })
    .filter((file) => path.extname(file) && file !== "lyrica.html")
    .sort()
    .map((file) => ({ file, bytes: gzipSync(readFileSync(path.join(DIST, file))).length }));
  const total = (some) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  return {
    files,
    beforePlay: total(files.filter(({ file }) => isNeededToPlay(file))),
    offlineCache: total(files),
  };
}
