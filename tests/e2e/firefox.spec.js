// A short run of both games in Firefox. Playwright cannot drive a stock Firefox; Puppeteer can.

import path from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { browserPath } from "./support/browsers.js";
import { test as base, expect } from "./support/fixtures.js";
import { DIST } from "./support/server.js";
import { undrawnArt } from "./support/smoke.js";

const test = base.extend({
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: browserPath("firefox"),
      // Only the service worker may answer once the server is stopped.
      extraPrefsFirefox: {
        "browser.cache.disk.enable": false,
        "browser.cache.memory.enable": false,
      },
    });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const press = (page, label) => page.locator(`button::-p-text(${label})`).click();
const countOf = (page, id) => page.$$eval(`[data-testid=${id}]`, (found) => found.length);

async function playBothGames(page) {
  await page.evaluate(() => (location.hash = "#/arena"));
  await page.locator("form button::-p-text(Fight)").click();
  await press(page, "Skip to end");
  await expect.poll(() => countOf(page, "result")).toBe(1);
  expect(await countOf(page, "attack")).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);

  await page.evaluate(() => (location.hash = "#/forest"));
  await expect.poll(() => countOf(page, "reply")).toBe(1);
  await page.type("#command", "look");
  await page.keyboard.press("Enter");
  await expect.poll(() => countOf(page, "reply")).toBe(2);
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
}

test("Firefox plays both games with the server stopped", async ({ firefox, site }) => {
  await firefox.goto(site.url);
  await firefox.waitForSelector("#offline-status::-p-text(Ready to play offline)");
  await site.stop();
  await firefox.reload();
  await playBothGames(firefox);
});

test("Firefox plays both games from the single file", async ({ firefox }) => {
  await firefox.goto(pathToFileURL(path.join(DIST, "lyrica.html")).href);
  await playBothGames(firefox);
});
