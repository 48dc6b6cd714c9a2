// The home page and every screen of the Forest, through axe and at awkward sizes.

import { doubleTextSize, expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";

const { seed, toFight, toWin, toLose } = FOREST_42;

async function inDialog(page, opener, check) {
  await page.getByRole("button", { name: opener, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page);
  await page.getByRole("button", { name: "Close" }).click();
}

/** Calls `check` on each screen in turn. */
async function tour(page, check) {
  await page.goto("");
  await expect(page.getByRole("link", { name: "Arena" })).toBeVisible();
  await check(page);
  await inDialog(page, "Settings and saves", check);
  await page.goto("#/nowhere");
  await expect(page.getByRole("alert")).toBeVisible();
  await check(page);

  const forest = await Forest.open(page, seed);
  await check(page);
  await inDialog(page, "How to play", check);
  await forest.say("help", "map", "hint", "xyzzy", ...toFight);
  await check(page);
  if (await forest.button("Map").isVisible()) await inDialog(page, "Map", check);
  await forest.say(...toLose);
  await check(page);
  await forest.say("undo", ...toWin.slice(2));
  await check(page);
  await forest.button("End game").click();
  await check(page);
}

for (const [width, height] of [
  [360, 640],
  [1440, 900],
]) {
  test(`axe finds nothing at ${width}×${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await tour(page, expectAccessible);
  });
}

test("everything reflows at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await tour(page, expectReflow);
});

for (const width of [360, 1280]) {
  test(`everything reflows with 200% text at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await tour(page, async () => {
      await doubleTextSize(page);
      await expectReflow(page);
    });
  });
}
