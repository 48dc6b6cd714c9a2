// Whole adventures, from the opening to each ending.

import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest, walkthrough } from "./support/forest.js";

const { seed, toFight, toWin, toLose } = FOREST_42;

test("the home page leads to a new forest, which opens as the rules say", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Forest" }).click();
  const forest = new Forest(page);
  await expect(forest.replies).toHaveCount(1);
  await expect(forest.reply).toContainText(
    /dragon.*Your health is full\.\s+Your backpack is empty\./s,
  );
  await expect(page.getByTestId("square")).toHaveAttribute("value", /^(5|6|9|10)$/);
  await forest.expectStatus({ health: 3, coins: 0 });
  await expect(forest.backpack).toHaveCount(0);
  await expect(page).toHaveURL(/#\/forest\?seed=\d+$/);
});

test("an adventure is won, closed and replayed in a new forest", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await expect(page.getByTestId("dragon-health")).toHaveCount(0);
  await forest.say(...toFight);
  await expect(forest.backpack).toHaveText(["sword", "potion"]);
  await forest.expectStatus({ square: 3, "dragon-health": 3 });

  await forest.say(...toWin);
  await expect(forest.reply).toContainText("You defeated the dragon. Good job!");
  await expect(forest.reply).toContainText("You have beaten the game.");
  await expect(forest.replies).toHaveCount(1 + toFight.length + toWin.length);
  await expect(page.getByTestId("dragon-health")).toHaveCount(0);
  await expect(forest.button("Retry")).toHaveCount(0);

  await forest.button("End game").click();
  await expect(page.getByRole("heading", { name: "The End" })).toBeFocused();
  await expect(forest.field).toBeHidden();

  await forest.button("Replay").click();
  await expect(forest.replies).toHaveCount(1);
  await expect(page).toHaveURL(/seed=(?!42$)\d+$/);
  await expect(forest.backpack).toHaveCount(0);
});

test("an adventure is lost, and retried in the same forest", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  const opening = await forest.reply.textContent();
  await forest.say(...toFight, ...toLose);
  await expect(forest.reply).toContainText("You died. Try again?");
  await expect(forest.reply).toContainText("You did not defeat the dragon. Try again.");
  await forest.expectStatus({ health: 0 });
  await expect(forest.button("Replay")).toHaveCount(0);

  await forest.button("Retry").click();
  await expect(forest.replies).toHaveText([
    `${opening}undo brings back the last adventure that you played.`,
  ]);
  await forest.expectStatus({ square: 10, health: 3 });
  await expect(forest.field).toBeFocused();
});

test("undo leads out of death, and the dice fall the same way again", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(...toFight, ...toLose);
  const death = await forest.reply.textContent();
  await forest.button("Undo last move").click();
  await forest.expectStatus({ health: 1, "dragon-health": 1 });
  await forest.say("use sword");
  await expect(forest.reply).toHaveText(death);
});

test("the game is won by sloppy typing", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say(
    "Let’s go nroth",
    "  GO NORTH!! ",
    "pls pick up the swrod",
    "i wanna go west 👈",
    "e, then e",
    "atack the dragon",
    "hit it with my sword",
    "again",
    "drnk the potion",
    "stab him",
  );
  await expect(forest.reply).toContainText("You have beaten the game.");
});

test("the game is won by following the hints", async ({ page }) => {
  const forest = await Forest.open(page, 7);
  await forest.followHints();
  await expect(forest.reply).toContainText("You have beaten the game.");
});

test("the walkthrough earns the full score, with a reload halfway", async ({ page }) => {
  const { seed, commands } = walkthrough("walkthrough.txt");
  const forest = await Forest.open(page, seed);
  await forest.say(...commands.splice(0, commands.length / 2));
  await page.reload();
  await forest.say(...commands);
  await expect(forest.reply).toContainText("Your score is 100 of 100");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a puzzle is solved and the game is won by tapping alone", async ({ page }) => {
    const forest = await Forest.open(page, seed);
    const tap = async (...commands) => {
      for (const command of commands) {
        await forest.button(command).tap();
        await expect(forest.echo).toHaveText(command);
      }
    };

    await tap("north", "take crook", "south");
    await forest.reply.getByText("helmet", { exact: true }).tap();
    await expect(forest.echo).toHaveText("examine helmet");
    await tap("use crook on helmet", "south", "talk to knight", "give helmet to knight");
    await expect(forest.reply).toContainText("+10 points");

    await forest.backpack.getByRole("button", { name: "spoon" }).tap();
    await tap("drop spoon");
    await forest.button("Map").tap();
    await expect(
      page.getByRole("button", { name: /Pond, you are here, with spoon/ }),
    ).toBeVisible();
    await page.getByRole("button", { name: "The Singing Stones" }).tap();
    await expect(forest.echo).toHaveText("go to Stones");

    await tap("north", "yes", "west", "east", "east", "attack dragon", ...toWin);
    await expect(forest.reply).toContainText("You have beaten the game.");
    await expect(forest.button("Replay")).toBeInViewport({ ratio: 1 });
    await expect(forest.field).not.toBeFocused();
  });
});

test("the game is found, won and closed by keyboard alone", async ({ page }) => {
  const forest = new Forest(page);
  const tabTo = async (control) => {
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  };

  await Forest.open(page, seed);
  await page.goto("#/");
  await tabTo(page.getByRole("link", { name: "Forest" }));
  await page.keyboard.press("Enter");
  await expect(forest.field).toBeFocused();
  for (const line of [...toFight, ...toWin]) await page.keyboard.type(`${line}\n`);
  await expect(page.getByRole("heading", { name: "The dawn returns" })).toBeFocused();
  await tabTo(forest.button("End game"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "The End" })).toBeFocused();
});
