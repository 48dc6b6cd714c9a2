// The time from the last Continue of a run until its reckoning is laid out, and the longest that
// the page goes without answering meanwhile. Each run has a newly loaded page.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest } from "./support/turns.mjs";

const SEEDS = 20;
const TARGET_MS = 300;

/** Runs in the page: plays a run to its end, and times what follows the last press. */
async function timeReckoning(seed) {
  const find = (id) => document.querySelectorAll(`[data-testid=${id}]`);
  const button = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name);
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let start;
  let stall = 0;
  for (let step = seed; find("run-result").length === 0; step++) {
    await nextFrame();
    start = performance.now();
    (find("choice")[step % 3] ?? button("Continue") ?? button("Skip to end")).click();
    await new Promise((done) => setTimeout(done));
  }
  for (let answered = start; ;) {
    const isDone = find("best-chance").length > 0;
    if (isDone) document.body.getBoundingClientRect();
    stall = Math.max(stall, performance.now() - answered);
    answered = performance.now();
    if (isDone) return { time: answered - start, stall };
    await new Promise((done) => setTimeout(done));
  }
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const results = [];
for (let seed = 1; seed <= SEEDS; seed++) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${site.url}#/arena/gauntlet?v=1&seed=${seed}`);
  await page.getByText("Ready to play offline.").waitFor();
  results.push(await page.evaluate(timeReckoning, seed));
  await page.close();
}
console.log(`The Gauntlet's reckoning, for seeds 1 to ${SEEDS}. The target is ${TARGET_MS} ms.`);
console.table({
  "Until it is laid out": medianAndSlowest(results.map(({ time }) => time)),
  "Longest wait for an answer": medianAndSlowest(results.map(({ stall }) => stall)),
});
await browser.close();
await site.stop();
