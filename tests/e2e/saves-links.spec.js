// Links to a forest, and the address that follows the game.

import { expectAccessible } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";
import { button, stored } from "./support/saves.js";

const question = (page) => page.getByRole("dialog", { name: "Leave your adventure?" });

async function gameInProgress(page) {
  const forest = await Forest.open(page, 42);
  await forest.say("north");
  return forest;
}

test("a link in a new tab asks before it replaces a game", async ({ page, context }) => {
  await gameInProgress(page);
  const before = await stored(page);
  const tab = await context.newPage();
  const forest = await Forest.open(tab, 7);
  await expect(question(tab)).toBeVisible();
  await expectAccessible(tab);
  expect(await stored(tab)).toEqual(before);

  await button(tab, "Start the new forest").click();
  await expect(forest.replies).toHaveCount(1);
  await expect(tab).toHaveURL(/#\/forest\?seed=7$/);
  await expect(page).toHaveURL(/#\/forest\?seed=7$/);
});

test("every way of saying no keeps the game and its address", async ({ page }) => {
  await gameInProgress(page);
  const before = await stored(page);
  for (const decline of [
    () => button(page, "Keep my game").click(),
    () => button(page, "Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
  ]) {
    await page.goto("#/forest?seed=7");
    await expect(question(page)).toBeVisible();
    await decline();
    await expect(question(page)).toBeHidden();
    await expect(page).toHaveURL(/#\/forest\?seed=42$/);
    expect(await stored(page)).toEqual(before);
  }
});

test("a link to the same forest resumes it", async ({ page }) => {
  const forest = await gameInProgress(page);
  await page.goto("#/");
  await expect(forest.story).toHaveCount(0);
  await page.goto("#/forest?v=1&seed=42&from=a-friend");
  await expect(forest.story).toContainText("resumed");
  await forest.expectStatus({ square: 6 });
  await expect(question(page)).toBeHidden();
});

test("a link replaces an unplayed forest without asking", async ({ page }) => {
  await Forest.open(page, 7);
  const forest = await Forest.open(page, 42);
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain('"seed":"42"');
  expect(Object.values(await stored(page)).join()).not.toContain('"seed":"7"');
  await forest.expectStatus({ square: 10 });
  await expect(question(page)).toBeHidden();
});

test("the address follows the game, so a reload never asks", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("save", ...FOREST_42.toFight, ...FOREST_42.toWin);
  await forest.button("Replay").click();
  await expect(page).toHaveURL(/#\/forest\?seed=(?!42$)\d+$/);
  await forest.say("look");
  await page.reload();
  await expect(forest.replies).toHaveCount(2);
  await forest.say("restore", "yes");
  await expect(page).toHaveURL(/#\/forest\?seed=42$/);
  await Forest.open(page);
  await expect(page).toHaveURL(/#\/forest\?seed=42$/);
});

test("a bad link is explained, and the game goes on", async ({ page }) => {
  const forest = await gameInProgress(page);
  for (const [query, cause] of [
    ["seed=abc", "seed must be a whole number"],
    ["seed=", "seed must be a whole number"],
    ["seed=18446744073709551616", "seed must be a whole number"],
    ["seed=%3Cimg%20src=x%3E%ff", "seed must be a whole number"],
    ["v=0&seed=7", "version (v) must be"],
    ["v=2&seed=7", "newer version of Lyrica"],
  ]) {
    await page.goto(`#/forest?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await forest.say("look");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page).toHaveURL(/seed=42$/);
  }
  await expect(forest.replies).toHaveCount(8);
});

test("a bad link on a first visit still gives a forest", async ({ page }) => {
  const forest = await Forest.open(page, -1);
  await expect(page.getByRole("alert")).toContainText("seed must be a whole number");
  await expectAccessible(page);
  await forest.say("look");
  await expect(forest.replies).toHaveCount(2);
});
