// What a player is shown of their progress, and at the end.

import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest, walkthrough } from "./support/forest.js";
import { undrawnArt } from "./support/smoke.js";

const { seed, toFight, toWin } = FOREST_42;

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("the victory and its epilogue are what is in view, with no warning", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...toFight, ...toWin);
  await forest.expectStatus({ health: 1 });
  await expect(forest.reply).not.toContainText("about to die");
  for (const words of ["You defeated the dragon.", "beaten the game", "out comes the Dawn Song"]) {
    await expect(forest.reply.getByText(words)).toBeInViewport({ ratio: 0.99 });
  }
});

test("the peaceful win has its own scene, and the full score", async ({ page }) => {
  const { seed, commands } = walkthrough("walkthrough-lullaby.txt");
  const forest = await Forest.open(page, seed);
  await forest.say(...commands);
  await expect(forest.reply).toContainText("You have beaten the game.");
  await expect(forest.reply).toContainText("Your score is 100 of 100");
  await expect(forest.reply.locator("p").first()).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".scene use")).toHaveAttribute("href", "#ending-lullaby");
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  await expect(forest.button("End game")).toBeVisible();
});

for (const ways of [["Undo"], ["End game", "Undo last move"]]) {
  test(`a tap leads back from the win to the deeds, by ${ways.at(-1)}`, async ({ page }) => {
    const forest = await Forest.open(page, seed);
    await forest.say(...toFight, ...toWin);
    for (const way of ways) await forest.button(way).press("Enter");
    await forest.expectStatus({ "dragon-health": 1 });
    // One tap for each of the fight's other turns, and one for waking the dragon.
    for (let taps = 0; taps < toWin.length; taps++) await forest.button("undo").tap();
    await expect(forest.reply).toContainText("The dragon sleeps");
    await forest.button("west").tap();
    await expect(page.getByTestId("square")).not.toHaveText("The Dragon's Lair");
    await forest.expectStatus({ health: 3 });
  });
}

test("the score and the errands that have been met are one tap away", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("north", "take crook", "south", "use crook on helmet", "south");
  await forest.say("give helmet to knight", "east");
  await forest.button("10 of 100 points. Score and errands").tap();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Returned the knight's helmet (+10)");
  await expect(dialog.getByRole("listitem")).toContainText(["Singing Stones", "Wolf"]);
  await expect(dialog).not.toContainText(/owl|bell|bees/i);
  await expectAccessible(page);
  await forest.button("Hint: wolf").tap();
  await expect(forest.echo).toHaveText("hint wolf");
});

test("today's forest shows its date, and has a result to copy", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const forest = await Forest.open(page, 20270305);
  await expect(page.getByText("5 March 2027")).toBeInViewport();
  await forest.followHints();
  await expectAccessible(page);
  await expectReflow(page);
  const [moves, score] = [
    await page
      .locator(".echo")
      .filter({ hasNotText: /^hint$/ })
      .count(),
    (await forest.reply.textContent()).match(/Your score is (\d+)/)[1],
  ];
  await forest.say("look", "score");
  await page.reload();
  await forest.button("Copy result").tap();
  await expect(page.locator(".toast")).toContainText("Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Lyrica · Forest of 5 March 2027",
    `${await page.locator(".ending h2").textContent()} · ${score} of 100 points · ${moves} moves`,
    `${site.url}#/forest?seed=20270305`,
  ]);
});

test("the home page leads to the second story, which is won with every picture drawn", async ({
  page,
}) => {
  test.slow();
  await page.goto("");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    /Forest/,
    /Arena/,
    /Gauntlet/,
    /Lost/,
    /Workshop/,
  ]);
  await page.getByRole("link", { name: "Lost Property" }).tap();
  const game = new Forest(page);
  await expect(game.reply).toContainText("You fell asleep on the train");
  await expectAccessible(page);
  for (const command of walkthrough("walkthrough-lost-property.txt").commands) {
    await game.say(command);
    await expect.poll(() => page.evaluate(undrawnArt), { message: command }).toEqual([]);
  }
  await expect(game.button("End game")).toBeVisible();
  await game.button("Map").tap();
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  await expectReflow(page);
});
