// The time from Enter to the Forest's reply, with the save written and the page laid out.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest, playTurns, walk } from "./support/turns.mjs";

const SAMPLE = 40;

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${site.url}#/forest?seed=42`);
const times = await page
  .getByRole("textbox", { name: "Command" })
  .evaluate(playTurns, walk(2000 + SAMPLE));

const rows = {};
for (const first of [10, 2000]) {
  const sample = times.slice(first - 1, first - 1 + SAMPLE);
  rows[`${SAMPLE} turns from turn ${first}`] = medianAndSlowest(sample);
}
console.table(rows);
await browser.close();
await site.stop();
