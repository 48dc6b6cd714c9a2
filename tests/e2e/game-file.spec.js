// A game file: the player and one story.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { Desk, MARKUP, WITH_MARKUP, shippedStory, tinyStory } from "./support/drafts.js";
import { Forest } from "./support/forest.js";
import { KINDS_OF_FRAME, serveFramed } from "./support/frames.js";
import { expect, test, visitThenGoOffline } from "./support/offline.js";
import { button, downloadFrom, importBackup } from "./support/saves.js";
import { DIST } from "./support/server.js";
import { undrawnArt } from "./support/smoke.js";

const ONE = tinyStory("One");

/** Saves the open draft as a game, and returns the path of the file. */
async function saveAsGame(desk, name = "game.html") {
  const file = test.info().outputPath(name);
  await desk.press("Share");
  await (await desk.download("Save as a game")).saveAs(file);
  return file;
}

async function openFile(page, file) {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(file).href);
  const game = new Forest(page);
  await expect(game.reply).toBeAttached();
  return game;
}

test("one saved offline plays from disk, and its text stays text", async ({
  page,
  site,
  problems,
}) => {
  await visitThenGoOffline({ page, site, problems });
  const file = await saveAsGame(await Desk.open(page, WITH_MARKUP));
  const requests = [];
  await page.goto("about:blank");
  page.on("request", (request) => requests.push(request.url().split("#")[0]));
  const game = await openFile(page, file);
  await expect(game.story).toContainText(MARKUP);
  await expect(page.locator("main").locator("img, a, script")).toHaveCount(0);
  await game.say("north");
  await openFile(page, file);
  await game.say("south", "take key");
  await game.button("End game").click();
  await expect(page.getByRole("heading", { name: "The End" })).toBeVisible();
  await expect(page.locator("a[href^='#']")).toHaveCount(0);
  expect(new Set(requests)).toEqual(new Set([pathToFileURL(file).href]));
});

test("a long story is under 1.5 MB, with its pictures, hints, saves and licences", async ({
  page,
}) => {
  const file = await saveAsGame(await Desk.open(page, shippedStory("lost-property")));
  expect(statSync(file).size).toBeLessThan(1_500_000);
  const html = readFileSync(file, "utf8");
  const notices = ["\nleptos v", "Permission is hereby granted", "WordNet 3.0 Copyright"];
  expect(notices.filter((words) => !html.includes(words))).toEqual([]);

  await page.setViewportSize({ width: 320, height: 568 });
  const game = await openFile(page, file);
  await game.say("hint");
  await expect(game.reply).toContainText("ask again");
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  await expectReflow(page);
  await expectAccessible(page);

  await button(page, "Settings and saves").click();
  const backup = await downloadFrom(page, "Export");
  const [licences] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("dialog").getByRole("link", { name: "Licences" }).click(),
  ]);
  expect(readFileSync(await licences.path(), "utf8")).toBe(
    readFileSync(path.join(DIST, "licences.txt"), "utf8"),
  );

  await page.goto("#/");
  await importBackup(page, backup);
  await expect(page.getByRole("button", { name: "Carry on Lost Property" })).toBeVisible();
});

test("its story can be downloaded as it was written, even one with a mistake", async ({ page }) => {
  for (const text of [`${ONE}# Café ☕\n`, `${ONE}get: moon\n`]) {
    const file = await saveAsGame(await Desk.open(page, text));
    await page.goto(pathToFileURL(file).href);
    const download = await new Desk(page).download("Download story");
    expect(download.suggestedFilename()).toBe("One.txt");
    expect(readFileSync(await download.path(), "utf8")).toBe(text);
  }
});

test("a passing message takes no tap that is meant for a button beside it", async ({ page }) => {
  const game = await openFile(page, await saveAsGame(await Desk.open(page, ONE)));
  await game.button("Copy link").click();
  await expect(page.locator(".toast")).toContainText(/link/);
  const isUncovered = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await game.button("Download story").evaluate(isUncovered)).toBe(true);
});

test("it opens at its story whatever the address", async ({ page }) => {
  const file = await saveAsGame(await Desk.open(page, ONE));
  await page.goto(`${pathToFileURL(file).href}#/workshop`);
  await expect(page).toHaveTitle("One (shared) · Lyrica");
});

for (const kind of KINDS_OF_FRAME) {
  test(`it plays in a ${kind} frame`, async ({ page, site }) => {
    const file = await saveAsGame(await Desk.open(page, ONE));
    serveFramed(site, readFileSync(file, "utf8"), kind);
    await page.goto("school.html");
    const game = new Forest(page.frameLocator("iframe"));
    await game.followHints();
    await expect(game.story).toContainText("It fits.");
    await game.button("Replay").click();
    await expect(game.replies).toHaveCount(1);
    await game.button("Map").click();
    await expect(game.button("Start again").last()).toBeVisible();
    await expect(game.button("Copy link")).toHaveCount(0);
    await expect(page).toHaveURL(/school\.html$/);
  });
}

test("every route gives the same file, of the build's bytes and no other draft", async ({
  page,
  site,
}) => {
  const saveBesideASecret = async (address) => {
    await Desk.open(page, tinyStory("My secret diary"), address);
    await page.reload();
    const desk = new Desk(page);
    await expect(desk.name).toHaveText("My secret diary");
    await desk.press("My stories");
    await desk.chooseFile(ONE);
    await expect(desk.text).toHaveValue(ONE);
    return readFileSync(await saveAsGame(desk), "utf8");
  };
  const game = await saveBesideASecret(site.url);
  const singleFile = pathToFileURL(path.join(DIST, "lyrica.html")).href;
  expect((await saveBesideASecret(singleFile)) === game).toBe(true);
  await expect(page.getByRole("dialog")).toContainText("only the end of a link");

  const carrier = /(content="([^"]+)" data-packing="gzip" data-base64=")([^"]+)/g;
  const outline = game
    .replace(/<meta name="lyrica-story" content="[^"]+">/, "")
    .replace(carrier, (_, start, address, base64) => {
      const carried = gunzipSync(Buffer.from(base64, "base64"));
      expect(carried.equals(readFileSync(path.join(DIST, address))), address).toBe(true);
      return `${start}{{file:${address}}}`;
    });
  expect(outline === readFileSync(path.join(DIST, "outlines/game.txt"), "utf8")).toBe(true);
});
