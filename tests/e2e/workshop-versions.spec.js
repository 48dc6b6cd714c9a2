// A draft's earlier versions, and the editor's undo.

import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { Desk, storedDrafts, tinyStory } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import { putInStorage } from "./support/saves.js";
import { Workshop } from "./support/workshop.js";

const [ONE, TWO] = ["One", "Two"].map(tinyStory);

test("a story that was typed over can be looked at and brought back", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const desk = await Desk.open(page, ONE);
  await desk.text.press("ControlOrMeta+a");
  await desk.text.press("x");
  await page.reload();
  await expect(desk.text).toHaveValue("x");
  await desk.press("Versions");
  await desk.listed.first().getByRole("button").click();
  await expect(page.getByRole("region", { name: "Its text" })).toHaveText(ONE);
  await expectReflow(page);
  await expectAccessible(page);
  await desk.press("Bring it back");
  await expect(desk.text).toHaveValue(ONE);
  await page.reload();
  await expect(desk.text).toHaveValue(ONE);
  await desk.press("Versions");
  await expect(desk.listed.first()).toContainText("Untitled story · 1 line");
});

test("undo never reaches back into another story", async ({ page, context }) => {
  await putInStorage(context, storedDrafts([ONE, TWO]));
  const desk = await Desk.open(page);
  await desk.text.press("ControlOrMeta+a");
  await desk.text.pressSequentially("gone");
  await desk.press("My stories");
  await page.getByRole("button", { name: /^One/ }).click();
  await desk.text.pressSequentially("# new");
  for (let count = 0; count < 6; count++) await desk.text.press("ControlOrMeta+z");
  await expect(desk.text).toHaveValue(ONE);
  await desk.text.press("ControlOrMeta+Shift+z");
  await expect(desk.text).toHaveValue(/# /);
});

test("undo in the console's field leaves the story alone", async ({ page }) => {
  const workshop = await Workshop.open(page);
  await workshop.text.press("ControlOrMeta+End");
  await workshop.text.pressSequentially("# mine");
  const written = await workshop.text.inputValue();
  await workshop.expectVerdict("sound");
  await workshop.press("Play");
  await workshop.command.pressSequentially("loo");
  for (let count = 0; count < 6; count++) await page.keyboard.press("ControlOrMeta+z");
  await expect(workshop.command).toHaveValue("");
  await page.reload();
  await expect(workshop.text).toHaveValue(written);
});
