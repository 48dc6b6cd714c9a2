// What the offline and update tests share.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { test as base, expect } from "./fixtures.js";
import { DIST, PROJECT } from "./server.js";

export { expect };

/** Chromium logs every request that finds no server, including the check for a new release. */
export const SERVER_GONE = /ERR_CONNECTION_REFUSED|ERR_FAILED|fetching the script/;

export const test = base.extend({
  // `restartBrowser()` closes the browser, if it is open, and returns a page in the same profile.
  restartBrowser: async ({ problems }, use, testInfo) => {
    let context;
    await use(async () => {
      await context?.close();
      const profile = testInfo.outputPath("profile");
      context = await chromium.launchPersistentContext(profile, chromiumOptions());
      problems.watch(context);
      return context.pages()[0];
    });
    await context?.close();
  },

  // The folder of a later release. As in a real one, the wasm has a new name and the old is gone.
  nextRelease: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("next-release");
    fs.cpSync(DIST, folder, { recursive: true });
    const wasm = fs.readdirSync(folder).find((file) => file.endsWith(".wasm"));
    fs.renameSync(path.join(folder, wasm), path.join(folder, "next.wasm"));
    const index = path.join(folder, "index.html");
    fs.writeFileSync(index, fs.readFileSync(index, "utf8").replace(wasm, "next.wasm"));
    execFileSync("cargo", ["run", "--quiet", "--package", "packager", "--", "finish", folder], {
      cwd: PROJECT,
    });
    await use(folder);
  },
});

export async function visitUntilReady(page, url) {
  await page.goto(url);
  await expectReady(page);
}

export async function expectReady(page) {
  await expect(page.locator("#offline-status")).toHaveText("Ready to play offline.");
}

/** So that only the service worker can be what answers. */
export async function clearHttpCache(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await devtools.detach();
}

export async function goOffline(page, site) {
  await site.stop();
  await clearHttpCache(page);
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** What a careless neighbour on the same origin does. */
export const deleteAllCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
