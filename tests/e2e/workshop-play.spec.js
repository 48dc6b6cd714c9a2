// Trying a story out in the Workshop: Play, carrying on after an edit, and watching.

import { expect, test } from "./support/fixtures.js";
import { Workshop, storyFile } from "./support/workshop.js";

test("Play starts afresh, and stores nothing", async ({ page }) => {
  const shop = await Workshop.open(page);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await shop.press("Play");
  await expect(shop.command).toBeFocused();
  await shop.say("take apple", "save");
  const backpack = page.getByRole("list", { name: "Backpack" });
  await expect(backpack).toHaveText("apple");
  expect(await stored()).toEqual(before);

  await shop.press("Play");
  await expect(shop.replies).toHaveCount(1);
  await expect(backpack).toHaveText("");
  await shop.say("take apple, north, give apple to goose, wear crown");
  await shop.press("Replay");
  await expect(shop.replies).toHaveCount(1);
});

test("after an edit, the game carries on from where it was", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.press("Play");
  await shop.say("take apple, north");
  await shop.change("She gobbles it up", "She juggles it");
  await expect(shop.text).toBeFocused();
  await shop.press("Carry on from here");
  await expect(shop.command).toBeFocused();
  await shop.say("give apple to goose");
  await expect(shop.replies.last()).toContainText("She juggles it");
});

test("the solution plays itself, and the trap can be stepped through", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.press("Watch it being won");
  await expect(shop.replies).toHaveCount(2);
  await shop.press("Skip to end");
  await expect(shop.button("Replay")).toBeVisible();

  await shop.text.fill(`${storyFile("starter")}when: eat apple\nsay: Crunch.\nremove: apple`);
  await shop.press("Watch it go wrong");
  await shop.press("Pause");
  await shop.press("Next move");
  await expect(shop.replies.last()).toContainText("Crunch.");
  await expect(shop.command).toBeVisible();
});

test("on a phone, the game and the text are one tap apart", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const shop = await Workshop.open(page);
  await expect(shop.verdict).toBeInViewport({ ratio: 1 });
  await shop.press("Play");
  await shop.say("north");
  await expect(shop.verdict).toBeInViewport({ ratio: 1 });
  await shop.press("Text");
  await expect(shop.text).toBeVisible();
  await shop.press("Game");
  await expect(shop.replies).toHaveCount(2);
  await shop.press("Map");
  await page.getByRole("button", { name: /^Pond/ }).click();
  await expect.poll(() => shop.caretLine()).toBe("place: Pond");
});
