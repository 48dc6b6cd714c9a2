// Verdicts and first hints for generated stories such as pupils write, and for very long ones.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { siteWithStory } from "../../tests/e2e/support/offline.js";
import { serve } from "../../tests/e2e/support/server.js";
import { line } from "./support/made-up-stories.mjs";
import { medianAndSlowest, playTurns } from "./support/turns.mjs";

/* global wasm_bindgen */

/** The tests use the seeds from 0, so these are stories that they have not met. */
const FIRST_SEED = 1_000_000;
const STORIES = 1000;
const HINTED = 40;

const generate = "run -q -p lyrica-solver --example realistic_stories".split(" ");
const printed = execFileSync("cargo", [...generate, `${FIRST_SEED}`, `${STORIES}`], {
  encoding: "utf8",
  maxBuffer: 1e8,
});
const stories = printed.split("\f").slice(0, -1);

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

async function open(route) {
  const page = await browser.newPage();
  await page.goto(site.url + route);
  await page.locator("#site-footer:not([hidden])").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  return page;
}

/** Runs in the page. WebAssembly's memory never shrinks, so its growth is the most that was used. */
async function judge(text) {
  const bytes = async () => (await wasm_bindgen()).memory.buffer.byteLength;
  await wasm_bindgen.storyMistakes("");
  const [before, start] = [await bytes(), performance.now()];
  const verdict = (await wasm_bindgen.storyReport(text)).split("\n")[0];
  return { verdict, time: performance.now() - start, megabytes: ((await bytes()) - before) / 1e6 };
}

/** On a page that has only just loaded, so with the compiling of the solver. */
async function timeFirstHint(text) {
  site.folder = siteWithStory("target/bench-site", "forest", text);
  const page = await open("#/forest?seed=0");
  const [time] = await page.locator("#command").evaluate(playTurns, ["hint"]);
  const isHelpful = !(await page.getByTestId("reply").last().innerText()).includes("too much");
  await page.close();
  return { time, isHelpful };
}

const page = await open("#/");
const results = [];
for (const text of stories) results.push({ text, ...(await page.evaluate(judge, text)) });
await page.close();
const times = results.map((it) => it.time).toSorted((a, b) => a - b);
const counts = {};
for (const { verdict } of results) counts[verdict] = (counts[verdict] ?? 0) + 1;
console.table({
  [`${STORIES} stories`]: {
    ...counts,
    "decided in 2 s": results.filter((it) => it.verdict !== "unknown" && it.time <= 2000).length,
    ...medianAndSlowest(times),
    "99 in 100, ms": Math.round(times[Math.ceil(times.length * 0.99) - 1]),
  },
});

const lines = {};
for (const count of [1000, 10_000]) {
  const fresh = await open("#/");
  await fresh.evaluate(judge, line(100));
  const { verdict, time, megabytes } = await fresh.evaluate(judge, line(count));
  await fresh.close();
  lines[`${count} places in a line`] = { verdict, ms: Math.round(time), megabytes };
}

for (const count of [1000, 10_000]) {
  const { time, isHelpful } = await timeFirstHint(line(count));
  Object.assign(lines[`${count} places in a line`], { "hint, ms": Math.round(time), isHelpful });
}
console.table(lines);

const hardest = results.toSorted((a, b) => b.time - a.time).slice(0, HINTED);
const hints = [];
for (const { text } of hardest) hints.push(await timeFirstHint(text));
console.table({
  [`First hint in the ${HINTED} hardest`]: {
    helpful: hints.filter((it) => it.isHelpful).length,
    ...medianAndSlowest(hints.map((it) => it.time)),
  },
});

await browser.close();
await site.stop();
