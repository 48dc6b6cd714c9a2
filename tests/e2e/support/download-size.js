// How much the build makes a player download, gzipped as the test server and GitHub Pages send it.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** The pages that a first visit is timed on, each with the control that makes it usable. */
export const FIRST_PAGES = {
  Home: { address: "#/", control: "#home a[href*=forest]" },
  Arena: { address: "#/arena", control: "#app select" },
  Battle: { address: "#/arena?v=1&p1=ninja&p2=samurai&seed=42", control: "#battle-log" },
  Forest: { address: "#/forest", control: "#command" },
};

export const gzippedSize = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(DIST, file))).length, 0);

export const offlineFiles = () =>
  readdirSync(DIST, { recursive: true })
    .filter((file) => path.extname(file) && file !== "lyrica.html")
    .sort();

/** Runs in the page, before its own scripts: notes the files that it asks for until `control` is up. */
function noteEarlyRequests(control) {
  const fetchIt = window.fetch;
  window.earlyRequests = ["index.html"];
  window.fetch = (address, options) => {
    if (!document.querySelector(control)) window.earlyRequests.push(address);
    return fetchIt(address, options);
  };
}

/** The files that a new visitor's page asks for before it can be used. */
export async function filesBeforeUse(page, url, { address, control }) {
  await page.addInitScript(noteEarlyRequests, control);
  await page.goto(url + address);
  await page.locator(control).first().waitFor();
  return page.evaluate(() => window.earlyRequests);
}
