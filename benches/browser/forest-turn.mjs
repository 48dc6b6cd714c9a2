// The time from Enter to the Forest's reply, with the save written and the page laid out.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";

const SAMPLE = 40;

/** Runs in the page. Returns the milliseconds that each turn took. */
async function playTurns(field, count) {
  // A walk in a circle, with a typo and a sentence for the parser. None of it can end the game.
  const lines = ["north", "look", "go wset", "what do i have", "south", "hint", "east", "listen"];
  const times = [];
  // The clock stops after the page's last change, with a layout forced to include it.
  let laidOut = 0;
  new MutationObserver(() => {
    document.body.getBoundingClientRect();
    laidOut = performance.now();
  }).observe(document.querySelector("main"), {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (let turn = 0; turn < count; turn++) {
    field.value = lines[turn % lines.length];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

    const start = performance.now();
    field.form.requestSubmit();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (field.value !== "" || laidOut < start) throw new Error("No reply was shown.");
    times.push(laidOut - start);
  }
  return times;
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${site.url}#/forest?seed=42`);
const times = await page
  .getByRole("textbox", { name: "Command" })
  .evaluate(playTurns, 2000 + SAMPLE);

const rows = {};
for (const first of [10, 2000]) {
  const sample = times.slice(first - 1, first - 1 + SAMPLE).sort((a, b) => a - b);
  rows[`${SAMPLE} turns from turn ${first}`] = {
    "median, ms": Number(sample[SAMPLE / 2].toFixed(1)),
    "slowest, ms": Number(sample.at(-1).toFixed(1)),
  };
}
console.table(rows);
await browser.close();
await site.stop();
