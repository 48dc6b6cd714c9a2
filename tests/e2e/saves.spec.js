// The autosave and the checkpoint, and storage that is full, blocked or damaged.

import { mkdirSync, writeFileSync } from "node:fs";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { chromiumOptions } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";
import {
  ADVENTURE,
  button,
  downloadFrom,
  exportedForest,
  fillStorage,
  putInStorage,
  refuseWrites,
  stored,
  version1Storage,
  version2Storage,
} from "./support/saves.js";

test("a reload resumes, says so, and can still undo", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await expect(forest.story).not.toContainText("resumed");
  await forest.say("north", "north", "take sword");
  await page.reload();
  await expect(forest.story).toContainText("Your saved adventure has resumed.");
  await expect(forest.replies).toHaveCount(4);
  await expect(forest.backpack.filter({ hasText: /sword/i })).toHaveCount(1);

  await forest.say("undo", "undo");
  await forest.expectStatus({ square: 6 });
  await expect(forest.backpack.filter({ hasText: /sword/i })).toHaveCount(0);
});

test("a reload does not change the dice", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.say(...FOREST_42.toFight);
  for (const health of [2, 1, 0]) {
    await forest.say("use sword");
    await page.reload();
    await forest.expectStatus({ health });
  }
  await expect(forest.button("Retry")).toBeVisible();
});

test("save keeps a checkpoint apart from the autosave, and restore asks", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north", "save", "north");
  await page.reload();
  await forest.say("restore");
  await expect(forest.reply).toContainText("Go back to your checkpoint?");
  await forest.say("no");
  await forest.expectStatus({ square: 2 });
  await forest.say("restore", "yes");
  await forest.expectStatus({ square: 6 });
});

