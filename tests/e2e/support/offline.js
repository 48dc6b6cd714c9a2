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

  // The folder of a later release. As in a real one, the wasm has new names and the old are gone.
  nextRelease: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("next-release");
    editSite(folder, () => {
      const parts = path.join(folder, "parts");
      for (const name of fs.readdirSync(parts)) {
        const next = name.replace(/\w+\.wasm$/, "next.wasm");
        fs.renameSync(path.join(parts, name), path.join(parts, next));
      }
    });
    await use(folder);
  },
});

/** Copies the site to `folder`, has `edit` change it there, and renews its hashes. */
export function editSite(folder, edit) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(DIST, folder, { recursive: true });
  edit();
  execFileSync("cargo", ["run", "--quiet", "--package", "packager", "--", "finish", folder], {
    cwd: PROJECT,
  });
  return folder;
}

/** Makes a site in `folder` whose story `id` has this text. */
export const siteWithStory = (folder, id, text) =>
  editSite(folder, () => fs.writeFileSync(path.join(folder, "stories", `${id}.txt`), text));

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

/** One whole visit, after which the server goes. */
export async function visitThenGoOffline({ page, site, problems }) {
  problems.allow(SERVER_GONE);
  await visitUntilReady(page, site.url);
  await goOffline(page, site);
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** What a careless neighbour on the same origin does. */
export const deleteAllCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
