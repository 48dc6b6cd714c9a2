// Choices, secrets, names and pictures, in stories that come in a link.

import { readFileSync } from "node:fs";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { linkTo } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { undrawnArt } from "./support/smoke.js";
import { Workshop } from "./support/workshop.js";

const kind = (name) => readFileSync(`tests/data/stories/kinds/${name}.txt`, "utf8");

async function open(page, text) {
  await page.goto(linkTo(text));
  const game = new Forest(page);
  await expect(game.reply).toBeAttached();
  return game;
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a gamebook has choices in place of a compass, and is won by tapping", async ({ page }) => {
    const game = await open(page, kind("gamebook"));
    await expect(game.reply).toContainText("by Class 7B");
    await expect(game.reply.getByText("Do you run, or hide?", { exact: true })).toBeVisible();
    await expect(game.reply).not.toContainText(/north|backpack/i);
    await expect(game.button("north")).toBeHidden();
    await expect(page.locator(".scene")).toContainText("🧟");
    await expectAccessible(page);
    await expectReflow(page);

    await game.button("2 Hide under the desk").tap();
    await game.button("1 Grab the phone and crawl out").tap();
    await game.button("2 Call Mum").tap();
    await expect(game.reply).toContainText("Mum arrives in a tank.");
  });

  test("a conversation leaves room for its words, and takes yes and a number", async ({ page }) => {
    const game = await open(page, kind("conversation"));
    await expect(page.locator(".scene .own path")).toHaveCount(4);
    await game.say("talk to Sparky");
    await expect(game.reply.getByText("come to my party?")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await game.say("yes");
    await expect(game.reply).toContainText("Have you got a hat?");
    await game.say("1");
    await expect(game.reply).toContainText("I am 400 today");
  });
});

test("the map draws a gamebook's branches, in the game and in the Workshop", async ({ page }) => {
  // A branch and its way back are one line.
  const branches = (path) => {
    const lines = path.getAttribute("d").match(/[^M]+/g);
    return new Set(lines.map((line) => line.split("L").sort().join())).size;
  };
  const game = await open(page, kind("gamebook"));
  expect(await page.locator(".links path").evaluate(branches)).toBe(2);
  await game.say("run");
  expect(await page.locator(".links path").evaluate(branches)).toBe(3);
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);

  const workshop = await Workshop.open(page);
  await workshop.text.fill(kind("gamebook"));
  // Each page draws its own branches, and the Kitchen has none.
  await expect(page.locator(".plan .links path:not([d=''])")).toHaveCount(3);
});

test("a name stays text, and it and a score outlast a reload", async ({ page }) => {
  const game = await open(page, kind("quiz"));
  await game.say("<b>Zoë</b>", "Paris");
  await page.reload();
  await game.say("-5");
  await game.button("2 3").click();
  await expect(game.reply).toContainText("You scored 3 out of 3.");
  await expect(game.reply).toContainText("You may pass, <b>Zoë</b>.");
});

test("a code has no button, and a wrong one opens nothing", async ({ page }) => {
  const game = await open(page, kind("escape-room"));
  await game.say("examine keypad", "type 3643");
  await expect(game.reply).toContainText("Wrong code.");
  await game.field.fill("type 36");
  await expect(page.getByRole("button", { name: /3642/ })).toHaveCount(0);
  await game.say("open door");
  await expect(game.reply).toContainText("The door is locked.");
  await game.say("3642", "take key", "north");
  await expect(game.reply).toContainText("You escaped, with 15 turns to spare.");
});

test("right-to-left prose reads from the right", async ({ page }) => {
  const game = await open(page, "place: בית\ntext: הדלת סגורה.\n\n  It is shut.");
  const direction = (words) => expect(game.reply.locator("p", { hasText: words }));
  await direction("הדלת סגורה").toHaveCSS("direction", "rtl");
  await direction("It is shut.").toHaveCSS("direction", "ltr");
});