test("storage that version 1 wrote opens", async ({ page, context }) => {
  await putInStorage(context, version1Storage());
  const forest = await Forest.open(page);
  await expect(forest.replies).toHaveCount(57);
  await forest.expectStatus({ square: 3, health: 2, "dragon-health": 2 });
  await expect(page.locator("html")).toHaveAttribute("data-text-size", "large");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("storage that version 2 wrote opens", async ({ page, context }) => {
  await putInStorage(context, version2Storage());
  const forest = await Forest.open(page);
  await expect(page).toHaveURL(/seed=3$/);
  await forest.button("Earlier adventures").click();
  const earlier = page.getByRole("dialog").getByRole("listitem");
  await expect(earlier).toHaveText([/Forest 2.* · The /, /Forest 1/, /Forest 42.*30\spoints, won/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the Arena reads no other game's saves", async ({ page, context }) => {
  await putInStorage(context, version2Storage());
  await page.addInitScript(() => {
    const getItem = Storage.prototype.getItem;
    window.keysRead = new Set();
    Storage.prototype.getItem = function (key) {
      window.keysRead.add(key);
      return getItem.call(this, key);
    };
  });
  await page.goto("#/arena");
  await expect(page.getByText("Ayame the Ninja").last()).toBeVisible();
  const read = await page.evaluate(() => [...window.keysRead].sort());
  expect(read).toEqual(["lyrica:roster", "lyrica:settings"]);
});

test("full storage: play goes on, can be exported, and spares the last save", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north");
  const lastGood = await stored(page);
  await refuseWrites(page);
  await forest.say("north", "take sword");
  await forest.expectStatus({ square: 2 });
  await expect(page.getByRole("alert")).toContainText(/not being saved.*storage is full/);
  await expectAccessible(page);
  const adventure = await exportedForest(page);
  expect(adventure.state.backpack).toContain("sword");
  expect(await stored(page)).toEqual(lastGood);

  const warnings = [];
  page.on("dialog", (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await page.reload();
  await forest.expectStatus({ square: 6 });
  expect(warnings).toEqual(["beforeunload"]);
});

test("saving starts again when there is room", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await fillStorage(page);
  // Text gives way first, and then the moves to undo no longer fit.
  await forest.say(...Array(10).fill(["north", "south"]).flat(), "north");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await forest.say("north");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await forest.expectStatus({ square: 2 });
});

test("blocked storage: play goes on and can be exported", async ({
  playwright,
  site,
  problems,
}, testInfo) => {
  // The browser's own setting, "Don't allow sites to save data".
  const profile = testInfo.outputPath("profile");
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(preferences));
  const options = { ...chromiumOptions(), baseURL: site.url };
  const context = await playwright.chromium.launchPersistentContext(profile, options);
  problems.watch(context);

  const page = await context.newPage();
  const forest = await Forest.open(page, 42);
  await forest.say("north", "save", "north", "restore", "yes");
  await forest.expectStatus({ square: 6 });
  await expect(page.getByRole("alert")).toContainText(/not being saved.*blocked storage/);
  await expectAccessible(page);
  expect((await exportedForest(page)).turns).toHaveLength(6);
  await context.close();
});

for (const [kind, text, cause] of [
  ["damaged", '{"version":3,"state":{"seed":"森', "Forest save is damaged"],
  ["newer", '{"version":99,"dragons":[]}', "Forest save is from a newer version"],
]) {
  test(`a ${kind} save is named, kept and can be downloaded`, async ({ page, context }) => {
    await putInStorage(context, { [ADVENTURE]: text });
    const forest = await Forest.open(page, 42);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectAccessible(page);
    await forest.say("north", "restart", "yes", "north");
    await page.goto("#/forest?seed=7");
    await button(page, "Start the new forest").click();
    await forest.say("look");
    expect(await stored(page)).toMatchObject({ [ADVENTURE]: text });
    expect(await downloadFrom(page, "Download it")).toBe(text);

    await button(page, "Set it aside").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.reload();
    await expect(forest.replies).toHaveCount(2);
    await button(page, "Settings and saves").click();
    expect(await downloadFrom(page, "Download saves set aside")).toContain(text);
  });
}

test("damage to the other saves spares the adventure", async ({ page, context }) => {
  const damage = { "lyrica:checkpoint": "", "lyrica:roster": "[", "lyrica:settings": "null" };
  await putInStorage(context, { ...version1Storage(), ...damage });
  const forest = await Forest.open(page);
  await expect(page.getByRole("alert")).toContainText(["checkpoint", "settings"]);
  await forest.say("look");
  await page.goto("#/arena");
  await expect(page.getByRole("alert")).toContainText(["checkpoint", "roster", "settings"]);
  await page.goBack();
  await page.reload();
  await expect(forest.replies).toHaveCount(58);
  expect(await stored(page)).toMatchObject(damage);
});

test("a save that is damaged during play is kept, and so is the game", async ({
  page,
  context,
}) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north");
  await putInStorage(context, { [ADVENTURE]: "junk" });
  await expect(page.getByRole("alert")).toContainText("Forest save is damaged");
  await forest.say("north");
  expect((await stored(page))[ADVENTURE]).toBe("junk");
  await page.reload();
  await forest.expectStatus({ square: 2 });
});

test("a damaged adventure leaves the earlier ones in reach and in the export", async ({
  page,
  context,
}) => {
  await putInStorage(context, { ...version2Storage(), "lyrica:adventure": "junk" });
  const forest = await Forest.open(page);
  await expect(page.getByRole("alert")).toContainText("adventure save is damaged");
  await forest.button("Earlier adventures").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await button(page, "Settings and saves").click();
  const { saves, unreadable } = JSON.parse(await downloadFrom(page, "Export"));
  const games = saves.filter(({ key, save }) => key.startsWith("game:forest") && !save.checkpoint);
  expect(games.map(({ save }) => save.state.seed).sort()).toEqual(["1", "2", "42"]);
  expect(unreadable).toContain("junk");
});

test("Settings shows what is kept and how much room it takes", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await putInStorage(context, version2Storage());
  await page.goto("#/");
  await button(page, "Settings and saves").click();
  const cells = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(cells("Workshop stories")).toHaveText(["1", "1 KB"]);
  await expect(cells("Adventures and checkpoints").first()).toHaveText("10");
  const bytes = Buffer.byteLength(
    Object.entries(await stored(page))
      .flat()
      .join(""),
  );
  await expect(cells("In all").last()).toHaveText(`${Math.ceil(bytes / 1000)} KB`);
  await expectReflow(page);
  await expectAccessible(page);
});
