// Keeping warriors, and picking, renaming and deleting them.

import { Arena, BATTLES, CLASSES, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

const TRIO = ["Aiko", "Bo", "Cy"].map((name) => storedWarrior(name));

test("warriors kept from a battle survive a reload and fight again", async ({ page }) => {
  const arena = await Arena.open(page, BATTLES.short);
  const [ayame, kenshin] = [await arena.stats("p1"), await arena.stats("p2")];
  await arena.button("Keep Ayame").click();
  await expect(arena.button("Kept Ayame")).toBeFocused();
  await arena.button("Kept Ayame").click();
  await expect(page.getByText("already in the roster")).toBeVisible();
  await arena.button("Keep Kenshin").click();
  await arena.button("Change warriors").click();
  await page.reload();

  await expect(arena.roster).toHaveText(["Ayame the Ninja", "Kenshin the Samurai"]);
  await arena.p1.selectOption("Kenshin the Samurai");
  await arena.p2.selectOption("Ayame the Ninja");
  await arena.begin("Fight");
  await expect(arena.heading).toHaveText("Kenshin against Ayame");
  expect([await arena.stats("p1"), await arena.stats("p2")]).toEqual([kenshin, ayame]);
  await page.goBack();
  await expect(arena.p1.locator(":checked")).toHaveText("Kenshin the Samurai");
});

test("picking a class clears a kept warrior, and editing one leaves it kept", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, TRIO);
  await arena.p1.selectOption("Bo the Ninja");
  await expect(arena.field("p1", "Evade")).toHaveValue("0.40");
  await arena.p1.selectOption("Ninja");
  await expect(page).toHaveURL(/\?p1=ninja&p2=samurai$/);

  await arena.p1.selectOption("Bo the Ninja");
  await arena.field("p1", "Health").fill("51");
  await expect(arena.p1).toHaveValue("ninja");
  await arena.p1.selectOption("Bo the Ninja");
  await expect(arena.field("p1", "Health")).toHaveValue("50");
});

test("a warrior is renamed in any script, and stays picked", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, TRIO);
  await arena.p2.selectOption("Bo the Ninja");
  await arena.button("Rename Bo the Ninja").click();
  const field = page.getByRole("textbox", { name: "New name" });
  await expect(field).toBeFocused();
  for (const [typed, cause] of [
    [" ", /blank/],
    ["侍".repeat(41), /at most 40/],
    ["Cy", /already in the roster/],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    await expect(field).toHaveAccessibleDescription(cause);
  }
  const title = `${"侍".repeat(40)} the Ninja`;
  await field.fill("侍".repeat(40));
  await arena.button("Save name").click();
  await expect(arena.button(`Rename ${title}`)).toBeFocused();
  await expect(arena.p2.locator(":checked")).toHaveText(title);
  await page.reload();
  await expect(arena.roster).toHaveText([/Aiko/, title, /Cy/]);
});

test("deletions are undone one by one, into their old places", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, TRIO);
  await arena.button("Delete Bo the Ninja").click();
  await expect(arena.undo).toBeFocused();
  await arena.button("Delete Aiko the Ninja").click();
  await expect(arena.roster).toHaveText([/Cy/]);
  await expect(arena.p1.getByRole("option")).toHaveCount(CLASSES.length + 1);

  await arena.undo.click();
  await expect(page.getByText("Deleted Bo.")).toBeVisible();
  await arena.undo.click();
  await expect(arena.button("Rename Bo the Ninja")).toBeFocused();
  await page.reload();
  await expect(arena.roster).toHaveText([/Aiko/, /Bo/, /Cy/]);
});

test("a full roster says so, and loses nobody", async ({ page }) => {
  const crowd = Array.from({ length: 200 }, (_, number) => storedWarrior(`No. ${number}`));
  const arena = await Arena.openWithRoster(page, crowd);
  await page.goto(`#/arena?${BATTLES.short}`);
  await arena.button("Keep Ayame").click();
  await expect(page.getByText("The roster is full")).toBeVisible();

  await page.goBack();
  await arena.button("Delete No. 0 the Ninja").click();
  await page.goForward();
  await arena.button("Keep Ayame").click();
  await expect(page.getByText("Kept in your roster.")).toBeVisible();
  await page.goBack();
  await arena.undo.click();
  await expect(page.getByText("The roster is full")).toBeVisible();
  await expect(page.getByText("Deleted No. 0.")).toBeVisible();
  await expect(arena.roster).toHaveCount(200);
});

test("a rename finds its warrior after another tab moves it", async ({ page, context }) => {
  const arena = await Arena.openWithRoster(page, TRIO);
  await arena.button("Rename Bo the Ninja").click();
  const other = await Arena.open(await context.newPage());
  await other.button("Delete Aiko the Ninja").click();
  await expect(arena.roster).toHaveCount(2);

  await page.getByRole("textbox", { name: "New name" }).fill("Bea");
  await arena.button("Save name").click();
  await expect(arena.roster).toHaveText([/Bea/, /Cy/]);
  await expect(other.roster).toHaveText([/Bea/, /Cy/]);
});

test("Back closes a rename that is under way", async ({ page }) => {
  const arena = await Arena.open(page, BATTLES.short);
  await arena.button("Keep Ayame").click();
  await arena.button("Change warriors").click();
  await arena.button("Rename Ayame the Ninja").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(arena.button("Kept Ayame")).toBeVisible();
});

test("a deleted warrior can be brought back on a later visit", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, TRIO);
  await arena.button("Delete Bo the Ninja").click();
  await page.reload();
  await page.getByText("Deleted warriors (1)").click();
  await arena.button("Bring back Bo the Ninja").click();
  await expect(arena.roster).toHaveText([/Aiko/, /Cy/, /Bo/]);
  await expect(page.getByText("Deleted warriors")).toHaveCount(0);
});
