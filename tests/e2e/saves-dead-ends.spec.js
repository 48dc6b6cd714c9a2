// There is always a way on: from a question, a long story, a lost page or a forgetful browser.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { devices } from "@playwright/test";
import { Arena, BATTLES } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest, repeatLine } from "./support/forest.js";
import { DIST } from "./support/server.js";
import {
  ADVENTURE,
  button,
  downloadFrom,
  exportedForest,
  fillStorage,
  putInStorage,
  stored,
  version1Storage,
} from "./support/saves.js";

const { seed } = FOREST_42;

test("after a reload, yes answers the question on screen and not the baker", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...FOREST_42.toBakeryWithCoin, "talk to baker", "talk to baker");
  await forest.expectStatus({ coins: 1 });
  await forest.button("New forest").click();
  await page.reload();
  await forest.button("yes").click();
  await expect(forest.replies).toHaveCount(1);
  await forest.say("undo");
  await forest.expectStatus({ coins: 1 });
});

test("a vast story gives up its oldest text, says so, and goes on saving", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  const wordyTurns = [Array(20).fill("help").join(", "), 30];
  await forest.field.evaluate(repeatLine, wordyTurns);
  await fillStorage(page);
  await forest.field.evaluate(repeatLine, wordyTurns);
  await forest.say("north");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("the oldest text of your adventures has gone")).toBeVisible();
  await page.reload();
  await forest.expectStatus({ square: 6 });
  const note = await forest.story.getByText(/older turns are left out/).textContent();
  const leftOut = Number(note.match(/\d+/)[0]);
  await expect(forest.replies).toHaveCount(62 - leftOut);

  await button(page, "Settings and saves").click();
  expect((await exportedForest(page)).turns).toHaveLength(62 - leftOut);
});

test("with storage full, old text makes way for the game", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.field.evaluate(repeatLine, ["look", 120]);
  await fillStorage(page);
  await forest.say("north");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("The games themselves are all kept.")).toBeVisible();
  await button(page, "OK").click();
  await expect(page.getByText("The games themselves are all kept.")).toHaveCount(0);
  await page.reload();
  await forest.expectStatus({ square: 6 });
});

test("a long story resumes at its end, and all of it follows", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.field.evaluate(repeatLine, ["look", 300]);
  await forest.say("north");
  await page.reload();
  await expect(forest.replies).toHaveCount(302);
  await expect(forest.echo).toHaveText("north");
  await expect(forest.reply).toBeInViewport();
});

test("a missing page of story leaves the game playable", async ({ page, context }) => {
  const entries = Object.entries(version1Storage());
  const withoutPage = entries.filter(([key]) => !key.startsWith("lyrica:page:"));
  await putInStorage(context, Object.fromEntries(withoutPage));
  const forest = await Forest.open(page);
  await forest.expectStatus({ square: 3, health: 2, "dragon-health": 2 });
  await expect(forest.replies.first()).toContainText(/lost|missing/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a damaged save can be deleted when there is no room to set it aside", async ({
  page,
  context,
}) => {
  const junk = "junk".repeat(5000);
  await putInStorage(context, { "lyrica:roster": junk });
  const arena = await Arena.open(page, BATTLES.short);
  await fillStorage(page);
  await arena.button("Keep Ayame").click();
  await button(page, "Set it aside").click();
  await expect(page.getByRole("dialog")).toContainText(/could not be set aside.*storage is full/);
  await button(page, "Keep it").click();
  expect(await stored(page)).toEqual({ "lyrica:roster": junk });

  await button(page, "Set it aside").click();
  expect(await downloadFrom(page, "Download it first")).toBe(junk);
  await button(page, "Delete it").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(arena.button("Kept Ayame")).toBeVisible();
});

test("saves set aside can be deleted", async ({ page, context }) => {
  await putInStorage(context, { [ADVENTURE]: "junk" });
  await Forest.open(page, seed);
  await button(page, "Set it aside").click();
  await button(page, "Settings and saves").click();
  await button(page, "Delete saves set aside").click();
  await button(page, "Delete them").click();
  await expect(button(page, "Download saves set aside")).toHaveCount(0);
  expect(Object.values(await stored(page))).not.toContain("junk");
});

for (const [browser, asks] of [
  ["Desktop Chrome", 1],
  ["iPhone 13", 1],
  ["Desktop Firefox", 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent: devices[browser].userAgent });

    test(`is asked ${asks} times to keep storage, once there is a game`, async ({ page }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked > 0;
      });
      const forest = await Forest.open(page, seed);
      await forest.say("look");
      expect(await page.evaluate(() => window.asked)).toBe(0);
      await forest.say("north", "north");
      expect(await page.evaluate(() => window.asked)).toBe(asks);
    });

    test("is told of Safari's week only if that applies", async ({ page }) => {
      await (await Forest.open(page, seed)).say("north");
      await page.goto("#/");
      await button(page, "Settings and saves").click();
      await expect(page.getByRole("dialog")).toBeVisible();
      const advice = page.getByText(/deleted after a week.*Export.*Home Screen/);
      await expect(advice).toHaveCount(browser === "iPhone 13" ? 2 : 0);
    });
  });
}

test("the single file says that moving it can lose its saves", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(DIST, "lyrica.html")).href);
  await button(page, "Settings and saves").click();
  await expect(page.getByRole("dialog")).toContainText(/Firefox.*moved or renamed/);
});
