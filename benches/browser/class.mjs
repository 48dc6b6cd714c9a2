// Opening a class's files, and judging them.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { Desk } from "../../tests/e2e/support/drafts.js";
import { serve } from "../../tests/e2e/support/server.js";
import { storyFile } from "../../tests/e2e/support/workshop.js";

const STARTERS = ["starter", "starter-gamebook", "starter-escape", "starter-quiz"].map(storyFile);

/** Runs in the page. Times the list from the choice of files, and the longest wait for a frame. */
function watchList(count) {
  window.times = new Promise((resolve) => {
    addEventListener(
      "change",
      () => {
        const [start, times] = [performance.now(), { "longest frame (ms)": 0 }];
        let last = start;
        const frame = () => {
          const now = performance.now();
          times["longest frame (ms)"] = Math.max(
            times["longest frame (ms)"],
            Math.round(now - last),
          );
          last = now;
          if (document.querySelectorAll(".drafts li").length === count)
            times["listed (ms)"] ??= Math.round(now - start);
          const judged = document.querySelectorAll(".drafts [data-verdict=sound]").length;
          if (judged === count) resolve({ ...times, "judged (ms)": Math.round(now - start) });
          else requestAnimationFrame(frame);
        };
        requestAnimationFrame(frame);
      },
      true,
    );
  });
}

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const rows = {};

for (const count of [30, 200]) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const desk = await Desk.open(page, undefined, site.url);
  await desk.press("My stories");
  await page.waitForLoadState("networkidle");
  await page.evaluate(watchList, count);
  const file = (_, at) => [`${at}.txt`, STARTERS[at % 4].replace("author:", `author: Pupil ${at}`)];
  await desk.chooseFiles(Object.fromEntries(Array.from({ length: count }, file)));
  rows[`${count} files`] = await page.evaluate(() => window.times);
  await page.close();
}

console.table(rows);
await browser.close();
await site.stop();
