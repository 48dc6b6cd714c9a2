// lyrica.html: the whole game in one file.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, visitThenGoOffline, visitUntilReady } from "./support/offline.js";
import { DIST } from "./support/server.js";
import { playBothGames } from "./support/smoke.js";

const SINGLE_FILE = path.join(DIST, "lyrica.html");
const downloadLink = (page) => page.getByRole("link", { name: "Download as one file" });

test("the downloaded file plays from disk and asks for nothing else", async ({
  page,
  site,
}, testInfo) => {
  await visitUntilReady(page, site.url);
  const [download] = await Promise.all([page.waitForEvent("download"), downloadLink(page).click()]);
  expect(download.suggestedFilename()).toBe("lyrica.html");
  const file = testInfo.outputPath("USB stick", "my game.html");
  await download.saveAs(file);
  await page.goto("about:blank");
  await site.stop();

  const url = pathToFileURL(file).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await playBothGames(page, url);
  await expect(page.locator("#offline-status")).toContainText("This file is the whole game");
  await expect(downloadLink(page)).toHaveCount(0);
  await expect(page.locator("#word-lists-notice")).toContainText("WordNet 3.0 Copyright 2006");

  const story = await page.getByTestId("reply").allTextContents();
  await page.reload();
  await expect(page.getByTestId("reply")).toContainText(story);
  expect(requests.filter((request) => request !== url)).toEqual([]);
});

test("the file can be downloaded offline, and is what the build wrote", async ({
  page,
  site,
  problems,
}) => {
  await visitThenGoOffline({ page, site, problems });
  const [download] = await Promise.all([page.waitForEvent("download"), downloadLink(page).click()]);
  expect(readFileSync(await download.path()).equals(readFileSync(SINGLE_FILE))).toBe(true);
});

for (const [replaced, type] of [
  [/^parts.lab\./, "text/html"],
  [/outline/, "text/plain"],
  [/^stories.lighthouse/, "text/plain"],
]) {
  test(`a sign-in page in place of ${replaced} is not saved`, async ({ page, site, problems }) => {
    problems.allow(/404|integrity|Fetch API cannot load/);
    site.intercept = (file, response) =>
      replaced.test(file) &&
      response.writeHead(200, { "Content-Type": type }).end("<html>Sign in to use this wifi");
    await page.goto("#/");
    await expect(page.locator("#offline-status")).toContainText("Not saved");
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await downloadLink(page).click();
    await expect(page.getByRole("alert")).toContainText("Try again when you are online");
    expect(downloads).toEqual([]);
  });
}

test("the site and the file both carry the licence notices of their crates", async ({
  page,
  problems,
}) => {
  // A text file cannot name an icon, so the browser looks for one.
  problems.allow(/favicon\.ico/);
  const link = page.getByRole("link", { name: "Licences" });
  await page.goto(pathToFileURL(SINGLE_FILE).href);
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const notices = readFileSync(await download.path(), "utf8");
  for (const name of ["leptos", "serde_json", "wasm-bindgen", "lyrica"]) {
    expect(notices).toMatch(new RegExp(`^${name} v\\d`, "m"));
  }
  expect(notices).toContain("Permission is hereby granted");
  expect(notices).not.toMatch(/^(lightningcss|proptest|serde_derive) v/m);

  await page.goto("#/");
  await link.click();
  await expect(page.locator("body")).toContainText("leptos v");
});
