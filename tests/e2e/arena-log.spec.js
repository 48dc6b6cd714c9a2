// A battle's log and controls stay where the player left them.

import { Arena, ATTACK_MS, BATTLES } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

const scrollTop = (log) => log.evaluate((element) => element.scrollTop);

/** Scrolls, and waits until the page has heard of it. */
const scrollTo = (log, top) =>
  log.evaluate(
    (element, top) =>
      new Promise((resolve) => {
        element.addEventListener("scroll", resolve, { once: true });
        element.scrollTop = top;
      }),
    top,
  );

test("scrolling back holds, and returning to the end follows again", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.draw);
  await arena.wait(20 * ATTACK_MS);
  await expect(arena.attacks.last()).toBeInViewport();
  await scrollTo(arena.log, 40);
  await arena.wait(3 * ATTACK_MS);
  await expect(arena.attacks).toHaveCount(23);
  expect(await scrollTop(arena.log)).toBe(40);

  await scrollTo(arena.log, 1e6);
  await arena.wait(3 * ATTACK_MS);
  await expect(arena.attacks).toHaveCount(26);
  await expect(arena.attacks.last()).toBeInViewport();
});

test("on a phone the page stays put when the battle ends", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const arena = await Arena.openStill(page, BATTLES.short);
  await page.evaluate(() => scrollTo(0, 600));
  await arena.wait(4 * ATTACK_MS);
  await expect(page.getByRole("heading", { name: "Victory for Kenshin!" })).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(600);
});

for (const [width, height] of [
  [1366, 625],
  [375, 553],
]) {
  test(`at ${width}×${height} the ending moves nothing, and leaves the log room`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const arena = await Arena.openStill(page, BATTLES.healing);
    const parts = [arena.log, arena.slider, arena.button("Step back"), arena.button("Skip to end")];
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    await arena.skip();
    expect(await boxes()).toEqual(before);
    expect(before[0].height).toBeGreaterThan(200);
    for (const part of [...parts, arena.result, arena.button("Rematch")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("Space plays after a click on Step back, and presses it after Tab", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.healing);
  await arena.slider.fill("5");
  await arena.button("Step back").click();
  await page.keyboard.press("Space");
  await expect(arena.button("Pause")).toBeVisible();
  await expect(arena.attacks).toHaveCount(4);

  await arena.slider.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(arena.attacks).toHaveCount(3);
});

test("a winner who could not lose caused no upset", async ({ page }) => {
  // Player 1 needs 16 hits in 30 attacks, and can come to no harm.
  const harmless = "p2_attack=0&p2_defence=20&p2_health=80&p2_evade=0.5";
  const arena = await Arena.open(page, `p1=samurai&p2=ninja&seed=2&p1_attack=25&${harmless}`);
  await expect(page.getByTestId("chance-p2")).toHaveText("0%");
  await arena.skip();
  await expect(arena.result).toHaveAttribute("value", "p1");
  await expect(page.locator(".outcome")).toContainText("Never in danger");
});

test("the last blow is no turning point", async ({ page }) => {
  const arena = await Arena.open(page, BATTLES.short);
  await arena.skip();
  await expect(arena.attacks).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText(/turning point (was attack|at) 2/i);
});
