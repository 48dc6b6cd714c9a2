// The smallest phone, with ordinary text and with the largest.

import { expectReflow, expectTappable } from "./support/accessibility.js";
import { Arena, BATTLES } from "./support/arena.js";
import { linkTo, shippedStory } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import { Forest, repeatLine } from "./support/forest.js";
import { button, downloadFrom } from "./support/saves.js";

/** Each address, and something that is there once its screen is. */
const SCREENS = {
  "#/": "#download",
  "#/arena": ".class-table",
  [`#/arena?${BATTLES.draw}`]: ".transport",
  "#/arena/lab?p1=ninja&p2=samurai": ".rivals a",
  "#/arena/gauntlet?seed=42": ".offer",
  "#/forest?seed=42": ".chip",
  "#/story/lost-property": ".labels button",
  [linkTo(shippedStory("lighthouse"))]: ".byline",
  "#/workshop": ".verdict-buttons button",
};

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

async function chooseTextSize(page, size) {
  await button(page, "Settings and saves").click();
  await page.getByRole("radio", { name: size }).check();
  await page.keyboard.press("Escape");
}

/** How many rows these elements lie in. */
function rowsOf(elements) {
  const middles = (all) => all.map((it) => Math.round(it.offsetTop + it.offsetHeight / 2));
  return elements.evaluateAll(middles).then((all) => new Set(all).size);
}

for (const size of ["Medium", "Huge"]) {
  test.describe(`with ${size} text`, () => {
    test.beforeEach(async ({ page }) => {
      await page.goto("#/");
      await chooseTextSize(page, size);
    });

    test("every screen has a header of one row, and controls for a thumb", async ({ page }) => {
      for (const [address, part] of Object.entries(SCREENS)) {
        await page.goto(address);
        await expect(page.locator(part).first()).toBeVisible();
        expect((await page.locator(".site-header").boundingBox()).height, part).toBe(44);
        await expectTappable(page);
        await expectReflow(page);
      }
    });

    test("a battle's and a story's buttons keep to one row", async ({ page }) => {
      const arena = await Arena.open(page, BATTLES.draw);
      await expect(arena.button("Skip to end")).toBeInViewport({ ratio: 1 });
      expect(await rowsOf(page.locator(".transport button"))).toBe(1);
      await Forest.open(page, 42);
      expect(await rowsOf(page.locator(".pads .pad"))).toBe(1);
    });

    test("the Arena's and the Lab's tables break no word", async ({ page }) => {
      for (const [address, part] of [
        ["#/arena", ".class-table"],
        ["#/arena/lab", ".contenders"],
      ]) {
        await page.goto(address);
        expect(await page.locator(`${part} table`).evaluate(brokenWords), part).toEqual([]);
      }
    });

    test("the import table breaks no word", async ({ page }) => {
      const forest = await Forest.open(page, 42);
      await forest.say("north");
      await button(page, "Settings and saves").click();
      const backup = Buffer.from(await downloadFrom(page, "Export"));
      const file = { name: "backup.json", mimeType: "application/json", buffer: backup };
      await page.getByLabel("Import").setInputFiles(file);
      const table = page.getByRole("dialog", { name: "Import" }).getByRole("table");
      await expect(table).toContainText("Adventures and checkpoints");
      expect(await table.evaluate(brokenWords)).toEqual([]);
      await expectReflow(page);
    });
  });
}

/** Runs in the page: the words that lie on more than one line. */
function brokenWords(part) {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}

test("another text size keeps the latest turn, or a battle's result, in view", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.field.evaluate(repeatLine, ["look", 70]);
  await forest.say("health");
  for (const size of ["Huge", "Small"]) {
    await chooseTextSize(page, size);
    await expect(forest.reply).toBeInViewport({ ratio: 0.99 });
  }

  const arena = await Arena.open(page, BATTLES.draw);
  await arena.skip();
  await chooseTextSize(page, "Huge");
  await expect(arena.button("New warriors")).toBeInViewport();
});

test("a phone on its side shows the whole of a battle's buttons", async ({ page }) => {
  const arena = await Arena.open(page, BATTLES.draw);
  await arena.button("Step forward").tap();
  for (const viewport of [
    { width: 568, height: 320 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(arena.button("Skip to end")).toBeInViewport({ ratio: 1 });
  }
});

test("the score keeps to the ground of the picture, beside its caption", async ({ page }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north, north, west, west");
  await expect(page.getByTestId("square")).toHaveText("The Library Oak");
  const [score, caption] = await Promise.all(
    [".score-button", ".scene-caption"].map((it) => page.locator(it).boundingBox()),
  );
  expect(score.y + score.height).toBe(caption.y + caption.height);
  expect(score.x).toBeGreaterThan(caption.x + caption.width);
});
