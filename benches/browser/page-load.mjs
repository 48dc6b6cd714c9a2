// The download's size, and first and repeat visits on a slow phone.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { downloadSizes } from "../../tests/e2e/support/download-size.js";
import { repeatLine } from "../../tests/e2e/support/forest.js";
import { serve } from "../../tests/e2e/support/server.js";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** Each address, and the control that makes it playable. */
const ROUTES = { "#/": "#app a[href*=forest]", "#/arena": "#app select", "#/forest": "#app input" };

/** Runs in the page, before its own scripts. */
function observeLoading(control) {
  window.layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) window.layoutShift += shift.value;
  }).observe({ type: "layout-shift", buffered: true });

  window.playable = new Promise((resolve) => {
    const afterPaint = () => setTimeout(() => resolve(performance.now()));
    const check = () =>
      document.querySelector(control) ? afterPaint() : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
}

async function visit(context, url, control) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(observeLoading, control);
  await page.goto(url);
  // The art and the footer's text come last, and could still move the page.
  await page.getByText("Ready to play offline.").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  await page.locator(control).first().waitFor({ state: "attached" });
  const figures = await page.evaluate(async () => ({
    firstPaint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    playable: await window.playable,
    layoutShift: window.layoutShift,
  }));
  await page.close();
  return figures;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const { files, beforePlay, offlineCache } = downloadSizes();
console.table({
  ...Object.fromEntries(files.map(({ file, bytes }) => [file, { "gzipped bytes": bytes }])),
  "Before play": { "gzipped bytes": beforePlay, target: 400_000 },
  "Whole offline cache": { "gzipped bytes": offlineCache },
});

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const newPhone = () => browser.newContext({ viewport: { width: 360, height: 640 } });

async function medianOf(visitOnce) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visitOnce());
  return {
    "first paint, ms": Math.round(median(visits.map((visit) => visit.firstPaint))),
    "playable, ms": Math.round(median(visits.map((visit) => visit.playable))),
    "worst layout shift": Math.max(...visits.map((visit) => visit.layoutShift)),
  };
}

const [first, repeat] = [{}, {}];
const phone = await newPhone();
await visit(phone, site.url, ROUTES["#/"]);
for (const [route, control] of Object.entries(ROUTES)) {
  first[route] = await medianOf(async () => {
    const unused = await newPhone();
    return visit(unused, site.url + route, control).finally(() => unused.close());
  });
  repeat[route] = await medianOf(() => visit(phone, site.url + route, control));
}

const forest = `${site.url}#/forest`;
const player = await phone.newPage();
await player.goto(forest);
await player.locator("#command").evaluate(repeatLine, ["look", 2000]);
await player.close();
repeat["2,000 turns"] = await medianOf(() => visit(phone, forest, ROUTES["#/forest"]));

console.log(`Medians of ${VISITS} visits: 1.6 Mbit/s, 150 ms round trip, CPU slowed 4x`);
console.log("First visits");
console.table(first);
console.log("Repeat visits. The target is playable in 1,000 ms.");
console.table(repeat);
await browser.close();
await site.stop();
