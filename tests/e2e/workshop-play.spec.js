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
  await expect(page.getByText("Now the player is stuck.")).toBeInViewport({ ratio: 1 });
  await shop.say("undo");
  await expect(page.getByText("Now the player is stuck.")).toHaveCount(0);
});

test("on a phone, the note on a trap and both Watch buttons can all be seen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const shop = await Workshop.open(page);
  await shop.text.fill(`${storyFile("starter")}when: eat apple\nremove: apple`);
  for (const name of [/uses up something/, "Watch it go wrong", "Watch it being won"]) {
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test("a try-out begins in any place, and other dice give other luck", async ({ page }) => {
  const shop = await Workshop.open(page);
  const coin = "when: toss\nif: in Pond and chance 1 in 2\nsay: Heads.\nwhen: toss\nsay: Tails.";
  await shop.text.fill(storyFile("starter") + coin);
  const tosses = [];
  for (const dice of ["1", "2", "1"]) {
    await shop.press("Play from…");
    await shop.answer({ "Start in": "Pond", Dice: dice });
    await shop.press("Start");
    await expect(shop.replies).toHaveText([/A goose sits/]);
    await shop.say(Array(12).fill("toss").join(", "));
    tosses.push(await shop.replies.last().textContent());
  }
  expect(tosses[1]).not.toBe(tosses[0]);
  expect(tosses[2]).toBe(tosses[0]);
});

test("a line that was not understood becomes a synonym or a rule", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.press("Play");
  await shop.say("take apple, north", "take a nap", "give apple to honker");
  await shop.press("Not understood: 2");
  await shop.press("“honker” is another name for the goose");
  await expect(shop.text).toHaveValue(/person: goose, honker\n/);
  await shop.say("give apple to honker");
  await expect(shop.replies.last()).toContainText("She gobbles it up");

  await shop.press("Not understood: 1");
  await shop.press("Make it a rule");
  await expect(page.getByLabel("The story says")).toBeFocused();
  await page.keyboard.type("Zzz.\n");
  await shop.press("Carry on from here");
  await shop.say("take a nap");
  await expect(shop.replies.last()).toContainText("Zzz.");
  await expect(page.getByRole("button", { name: /^Not understood/ })).toHaveCount(0);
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
