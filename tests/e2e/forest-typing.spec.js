// Typing reaches the command field, wherever the player last clicked.

import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";
import { putInStorage, version1Storage } from "./support/saves.js";

const { seed, toFight, toLose } = FOREST_42;

for (const [where, target] of Object.entries({
  "the story": (forest) => forest.reply.getByText("Your health is full."),
  "the map": (forest) => forest.page.getByRole("button", { name: /you are here/ }),
  "a button": (forest) => forest.button("listen"),
  "the picture": (forest) => forest.page.locator(".scene"),
})) {
  test(`typing after a click on ${where} is one command`, async ({ page }) => {
    const forest = await Forest.open(page, seed);
    await forest.field.blur();
    await target(forest).click();
    await expect(forest.field).not.toBeFocused();
    const turns = await forest.replies.count();
    await page.keyboard.type(" go north\n");
    await expect(forest.echo).toHaveText("go north");
    await expect(forest.replies).toHaveCount(turns + 1);
  });
}

test("typing after a click on a blow does not strike again", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...toFight, "use sword");
  await forest.field.blur();
  await forest.button("use sword").click();
  await page.keyboard.type("drink potion\n");
  await forest.expectStatus({ health: 2, "dragon-health": 1 });
});

test("typing goes on after a death", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...toFight, ...toLose);
  await expect(page.getByRole("heading", { name: "Night falls" })).toBeFocused();
  await page.keyboard.type("undo\n");
  await forest.expectStatus({ health: 1 });
});

test("Space still presses a button that the keyboard reached", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.button("north").focus();
  await page.keyboard.press("Space");
  await forest.expectStatus({ square: 6 });
  await expect(forest.button("north")).toBeFocused();
});

test("Page Up and Page Down scroll the story from the field", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("help", "help", "help", "help", "look");
  await expect(forest.reply).toBeInViewport();
  await forest.field.press("PageUp");
  await expect(forest.reply).not.toBeInViewport();
  await forest.field.press("PageDown");
  await expect(forest.reply).toBeInViewport();
  await expect(forest.field).toBeFocused();
});

for (const [how, paste] of Object.entries({
  "from the clipboard": async (page, text) => {
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+v");
  },
  "by a phone's keyboard": (page, text) => page.keyboard.insertText(text),
})) {
  test(`three lines pasted ${how} all run`, async ({ page }) => {
    const forest = await Forest.open(page, seed);
    await forest.field.focus();
    await paste(page, "north\r\nnorth\r\n\r\ntake sword\r\n");
    await expect(forest.field).toHaveValue("north; north; take sword");
    await page.keyboard.press("Enter");
    await expect(forest.backpack).toHaveText(["sword"]);
  });
}

test("a phone does not correct commands", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await expect(forest.field).toHaveAttribute("autocorrect", "off");
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [390, 844],
  [740, 360],
]) {
  test(`at ${width}×${height}, every move in a fight is in view`, async ({ page, context }) => {
    await page.setViewportSize({ width, height });
    await putInStorage(context, version1Storage());
    const forest = await Forest.open(page);
    await forest.backpack.last().getByRole("button").click();
    await expect(forest.button("flee")).toBeVisible();
    for (const chip of await page.locator(".chip").all()) {
      await expect(chip).toBeInViewport({ ratio: 0.99 });
    }
  });
}
