// The time from Enter to the Forest's reply, for the hardest lines that the limits let through.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest, playTurns, walk } from "./support/turns.mjs";

const REPEATS = 9;
const repeated = (words, count, joint) => Array(count).fill(words).join(joint);
const chain = (clause, count) =>
  Array.from({ length: 20 }, (_, at) => (at < count ? clause : "look at the sky")).join(", ");

// Each clause of a chain is harmless and understood, so that none stops the rest from being read.
const LINES = {
  "20 commands": chain("", 0),
  "20 commands, 12 with a typo": chain("exmaine the sky", 12),
  "20 commands, 6 with two": chain("exmaine the leevs", 6),
  "20 commands, 3 with four": chain("lokk att thw skt", 3),
  "20 words with four typos": `pt ${repeated("the swrod on", 3, " ")} ${repeated("up here", 5, " ")}`,
  "The most words in one command": `look ${repeated("up down", 23, " ")} sky`,
  "As many nouns": `use ${repeated("sky trees path leaves", 11, " ")}`,
  "500 characters of unknown words": repeated("qzx", 125, " "),
  "One word of 500 letters": "a".repeat(500),
};

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${site.url}#/forest?seed=42`);
const field = page.getByRole("textbox", { name: "Command" });
await field.evaluate(playTurns, walk(16));

const rows = {};
for (const [name, line] of Object.entries(LINES)) {
  rows[name] = medianAndSlowest(await field.evaluate(playTurns, Array(REPEATS).fill(line)));
}
console.table(rows);
await browser.close();
await site.stop();
