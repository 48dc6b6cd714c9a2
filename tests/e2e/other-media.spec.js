// The page as browsers change it for a reader: translated, in forced colours, printed or spoken.

import { Arena, BATTLES } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest, repeatLine } from "./support/forest.js";

/** Runs in the page. Like Chrome, it swaps each text node for elements of its own, as they come. */
function translateIntoCapitals() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest("font, svg, option")) continue;
      const font = document.createElement("font");
      font.textContent = `«${text.data.toUpperCase()}»`;
      text.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}

const wordsOf = async (page) =>
  (await page.locator("main").textContent()).replace(/[«»]/g, "").toUpperCase();

/** Takes each step in a translated tab and a plain one, which must go on saying the same. */
async function expectSameTranslated({ page, browser, baseURL }, open, steps) {
  const plain = await open(await browser.newPage({ baseURL }));
  const translated = await open(page);
  await page.evaluate(translateIntoCapitals);
  for (const step of steps) {
    await step(plain);
    await step(translated);
    const differs = async () => (await wordsOf(page)) !== (await wordsOf(plain.page));
    await expect.poll(differs, { message: String(step) }).toBe(false);
  }
  await expect(page.locator("main font").first()).toBeAttached();
  await plain.page.close();
}

test("a translated Forest keeps up, and its words can be tapped", ({ page, browser, baseURL }) =>
  expectSameTranslated({ page, browser, baseURL }, (page) => Forest.open(page, FOREST_42.seed), [
    (forest) => forest.reply.locator(".noun").getByText("troll").first().click(),
    ...[...FOREST_42.toFight, ...FOREST_42.toWin].map((line) => (forest) => forest.say(line)),
  ]));

test("a translated form keeps up", ({ page, browser, baseURL }) =>
  expectSameTranslated({ page, browser, baseURL }, Arena.open, [
    (arena) => arena.page.getByText("Show as a table").click(),
    (arena) => arena.page.locator("#p1").selectOption("brawler"),
    (arena) => arena.page.locator("#p2_name").fill("Aiko"),
    (arena) => arena.page.locator("#p2_evade").fill("0.355"),
    (arena) => arena.page.locator("#p2_evade").fill("7"),
    (arena) => arena.page.locator("#p1_attack").fill("100"),
  ]));

test("a translated battle keeps up", ({ page, browser, baseURL }) =>
  expectSameTranslated(
    { page, browser, baseURL },
    (page) => Arena.openStill(page, BATTLES.doubleStrike),
    ["1", "2", "5", "8", "3"].map((attack) => (arena) => arena.slider.fill(attack)),
  ));

test("in forced colours the bars can be seen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  const expectSeen = async (selector, part) => {
    const [bar, canvas] = await page
      .locator(selector)
      .first()
      .evaluate(
        (bar, part) => [
          getComputedStyle(bar, part).backgroundColor,
          getComputedStyle(document.documentElement).backgroundColor,
        ],
        part,
      );
    expect(bar, selector).toMatch(/^rgb\(/);
    expect(bar, selector).not.toBe(canvas);
  };
  await Arena.open(page);
  for (const bar of [".shares .p1", ".shares .p2", ".range .low", ".bar"]) await expectSeen(bar);
  await Arena.open(page, BATTLES.short);
  await expectSeen(".health-bar", "::before");
});

const printedPages = async (page) =>
  (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);

test("a long story or battle prints whole, in dark ink", async ({ page }) => {
  const forest = await Forest.open(page, FOREST_42.seed);
  await forest.field.evaluate(repeatLine, ["look", 80]);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(forest.reply).toHaveCSS("color", "rgb(43, 36, 32)");
  expect((await printedPages(page)).length).toBeGreaterThan(5);
  const isClipped = (log) => log.scrollHeight > log.clientHeight;
  expect(await forest.story.evaluate(isClipped)).toBe(false);

  await page.emulateMedia({ media: "screen" });
  const arena = await Arena.open(page, BATTLES.draw);
  await arena.skip();
  await page.emulateMedia({ media: "print" });
  expect(await arena.log.evaluate(isClipped)).toBe(false);
  expect((await printedPages(page)).length).toBeGreaterThan(2);
});

// Orca says the name of whatever text is added to, and reads again whatever a counter changes.
test("new text arrives in a live region with no name, and no counter", async ({ page }) => {
  const regionOf = (text) => {
    const { ariaLive, ariaLabel } = text.closest("[aria-live], [role=log]");
    return { ariaLive, ariaLabel };
  };
  const forest = await Forest.open(page, FOREST_42.seed);
  await forest.say("look");
  await page.reload();
  await forest.say("look");
  const nameless = { ariaLive: "polite", ariaLabel: null };
  expect(await forest.reply.evaluate(regionOf)).toEqual(nameless);
  expect(await forest.replies.first().evaluate(regionOf)).toMatchObject({ ariaLive: "off" });

  const arena = await Arena.open(page, BATTLES.draw);
  expect(await arena.attacks.first().evaluate(regionOf)).toEqual(nameless);
  await expect(arena.attacks.first()).toHaveCSS("counter-increment", "none");
  await expect(arena.attacks.first().locator(".number")).toHaveAttribute("aria-hidden", "true");
});
