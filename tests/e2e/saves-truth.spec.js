// Success is reported only after the write, and a failure is shown where the player is looking.

import { Arena, BATTLES, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import {
  button,
  chooseFile,
  fillStorage,
  fixture,
  putInStorage,
  refuseWrites,
} from "./support/saves.js";

test.use({ viewport: { width: 360, height: 640 } });

async function expectWarned(page, cause) {
  await expect(page.getByText(`Not saved, because ${cause}`)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("alert").first()).toBeInViewport({ ratio: 1 });
}

test("Keep says that it failed, and works once there is room", async ({ page }) => {
  const arena = await Arena.open(page, BATTLES.short);
  await fillStorage(page);
  await arena.button("Keep Ayame").click();
  await expectWarned(page, "this browser's storage is full");
  await expect(page.locator("main")).not.toContainText("Kept");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await arena.button("Keep Ayame").click();
  await expect(page.getByText("Kept in your roster.")).toBeInViewport();
  await page.reload();
  await expect(arena.button("Kept Ayame")).toBeVisible();
});

test("Keep says that it failed over a damaged roster", async ({ page, context }) => {
  await putInStorage(context, { "lyrica:roster": "[" });
  const arena = await Arena.open(page, BATTLES.short);
  await arena.button("Keep Ayame").click();
  await expectWarned(page, "a save that cannot be read");
  await expect(page.locator("main")).not.toContainText("Kept");
});

test("Rename says that it failed", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, [storedWarrior("Bo")]);
  await fillStorage(page);
  await arena.button("Rename Bo the Ninja").click();
  await page.getByRole("textbox", { name: "New name" }).fill("Bo the Much Longer");
  await arena.button("Save name").click();
  await expectWarned(page, "this browser's storage is full");
});

test("save claims no checkpoint that was not written", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await refuseWrites(page);
  await forest.say("save");
  await expect(forest.reply).toContainText("could not be saved");
  await expect(forest.story).not.toContainText("Checkpoint saved.");
});

test("Import says that it failed, and so does Settings", async ({ page }) => {
  await page.goto("#/");
  await fillStorage(page);
  await button(page, "Settings and saves").click();
  await chooseFile(page, fixture("backup.json"));
  await button(page, "Import it").click();
  await expectWarned(page, "this browser's storage is full");
  await expect(page.getByText("Backup imported.")).toHaveCount(0);

  await button(page, "Settings and saves").click();
  await expect(page.getByRole("dialog")).toContainText("Not everything is being saved");
});

test("a refusal is in plain words, names the warrior, and comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto("#/");
  await button(page, "Settings and saves").click();
  const backup = JSON.parse(fixture("backup.json"));
  const [, second] = backup.roster.warriors;
  for (const health of [101, "lots", -1, undefined]) {
    backup.roster.warriors[1] = { ...second, health };
    await chooseFile(page, JSON.stringify(backup));
    const refusal = page.getByRole("alert");
    await expect(refusal).toContainText("warrior 2");
    await expect(refusal).toContainText(/health/i);
    await expect(refusal).not.toContainText(/invalid|expected|u8|column/);
    await expect(refusal).toBeInViewport({ ratio: 0.99 });
  }
});
