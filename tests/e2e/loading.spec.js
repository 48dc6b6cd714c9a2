// What the page says before the game runs, and when it cannot.

import { expect, test } from "./support/fixtures.js";

const isWasm = (file) => file.endsWith(".wasm");
const isGlue = (file) => /^lyrica-.*\.js$/.test(file);

/** Leaves the wasm unanswered, as on a very slow connection. */
async function openWithoutWasm(page, site) {
  site.intercept = isWasm;
  await page.goto("./", { waitUntil: "domcontentloaded" });
}

test("the title and a loading state show until the game arrives", async ({ page, site }) => {
  await openWithoutWasm(page, site);
  await expect(page).toHaveTitle("Lyrica");
  await expect(page.getByRole("heading", { name: "Lyrica" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Loading…");
});

test("the game replaces the loading state", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#site-footer")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a saved theme applies before the game arrives", async ({ page, site }) => {
  await page.addInitScript(() =>
    localStorage.setItem("lyrica:settings", '{"version":1,"theme":"dark"}'),
  );
  await openWithoutWasm(page, site);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says to switch it on, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    // Playwright's text queries skip <noscript>.
    const shown = await page.locator("body").innerText();
    expect(shown).toMatch(/needs JavaScript.*Switch it on/);
    expect(shown).not.toContain("Loading");
  });
});

const missing = (response) => response.writeHead(404).end();
const cutShort = (response) =>
  response.writeHead(200, { "Content-Length": 9999 }).write("\0asm", () => response.destroy());
const loginPage = (response) => response.end("<html>Sign in to use this wifi");

for (const [fault, isFaulty, answer, message] of [
  ["missing wasm", isWasm, missing, /could not be downloaded.*connection/],
  ["missing script", isGlue, missing, /could not be downloaded.*connection/],
  ["download that is cut short", isWasm, cutShort, /could not be downloaded.*connection/],
  ["download that is not wasm", isWasm, loginPage, /download is damaged/],
]) {
  test(`a ${fault} is explained, and Reload recovers`, async ({ page, site, problems }) => {
    problems.allow(/Failed to load resource|Fetch API cannot load|integrity/);
    site.intercept = (file, response) => isFaulty(file) && (answer(response), true);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByText("Loading…")).toHaveCount(0);

    site.intercept = null;
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("#site-footer")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/needs WebAssembly.*another browser/);
});

test("a panic in the wasm is reported with its message", async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => document.getElementById("app").remove());
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/stopped.*index\.html has #app.*Reload/s);
});

test("a panic is shown as text, with the way to carry on", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#site-footer")).toBeVisible();
  await page.evaluate(() => {
    document.body.appendChild(document.createElement("dialog")).showModal();
    for (const detail of ["<b>first</b> fault", "a consequence"]) {
      dispatchEvent(new CustomEvent("lyrica:panic", { detail }));
    }
  });
  await expect(page.getByRole("alert")).toContainText(/stopped.*<b>first<\/b> fault.*Reload/);

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
