// Whatever replaces an adventure keeps the one replaced.

import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { Arena, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";
import { button, chooseFile, downloadFrom, fixture, importBackup } from "./support/saves.js";

const { seed, toSword, toFight, toWin, toLose } = FOREST_42;
const DEATH = [...toFight, ...toLose];
const VICTORY = [...toFight, ...toWin];

const press =
  (...names) =>
  async (forest) => {
    for (const name of names) await forest.button(name).click();
  };

for (const [slip, play, replace] of [
  ["“ok” after a death", DEATH, (forest) => forest.say("ok")],
  ["Retry", DEATH, press("Retry")],
  ["Replay", VICTORY, press("Replay")],
  ["restart", toSword, (forest) => forest.say("restart", "yes")],
  ["New forest", toSword, press("New forest", "yes")],
  ["Today's forest", toSword, press("Today's forest", "Start the new forest")],
]) {
  test(`undo brings back what ${slip} replaced, after a reload too`, async ({ page }) => {
    const forest = await Forest.open(page, seed);
    await forest.say(...play);
    const story = await forest.replies.allTextContents();
    const square = await page.getByTestId("square").getAttribute("value");
    await replace(forest);
    await expect(forest.replies).toHaveCount(1);

    await page.reload();
    await forest.button("undo").click();
    await expect(forest.replies).toContainText(story);
    await forest.expectStatus({ square });
    await expect(page).toHaveURL(/seed=42$/);
    await forest.say("undo");
    await expect(forest.reply).toContainText("You take back your last move.");
  });
}

test("“yes, undo that” after a death undoes it", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...DEATH, "yes, undo that");
  await forest.expectStatus({ health: 1, "dragon-health": 1 });
});

test("Back from a forest that was won asks first", async ({ page }) => {
  await Forest.open(page, 7);
  const forest = await Forest.open(page, seed);
  await forest.expectStatus({ square: 10 });
  await forest.say(...VICTORY);
  await page.goBack();
  await button(page, "Keep my game").click();
  await expect(forest.reply).toContainText("You have beaten the game.");
  await expect(page).toHaveURL(/seed=42$/);
});

test("earlier adventures are listed, brought back and deleted", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...VICTORY, "replay", "north");
  await forest.button("Earlier adventures").click();
  await expect(page.getByRole("dialog")).toContainText("Forest 42 11 turns, 30 points, won");
  await expectAccessible(page);
  await forest.button("Bring back Forest 42").click();
  await expect(forest.button("End game")).toBeVisible();

  await forest.button("Earlier adventures").click();
  await page.getByRole("button", { name: /^Delete Forest/ }).click();
  await forest.button("Delete it").click();
  await page.reload();
  await expect(forest.button("End game")).toBeVisible();
  await expect(forest.button("Earlier adventures")).toHaveCount(0);
});

test("an import keeps the adventure that it replaces", async ({ page }) => {
  const forest = await Forest.open(page, 7);
  await forest.say("north");
  await importBackup(page, fixture("backup.json"));
  await page.reload();
  await forest.button("Earlier adventures").click();
  await forest.button("Bring back Forest 7").click();
  await expect(page.locator(".echo")).toHaveText(["north"]);
});

test("new forests and an import push out no earlier adventure", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...VICTORY, "replay", "north");
  for (let count = 0; count < 4; count++) await forest.say("new forest", "yes", "north");
  await importBackup(page, fixture("../v2-in-use/backup.json"));
  await page.reload();
  await forest.button("Earlier adventures").click();
  const earlier = page.getByRole("dialog").getByRole("listitem");
  await expect(earlier).toHaveCount(6 + 3);
  await expect(earlier.filter({ hasText: "30 points, won" })).toHaveCount(2);
});

test("an import shows what it adds, spares a played game and keeps both rosters", async ({
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = await browser.newPage({ baseURL });
  await Arena.openWithRoster(elsewhere, [storedWarrior("Aiko"), storedWarrior("Bo")]);
  await Forest.open(elsewhere, 7);
  await button(elsewhere, "Settings and saves").click();
  const file = await downloadFrom(elsewhere, "Export");
  await elsewhere.close();

  await page.setViewportSize({ width: 320, height: 568 });
  const arena = await Arena.openWithRoster(page, [storedWarrior("Cy"), storedWarrior("Bo")]);
  const forest = await Forest.open(page, seed);
  await forest.say(...toSword);
  await button(page, "Settings and saves").click();
  await chooseFile(page, file);
  const question = page.getByRole("dialog", { name: "Import this backup?" });
  const cells = (name) => question.getByRole("row", { name }).getByRole("cell");
  await expect(cells("Warriors")).toHaveText(["2", "1"]);
  await expect(question).toContainText("Every game, story and warrior that you have here is kept.");
  await expect(question).not.toContainText("Forest");
  await expectReflow(page);
  await button(page, "Import it").click();

  await page.reload();
  await forest.expectStatus({ square: 2 });
  await Arena.open(page);
  await expect(arena.roster).toHaveText([/Cy/, /Bo/, /Aiko/]);
});
