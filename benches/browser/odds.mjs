// The time from a change in the Arena's form to new odds, laid out on the page. A pair of
// classes is looked up, and a pair with a typed stat is worked out afresh.

import { chromium } from "@playwright/test";
import { storedWarrior } from "../../tests/e2e/support/arena.js";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { serve } from "../../tests/e2e/support/server.js";
import { medianAndSlowest } from "./support/turns.mjs";

const CLASSES = ["ninja", "samurai", "brawler"];
const CHANGES = 7;

/** Runs in the page: gives a field a value, and times the work up to the last layout. */
async function timeChange([id, value]) {
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // The last change's transitions finish first, so that none of its work is counted.
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await nextFrame();
  const field = document.getElementById(id);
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
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  await nextFrame();
  observer.disconnect();
  if (odds() === before) throw new Error(`The odds did not change for ${value}`);
  return laidOut - start;
}

/** Runs in the page: the time from leaving the home page until the form has been painted. */
async function timeOpening() {
  const start = performance.now();
  location.hash = "#/arena";
  while (!document.getElementById("p2")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

for (const kept of [0, 200]) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const warriors = Array.from({ length: kept }, (_, number) => storedWarrior(`No. ${number}`));
  const roster = JSON.stringify({ version: 1, warriors });
  await page.addInitScript((text) => localStorage.setItem("lyrica:roster", text), roster);
  await page.goto(site.url);
  await page.getByText("Ready to play offline.").waitFor();
  const opening = Math.round(await page.evaluate(timeOpening));
  await page.waitForFunction(
    (kept) => document.querySelectorAll(".roster li").length === kept,
    kept,
  );

  const rows = {};
  for (const p1 of CLASSES) {
    await page.locator("#p1").selectOption(p1);
    for (const p2 of CLASSES) {
      const [picked, typed] = [[], []];
      while (picked.length < CHANGES) {
        await page.locator("#p2").selectOption(p2 === "ninja" ? "samurai" : "ninja");
        picked.push(await page.evaluate(timeChange, ["p2", p2]));
        // Speed is the one stat that leaves every other roll to be counted.
        typed.push(
          await page.evaluate(timeChange, [
            "p2_speed",
            p1 === "brawler" || p2 === "ninja" ? "1" : "100",
          ]),
        );
        await page.locator("#p2_speed").clear();
      }
      rows[`${p1} against ${p2}, picked`] = medianAndSlowest(picked);
      rows[`${p1} against ${p2}, typed`] = medianAndSlowest(typed);
    }
  }
  console.log(`With ${kept} warriors kept, the form first opens in ${opening} ms.`);
  console.log(`Milliseconds over ${CHANGES} changes to each pair.`);
  console.table(rows);
  await page.close();
}
await browser.close();
await site.stop();
