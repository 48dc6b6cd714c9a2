// The time from a change in the Arena's form to new odds, laid out on the page.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";

const CLASSES = ["ninja", "samurai", "brawler"];
const CHANGES = 7;
const TARGET_MS = 16;

/** Runs in the page: picks player 2's class, and times the work up to the last layout. */
async function timeChange(choice) {
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // The last change's transitions finish first, so that none of its work is counted.
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await nextFrame();
  const select = document.getElementById("p2");
  const odds = () => document.querySelector("[data-testid=odds-p1]").value;
  const before = odds();
  let laidOut;
  const observer = new MutationObserver(() => {
    document.body.getBoundingClientRect();
    laidOut = performance.now();
  });
  observer.observe(document.querySelector("main"), {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const start = performance.now();
  select.value = choice;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  await nextFrame();
  observer.disconnect();
  if (odds() === before) throw new Error(`The odds did not change for ${choice}`);
  return laidOut - start;
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

/** The median and the slowest of several changes to this pair. */
async function timePair(p1, p2, fixed) {
  const other = p2 === "ninja" ? "samurai" : "ninja";
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}#/arena?p1=${p1}&p2=${other}${fixed}`);
  await page.getByText("Ready to play offline.").waitFor({ state: "attached" });
  const times = [];
  while (times.length < CHANGES) {
    times.push(await page.evaluate(timeChange, p2));
    await page.evaluate(timeChange, other);
  }
  await page.close();
  times.sort((a, b) => a - b);
  return [times[CHANGES >> 1], times.at(-1)].map((ms) => Number(ms.toFixed(1)));
}

const rows = {};
for (const p1 of CLASSES) {
  for (const p2 of CLASSES) {
    // The page reuses the 3×3 table's work when every stat is rolled. Fixing a speed saves no
    // work, but makes it start from the rules.
    const [median, slowest] = await timePair(p1, p2, "");
    const [afresh, slowestAfresh] = await timePair(p1, p2, "&p1_speed=70");
    rows[`${p1} against ${p2}`] = { median, slowest, afresh, "slowest afresh": slowestAfresh };
  }
}
console.log(`Milliseconds over ${CHANGES} changes to each pair. The target is ${TARGET_MS}.`);
console.table(rows);
await browser.close();
await site.stop();
