// The Arena for everyone: axe, reflow, keyboard, touch, screen readers and reduced motion.

import { doubleTextSize, expectAccessible, expectReflow } from "./support/accessibility.js";
import { Arena, ATTACK_MS, BATTLES, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

const LONG_NAME = "W".repeat(40);
const LONG_NAMES = `p1_name=${LONG_NAME}&p2_name=${"侍".repeat(40)}`;
const ROSTER = [storedWarrior(LONG_NAME, { health: 100 }), storedWarrior("Bo")];

async function showTable(page) {
  await page.getByText("Show as a table").click();
}

/** Each brings the page to one of its states. */
const STATES = {
  "the form": async (page) => {
    await Arena.open(page);
    await expect(page.getByRole("button", { name: "Ninja beats Ninja: 50.0%" })).toBeAttached();
    await showTable(page);
  },
  "a bad link, a mistake and a custom warrior": async (page) => {
    const arena = await Arena.open(page, "p1=wizard");
    await arena.field("p1", "Name").fill(LONG_NAME);
    await arena.field("p1", "Attack").fill("0");
    await arena.field("p2", "Evade").fill("0.355");
    await expect(page.getByRole("alert")).toHaveCount(2);
  },
  "the roster": async (page) => {
    const arena = await Arena.openWithRoster(page, ROSTER);
    await arena.p1.selectOption({ index: 3 });
    await arena.button("Delete Bo the Ninja").click();
    await expect(arena.undo).toBeFocused();
  },
  renaming: async (page) => {
    const arena = await Arena.openWithRoster(page, ROSTER);
    await arena.button("Rename Bo the Ninja").click();
    await page.getByRole("textbox", { name: "New name" }).clear();
    await arena.button("Save name").click();
    await expect(page.getByRole("alert")).toBeVisible();
  },
  "how to play": async (page) => {
    await (await Arena.open(page)).button("How to play").click();
    await expect(page.getByRole("dialog")).toContainText("press Fight");
  },
  "mid-battle": async (page) => {
    const arena = await Arena.open(page, `${BATTLES.healing}&${LONG_NAMES}`);
    await arena.slider.fill("6");
    await expect(arena.attacks).toHaveCount(6);
    await showTable(page);
  },
  "a win": async (page) => (await Arena.open(page, `${BATTLES.doubleStrike}&${LONG_NAMES}`)).skip(),
  "a draw": async (page) => (await Arena.open(page, BATTLES.draw)).skip(),
};

for (const [state, reach] of Object.entries(STATES)) {
  test(`${state}: axe finds nothing, and it reflows`, async ({ page }) => {
    await reach(page);
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectReflow(page);
    await doubleTextSize(page);
    await expectReflow(page);
    const clipped = await page
      .locator(".match-up, .theatre")
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
    expect(clipped).toEqual([0, 0]);
  });
}

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [768, 1024],
  // What a browser leaves of a 1366×768 screen.
  [1366, 660],
  [1440, 900],
]) {
  test(`at ${width}×${height}, play needs no scrolling`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const arena = await Arena.open(page);
    const form = [arena.p1, arena.p2, page.getByTestId("odds-p2"), arena.button("Fight")];
    if (width > 1000) form.push(page.locator(".match-up"));
    for (const part of form) await expect(part).toBeInViewport({ ratio: 1 });

    await page.goto(`#/arena?${BATTLES.draw}`);
    await arena.slider.fill("9");
    await expect(arena.attacks).toHaveCount(9);
    const battle = [page.locator(".stage"), arena.attacks.last(), arena.button("Skip to end")];
    for (const part of battle) await expect(part).toBeInViewport({ ratio: 0.99 });
    await arena.skip();
    for (const part of [...battle, arena.result, arena.button("Rematch")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("it can be played by keyboard alone", async ({ page }) => {
  const arena = await Arena.open(page);
  const tabTo = async (control) => {
    for (let presses = 0; presses < 30; presses++) {
      if (await control.evaluate((element) => element.matches(":focus"))) break;
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  };
  await tabTo(arena.p1);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("odds-p1")).toHaveText("50.0%");
  await expect(arena.p1).toBeFocused();
  await tabTo(arena.button("Fight"));
  await page.keyboard.press("Enter");
  await expect(arena.log).toBeVisible();
  await expect(page.locator("h1:focus, .outcome h2:focus")).toBeAttached();

  await tabTo(arena.button("Skip to end"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: /^Victory for/ })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(arena.button("Rematch")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(arena.result).toHaveCount(0);
  await expect(arena.log).toBeFocused();
});

test("the focus goes to the heading of each new screen", async ({ page }) => {
  const arena = await Arena.openStill(page);
  await arena.begin("Fight");
  await arena.nextFrame();
  await expect(arena.heading).toBeFocused();
  await arena.button("Change warriors").click();
  await expect(arena.heading).toHaveText("The Arena");
  await arena.nextFrame();
  await expect(arena.heading).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("it can be played by touch alone", async ({ page }) => {
    const arena = await Arena.open(page);
    await page.getByRole("button", { name: "Brawler beats Samurai" }).tap();
    await arena.button("Fight").tap();
    await arena.button("Skip to end").tap();
    await expect(arena.result).toBeVisible();
    await page.getByRole("button", { name: "Keep" }).first().tap();
    await arena.button("Change warriors").tap();
    await expect(arena.roster).toHaveText([/the Brawler$/]);
  });
});

/** Runs in the page: collects in `window.heard` the text that is added to live regions. */
function listenLikeAScreenReader() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const parent = type === "characterData" ? target.parentElement : target;
      const region = parent?.closest("[role=log], [role=status], [role=alert], [aria-live]");
      if (!region || region.ariaLive === "off") continue;
      for (const node of type === "characterData" ? [target] : addedNodes) {
        if (node.textContent.trim()) window.heard.push(node.textContent.trim());
      }
    }
  }).observe(document.querySelector("main"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

test("a screen reader hears each attack once, and after a jump only the result", async ({
  page,
}) => {
  const arena = await Arena.openStill(page, BATTLES.healing);
  await page.evaluate(listenLikeAScreenReader);
  await arena.wait(1000);
  await arena.wait(ATTACK_MS);
  await expect(arena.attacks).toHaveCount(2);
  await arena.slider.fill("5");
  await arena.button("Step forward").click();
  await arena.skip();
  const lines = (await arena.attacks.allTextContents()).map((line) => line.trim());
  const result = await arena.result.textContent();
  expect(await page.evaluate(() => window.heard)).toEqual([lines[0], lines[1], lines[5], result]);
});

for (const [system, setting, moves] of [
  ["no-preference", "Automatic", true],
  ["reduce", "Automatic", false],
  ["no-preference", "Reduced", false],
]) {
  test(`motion: system ${system}, setting ${setting}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: system });
    const arena = await Arena.openStill(page, BATTLES.doubleStrike);
    await arena.button("Settings and saves").click();
    await page.getByRole("group", { name: "Motion" }).getByLabel(setting).check();
    await page.keyboard.press("Escape");
    await arena.wait(1000);
    await expect(arena.attacks).toHaveCount(1);
    const isAnimated = await page.locator(".arena").evaluate((root) =>
      [...root.querySelectorAll("*")].some((element) => {
        const { animationName, transitionDuration } = getComputedStyle(element);
        return animationName !== "none" || transitionDuration !== "0s";
      }),
    );
    expect(isAnimated).toBe(moves);
  });
}
