// Memory over a long session. The transcript is full after 2,000 commands, so a second 2,000
// commands and a second 200 battles should add nothing.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";

/* global wasm_bindgen */

const COMMANDS = 2000;
const BATTLES = 200;

/** Runs in the page. None of these commands can end the game. */
async function typeCommands(field, count) {
  const commands = ["north", "look", "east", "inventory", "south", "map", "west", "listen"];
  const newestReply = () => [...document.querySelectorAll("[data-testid=reply]")].at(-1);
  for (let turn = 0; turn < count; turn++) {
    const previous = newestReply();
    field.value = commands[turn % commands.length];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.form.requestSubmit();
    await window.until(() => newestReply() !== previous);
  }
}

/** Runs in the page. */
async function fightBattles(count) {
  const classes = ["ninja", "samurai", "brawler"];
  const result = () => document.querySelector("[data-testid=result]");
  const skipButton = () =>
    [...document.querySelectorAll("button")].find((button) =>
      (button.ariaLabel ?? button.textContent).includes("Skip to end"),
    );
  for (let seed = 0; seed < count; seed++) {
    const [p1, p2] = [classes[seed % 3], classes[Math.floor(seed / 3) % 3]];
    location.replace(`#/arena?v=1&p1=${p1}&p2=${p2}&seed=${seed}`);
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await window.until(() => skipButton() && !result());
    skipButton().click();
    await window.until(result);
  }
}

/** Runs in the page, before its own scripts. */
function defineUntil() {
  window.until = async (isDone) => {
    const deadline = performance.now() + 30_000;
    do {
      if (performance.now() > deadline) throw new Error(`Never happened: ${isDone}`);
      await window.scheduler.postTask(() => {});
    } while (!isDone());
  };
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
const devtools = await page.context().newCDPSession(page);
const field = page.getByRole("textbox", { name: "Command" });

/** Always on the Forest's screen, so that the rows can be compared. */
async function measure() {
  await page.goto(`${site.url}#/forest`);
  await field.waitFor();
  await devtools.send("HeapProfiler.collectGarbage");
  // The first collection only queues wasm-bindgen's finalisers.
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  // Once started, wasm_bindgen returns the running module's exports.
  const wasmBytes = await page.evaluate(
    async () => (await wasm_bindgen()).memory.buffer.byteLength,
  );
  return {
    "wasm memory, KB": Math.round(wasmBytes / 1000),
    "JS heap, KB": Math.round(usedSize / 1000),
    "DOM nodes": nodes,
    listeners: jsEventListeners,
  };
}

await page.addInitScript(defineUntil);
await page.goto(`${site.url}#/forest?seed=42`);
await field.waitFor();
const rows = { "At the start": await measure() };
for (const round of [1, 2]) {
  await field.evaluate(typeCommands, COMMANDS);
  await page.evaluate(fightBattles, BATTLES);
  rows[`${round * COMMANDS} commands, ${round * BATTLES} battles`] = await measure();
}
console.table(rows);
await browser.close();
await site.stop();
