// The time from a press in the Lab until its work is laid out, and the longest that the page goes
// without answering meanwhile. Each try has a newly loaded page.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest } from "./support/turns.mjs";

const CLASSES = ["ninja", "samurai", "brawler"];
const CLASS_PAIRS = CLASSES.flatMap((p1) => CLASSES.map((p2) => `p1=${p1}&p2=${p2}`));
/** Every battle lasts all 60 attacks. */
const ALL_DRAWS = "p1=samurai&p2=samurai&p1_attack=0&p2_attack=0";

/** Runs in the page: presses a control, and waits until no work is left. */
async function press(name) {
  const controls = [...document.querySelectorAll("button, label")];
  const start = performance.now();
  controls.find((it) => it.textContent === name).click();
  for (let answered = start, stall = 0; ; answered = performance.now()) {
    await new Promise((done) => setTimeout(done));
    document.body.getBoundingClientRect();
    stall = Math.max(stall, performance.now() - answered);
    if (!document.querySelector("progress")) return { time: performance.now() - start, stall };
  }
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
const results = {};

async function measure(query, tasks) {
  const page = await context.newPage();
  await page.goto(`${site.url}#/arena/lab?${query}&odds=hidden`);
  await page.getByText("Ready to play offline.").waitFor();
  await page.getByRole("spinbutton", { name: "Battles" }).fill("100000");
  for (const [task, control] of Object.entries(tasks)) {
    (results[task] ??= []).push(await page.evaluate(press, control));
  }
  await page.close();
}

for (const query of CLASS_PAIRS) {
  await measure(query, {
    "100,000 battles": "Run",
    "Revealing, with the five plots": "Reveal the odds",
    "100,000 battles with the band drawn": "Run",
    "The plots over all values": "All values",
    "The CSV of 100,000 battles": "Download CSV",
  });
}
await measure(ALL_DRAWS, { "100,000 battles of 60 attacks": "Run" });

const row = ([task, tries]) => [
  task,
  {
    ...medianAndSlowest(tries.map(({ time }) => time)),
    "longest stall": Math.round(Math.max(...tries.map(({ stall }) => stall))),
  },
];
console.log("The Lab, for the nine class pairs with every stat rolled.");
console.table(Object.fromEntries(Object.entries(results).map(row)));
await browser.close();
await site.stop();
