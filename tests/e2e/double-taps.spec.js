// The second half of a double tap never lands on a different control.

import { Arena, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";

const { seed, toFight, toWin } = FOREST_42;
const TRIO = ["Aiko", "Bo", "Cy"].map((name) => storedWarrior(name));

for (const [pointer, options, press] of [
  ["mouse", {}, (page, x, y) => page.mouse.click(x, y)],
  ["finger", { hasTouch: true, isMobile: true }, (page, x, y) => page.touchscreen.tap(x, y)],
]) {
  test.describe(`with a ${pointer}`, () => {
    test.use({ viewport: { width: 390, height: 664 }, ...options });

    /** Presses one spot twice, with the clock held so that a busy machine cannot part the two. */
    async function pressTwice(control, changed) {
      const page = control.page();
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
      await press(page, x + width / 2, y + height / 2);
      await changed();
      await press(page, x + width / 2, y + height / 2);
      await page.clock.resume();
    }

    test.beforeEach(({ page }) => page.clock.install());

    test("Replay does not also walk", async ({ page }) => {
      const forest = await Forest.open(page, seed);
      await forest.say(...toFight, ...toWin);
      await pressTwice(forest.button("Replay"), () => expect(forest.replies).toHaveCount(1));
      await forest.say("look");
      await expect(page.locator(".echo")).toHaveText(["look"]);
    });

    test("a suggestion does not also play the one that takes its place", async ({ page }) => {
      const forest = await Forest.open(page, seed);
      await forest.say("north", "north");
      await pressTwice(forest.button("yes"), () => expect(forest.backpack).toHaveCount(1));
      await forest.say("look");
      await expect(page.locator(".echo")).toHaveText(["north", "north", "yes", "look"]);
    });

    test("a control that stays can be pressed twice", async ({ page }) => {
      const forest = await Forest.open(page, seed);
      await pressTwice(forest.button("north"), () => forest.expectStatus({ square: 6 }));
      await forest.expectStatus({ square: 2 });
    });

    test("Delete deletes one warrior, and Undo brings it back for good", async ({ page }) => {
      const arena = await Arena.openWithRoster(page, TRIO);
      const deleteOne = (name) =>
        pressTwice(arena.button(`Delete ${name} the Ninja`), () =>
          expect(page.getByText(`Deleted ${name}.`)).toBeVisible(),
        );
      await deleteOne("Aiko");
      await deleteOne("Bo");
      await expect(arena.roster).toHaveText([/Cy/]);
      await pressTwice(arena.undo, () => expect(page.getByText("Bo is back.")).toBeVisible());
      await page.reload();
      await expect(arena.roster).toHaveText([/Bo/, /Cy/]);
    });

    test("a dialog is not closed by the tap that follows its opening", async ({ page }) => {
      const forest = await Forest.open(page, seed);
      const dialog = page.getByRole("dialog");
      await pressTwice(forest.button("How to play"), () => expect(dialog).toBeVisible());
      await expect(dialog).toBeVisible();
    });
  });
}
