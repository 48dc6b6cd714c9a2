// The download's size, and a cold visit on a slow phone.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import { downloadSizes } from "../../tests/e2e/support/download-size.js";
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

async function coldVisit(browser, url, control) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const devtools = await page.context().newCDPSession(page);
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
  "Before play": { "gzipped bytes": beforePlay, target: 200_000 },
  "Whole offline cache": { "gzipped bytes": offlineCache, target: 400_000 },
});

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const rows = {};
for (const [route, control] of Object.entries(ROUTES)) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await coldVisit(browser, site.url + route, control));
  rows[route] = {
    "first paint, ms": Math.round(median(visits.map((visit) => visit.firstPaint))),
    "playable, ms": Math.round(median(visits.map((visit) => visit.playable))),
    "worst layout shift": Math.max(...visits.map((visit) => visit.layoutShift)),
  };
}
console.log(`Median of ${VISITS} cold visits: 1.6 Mbit/s, 150 ms round trip, CPU slowed 4x`);
console.table({
  ...rows,
  target: { "first paint, ms": 1000, "playable, ms": 2500, "worst layout shift": 0 },
});
await browser.close();
await site.stop();
