// The time from the last Continue of a run until its reckoning is laid out, and the longest that
// the page goes without answering meanwhile. Each run has a newly loaded page.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest } from "./support/turns.mjs";

const SEEDS = 10;

/** Runs in the page: takes one step of a run, and times the reckoning if that was the last. */
async function takeStep(choice) {
  const find = (id) => document.querySelectorAll(`[data-testid=${id}]`);
  const button = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name);
  const start = performance.now();
  (find("choice")[choice] ?? button("Continue") ?? button("Skip to end")).click();
  for (let answered = start, stall = 0; ; answered = performance.now()) {
    await new Promise((done) => setTimeout(done));
    if (find("run-result").length === 0) return null;
    document.body.getBoundingClientRect();
    stall = Math.max(stall, performance.now() - answered);
    if (find("best-chance").length > 0) return { time: performance.now() - start, stall };
  }
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
const results = [];
for (let seed = 1; seed <= SEEDS; seed++) {
  const page = await context.newPage();
  await page.goto(`${site.url}#/arena/gauntlet?v=1&seed=${seed}`);
  await page.getByText("Ready to play offline.").waitFor();
  // The thread's own clock leaves out the time that a busy machine gives to other programs.
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const workSoFar = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  for (let step = seed; results.length < seed; step++) {
    const before = await workSoFar();
    const result = await page.evaluate(takeStep, (step >> 1) % 3);
    if (result) results.push({ ...result, work: (await workSoFar()) - before });
  }
  await page.close();
}
console.log(`The Gauntlet's reckoning, for seeds 1 to ${SEEDS}.`);
console.table({
  "Until it is laid out": medianAndSlowest(results.map(({ time }) => time)),
  "The page's processor time": medianAndSlowest(results.map(({ work }) => work)),
  "Longest wait for an answer": medianAndSlowest(results.map(({ stall }) => stall)),
});
await browser.close();
await site.stop();
