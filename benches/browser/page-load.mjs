// The download's size, and first and repeat visits on a slow phone.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";
import {
  FIRST_PAGES,
  filesBeforeUse,
  gzippedSize,
  offlineFiles,
} from "../../tests/e2e/support/download-size.js";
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
/** Runs in the page, before its own scripts. */
function observeLoading(pages) {
  const control = pages.find((it) => it.address === location.hash)?.control;
  if (!control) return;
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

/** A tab of a slow phone that has never seen the site. */
async function newPhone(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(observeLoading, Object.values(FIRST_PAGES));
  return page;
}

async function visit(page, url) {
  // Another site has a process of its own, so nothing is left in memory from the last visit.
  await page.goto("data:text/html,");
  await page.goto(url);
  await page.evaluate(() => window.playable);
  // The art and the footer's text come last, and could still move the page.
  await page.getByText("Ready to play offline.").waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  return page.evaluate(async () => ({
    firstPaint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    playable: await window.playable,
    layoutShift: window.layoutShift,
  }));
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

const sizes = {};
for (const [name, first] of Object.entries(FIRST_PAGES)) {
  const page = await browser.newPage();
  const files = await filesBeforeUse(page, site.url, first);
  sizes[`${name}, before it can be used`] = { files: files.length, bytes: gzippedSize(files) };
  await page.close();
}
for (const kind of ["index", "parts/main", "parts", "art", "stories", "outlines", ""]) {
  const files = offlineFiles().filter((file) => file.startsWith(kind));
  sizes[kind || "The whole offline cache"] = { files: files.length, bytes: gzippedSize(files) };
}
console.log("Gzipped");
console.table(sizes);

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
for (const [name, { address }] of Object.entries(FIRST_PAGES)) {
  first[name] = await medianOf(async () => {
    const phone = await newPhone(browser);
    return visit(phone, site.url + address).finally(() => phone.close());
  });
}

const phone = await newPhone(browser);
await visit(phone, `${site.url}#/`);
for (const [name, { address }] of Object.entries(FIRST_PAGES)) {
  repeat[name] = await medianOf(() => visit(phone, site.url + address));
}
await phone.locator("#command").evaluate(repeatLine, ["look", 2000]);
repeat["2,000 turns"] = await medianOf(() => visit(phone, `${site.url}#/forest`));

console.log(`Medians of ${VISITS} visits: 1.6 Mbit/s, 150 ms round trip, CPU slowed 4x`);
console.log("First visits");
console.table(first);
console.log("Repeat visits");
console.table(repeat);
await browser.close();
await site.stop();
