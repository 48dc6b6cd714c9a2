// A keystroke in the Workshop, and the wait for its verdict.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { storedDrafts } from "../../tests/e2e/support/drafts.js";
import { putInStorage } from "../../tests/e2e/support/saves.js";
import { Workshop, storyFile } from "../../tests/e2e/support/workshop.js";
import { medianAndSlowest } from "./support/turns.mjs";

const SENTENCE = " A quick brown fox jumps\nover the lazy dog.\n";
/** As a fast typist would, so that checks are still running when the next key comes. */
const MS_BETWEEN_KEYS = 100;

/** Runs in the page. Puts the caret at the end of a text halfway down, and times each key. */
function timeKeys(area) {
  const line = area.value.indexOf("\ntext: ", area.value.length / 3);
  const end = area.value.indexOf("\n", line + 1);
  area.setSelectionRange(end, end);
  area.focus();

  const times = (window.times = { keys: [], verdicts: [] });
  const verdict = document.querySelector("[data-testid=verdict]");
  let start;
  addEventListener("keydown", () => (start = performance.now()), true);
  new MutationObserver(() => {
    if (verdict.value === "sound") times.verdicts.push(performance.now() - start);
  }).observe(verdict, { attributeFilter: ["value"] });
  // The line numbers are the last thing that a key changes. A layout is forced, to include it.
  new MutationObserver(() => {
    document.body.getBoundingClientRect();
    times.keys.push(performance.now() - start);
  }).observe(area.previousElementSibling, { subtree: true, attributeFilter: ["data-line"] });
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const rows = {};

for (const [story, button, others] of [
  ["a starter", /^A shop/, 0],
  ["the Forest", /^Forest/, 0],
  ["the Forest, among 200 stories", /^Forest/, 200],
]) {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, baseURL: site.url });
  await putInStorage(context, storedDrafts(Array(others).fill(storyFile("starter"))));
  const page = await context.newPage();
  const shop = await Workshop.open(page, site.url);
  await shop.press("New");
  await page.getByRole("dialog").getByRole("button", { name: button }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await shop.expectVerdict("sound");
  await page.waitForLoadState("networkidle");
  await shop.text.evaluate(timeKeys);

  await page.keyboard.type(SENTENCE, { delay: MS_BETWEEN_KEYS });
  await shop.expectVerdict("sound");
  const keys = await page.evaluate(() => ((window.times.verdicts = []), window.times.keys));
  rows[`A keystroke in ${story}`] = medianAndSlowest(keys);

  for (const key of "abcdefghij") {
    await page.keyboard.press(key);
    await shop.expectVerdict("sound");
  }
  const verdicts = await page.evaluate(() => window.times.verdicts);
  rows[`The verdict on ${story}`] = medianAndSlowest(verdicts);
  await context.close();
}

console.table(rows);
await browser.close();
await site.stop();
