// After one visit the game needs no server.

import { readdirSync } from "node:fs";
import path from "node:path";
import {
  SERVER_GONE,
  cacheNames,
  deleteAllCaches,
  expect,
  expectReady,
  goOffline,
  test,
  visitThenGoOffline,
  visitUntilReady,
} from "./support/offline.js";
import { DIST } from "./support/server.js";
import { playBothGames, takeATurn } from "./support/smoke.js";

test("both games play after a browser restart with the server stopped", async ({
  site,
  restartBrowser,
  problems,
}) => {
  problems.allow(SERVER_GONE);
  const firstVisit = await restartBrowser();
  await visitUntilReady(firstVisit, site.url);
  await goOffline(firstVisit, site);

  const page = await restartBrowser();
  await playBothGames(page, site.url);
  await expectReady(page);
});

test("a first visit carries on when the server goes", async ({ page, site, problems }) => {
  await visitThenGoOffline({ page, site, problems });
  await playBothGames(page, site.url);
});

test("a shared link opens offline, however it is spelt", async ({ page, site, problems }) => {
  await visitThenGoOffline({ page, site, problems });
  for (const spelling of ["index.html", "?from=a-friend"]) {
    await page.goto(`${spelling}#/arena?v=1&p1=ninja&p2=samurai&seed=42`);
    await expect(page.getByRole("log", { name: "Battle log" })).toBeVisible();
  }
});

test("the cache holds the whole site but for the single file", async ({ page, site }) => {
  await visitUntilReady(page, site.url);
  const names = await cacheNames(page);
  expect(names).toEqual([expect.stringMatching(/^lyrica:/)]);
  const cached = await page.evaluate(async (name) => {
    const requests = await (await caches.open(name)).keys();
    return requests.map((request) => request.url);
  }, names[0]);

  const expected = readdirSync(DIST, { recursive: true })
    .filter((file) => path.extname(file) && !["sw.js", "lyrica.html"].includes(file))
    .map((file) => site.url + file);
  expect(cached.sort()).toEqual(expected.sort());
});

test("a cache that a neighbour deleted is refilled", async ({ page, site, problems }) => {
  problems.allow(SERVER_GONE);
  await visitUntilReady(page, site.url);
  await deleteAllCaches(page);
  await page.reload();
  await expectReady(page);

  await goOffline(page, site);
  await page.reload();
  await expectReady(page);
  await takeATurn(page, site.url);
});

test("with no cache and no server the page says what to do", async ({ page, site, problems }) => {
  problems.allow(SERVER_GONE);
  await visitUntilReady(page, site.url);
  await deleteAllCaches(page);
  await goOffline(page, site);
  await page.reload();
  await expect(page.getByText("Go online and reload")).toBeVisible();
  // Or the browser would ask for /favicon.ico, outside the site, whenever it got round to it.
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "data:,");

  await site.start();
  await page.reload();
  await expectReady(page);
});

test("a failed first download is admitted and tried again", async ({ page, site, problems }) => {
  problems.allow(/503|integrity|Fetch API cannot load|Failed to fetch/);
  site.intercept = (file, response) => file.includes("maskable") && response.writeHead(503).end();
  await page.goto("./");
  await expect(page.locator("#offline-status")).toContainText("Not saved for offline play");
  expect(await cacheNames(page)).toEqual([]);

  site.intercept = null;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectReady(page);
});

test("a host that redirects index.html works offline", async ({ page, site, problems }) => {
  problems.allow(SERVER_GONE);
  site.intercept = (_, response) =>
    response.req.url.endsWith("index.html") && response.writeHead(308, { Location: "./" }).end();
  await visitUntilReady(page, site.url);
  await goOffline(page, site);
  await page.reload();
  await expectReady(page);
});

test("both games play where there are no service workers", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await playBothGames(page, site.url);
  await expect(page.locator("#offline-status")).toContainText("not available");
});

test("the game plays where the browser refuses the worker", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  await takeATurn(page, site.url);
  await expect(page.locator("#offline-status")).toContainText("Not saved for offline play");
});

test("Chromium finds the game installable", async ({ site, restartBrowser }) => {
  const page = await restartBrowser();
  await visitUntilReady(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
});

test("Install appears when the browser offers it, and takes up the offer", async ({ page }) => {
  await visitUntilReady(page, "./");
  const install = page.getByRole("button", { name: "Install" });
  await expect(install).toBeHidden();
  await page.evaluate(() => {
    const offer = new Event("beforeinstallprompt");
    offer.prompt = () => (window.prompted = true);
    dispatchEvent(offer);
  });
  await install.click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(install).toBeHidden();
});
