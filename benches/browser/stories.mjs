// Loading stories, judging them, giving hints, and a turn in a story ten times the Forest's size.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { walkthrough } from "../../tests/e2e/support/forest.js";
import { siteWithStory } from "../../tests/e2e/support/offline.js";
import { serve } from "../../tests/e2e/support/server.js";
import { enlarged, errands } from "./support/made-up-stories.mjs";
import { medianAndSlowest, playTurns, walk } from "./support/turns.mjs";

const RUNS = 5;
const FOREST = readFileSync("stories/forest.txt", "utf8");
const TENFOLD = enlarged(FOREST, 10);

/** Runs in the page. The slowest run is usually the first, in which the code is compiled. */
async function timeCalls([name, text, expected, runs]) {
  /* global wasm_bindgen */
  // So that the wait for their part is not timed.
  await wasm_bindgen.storyMistakes("");
  const times = [];
  while (times.length < runs) {
    const start = performance.now();
    const answer = String(await wasm_bindgen[name](text));
    if (answer.split("\n")[0] !== expected) throw new Error(`${name} said: ${answer}`);
    times.push(performance.now() - start);
  }
  return times;
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const rows = {};

async function measure(label, route, work) {
  const page = await browser.newPage();
  await page.goto(site.url + route);
  await page.locator("#site-footer:not([hidden])").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  rows[label] = medianAndSlowest(await work(page));
  await page.close();
}

for (const [label, ...call] of [
  ["Load the Forest", "storyMistakes", FOREST, ""],
  ["Load ten times the Forest", "storyMistakes", TENFOLD, ""],
  ["Judge the Forest", "storyReport", FOREST, "sound"],
  ["Judge 30 errands", "storyReport", errands(30, false), "sound"],
  ["Judge 30 errands and a trap", "storyReport", errands(30, true), "trap"],
]) {
  await measure(label, "#/", (page) => page.evaluate(timeCalls, [...call, RUNS]));
}

for (const [label, route, file] of [
  ["A hint in the Forest", "#/forest?seed=42", "walkthrough.txt"],
  ["A hint in Lost Property", "#/story/lost-property", "walkthrough-lost-property.txt"],
]) {
  const lines = walkthrough(file).commands.flatMap((command) => ["hint", command]);
  await measure(label, route, async (page) => {
    const times = await page.locator("#command").evaluate(playTurns, lines);
    return times.filter((_, turn) => lines[turn] === "hint");
  });
}

for (const [label, text] of [
  ["A turn in the Forest", FOREST],
  ["A turn in ten times the Forest", TENFOLD],
]) {
  site.folder = siteWithStory("target/bench-site", "forest", text);
  await measure(label, "#/forest?seed=42", async (page) => {
    const times = await page.locator("#command").evaluate(playTurns, walk(50));
    return times.slice(10);
  });
}

console.table(rows);
await browser.close();
await site.stop();
