// The time from Enter to the Forest's reply, with the save written and the page laid out.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";

const SAMPLE = 40;

/** Runs in the page. Returns the milliseconds that each turn took. */
async function playTurns(field, count) {
  // A walk in a circle, with a typo and a sentence for the parser. None of it can end the game.
  const lines = ["north", "look", "go wset", "what do i have", "south", "hint", "east", "listen"];
  const story = document.querySelector("[role=log]");
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    field.value = lines[turn % lines.length];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

    const start = performance.now();
    field.form.requestSubmit();
    // Leptos updates the page in microtasks, so all of that is done before this task runs.
    await window.scheduler.postTask(() => {}, { priority: "user-blocking" });
    if (story.scrollHeight === 0 || field.value !== "") throw new Error("No reply was shown.");
    times.push(performance.now() - start);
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
