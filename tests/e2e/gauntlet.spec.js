import { doubleTextSize, expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Gauntlet, RUNS } from "./support/gauntlet.js";

test("the home page and the Arena both lead to the Gauntlet", async ({ page }) => {
  for (const address of ["#/", "#/arena"]) {
    await page.goto(address);
    await page.getByRole("link", { name: /Gauntlet/ }).click();
    await expect(page.getByTestId("choice")).toHaveCount(3);
    await expect(page).toHaveURL(/#\/arena\/gauntlet\?v=1&seed=\d+$/);
  }
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a run is won by touch, and its champion kept", async ({ page }) => {
    test.slow();
    const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
    await gauntlet.name.fill("Zoë");
    // Each tap lands at another spot, so that none is taken for half of a double tap.
    let taps = 0;
    const tap = (control) => control.tap({ position: { x: 8 + 30 * (taps++ % 3), y: 12 } });
    await gauntlet.play(RUNS.won.choices, tap);

    await expect(gauntlet.runResult).toHaveAttribute("value", "won");
    await expect(gauntlet.runResult).toHaveText("You beat Lady Winter on your last life.");
    await expect(gauntlet.costs).toHaveText(Array(8).fill("Best choice"));
    await expect(page.getByTestId("grade")).toHaveText("A+");
    expect(await gauntlet.figure("best-chance")).toBeCloseTo(0.97619592391, 9);
    expect(await gauntlet.record()).toEqual(["1", "1", "A+", "1"]);

    await gauntlet.button("Keep Zoë").tap();
    await expect(gauntlet.button("Kept Zoë")).toBeVisible();
    await page.goto("#/arena");
    await expect(gauntlet.roster).toContainText(["Zoë"]);
  });

  test("the rival and all three gifts fit on the screen", async ({ page }) => {
    const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
    await gauntlet.play("1");
    await expect(gauntlet.heading).toHaveText("Next rival: Granite Gus the Wall");
    await expect(gauntlet.choices.last()).toBeInViewport({ ratio: 1 });
  });

  test("each screen is accessible, and reflows with large text", async ({ page }) => {
    test.slow();
    const gauntlet = await Gauntlet.open(page, RUNS.lost.seed);
    const check = async () => {
      await expectAccessible(page);
      await expectReflow(page);
      await doubleTextSize(page);
      await expectReflow(page);
      await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
    };
    await check();
    for (const [made, digit] of [...RUNS.lost.choices].entries()) {
      if (made === 7) await check();
      await gauntlet.choices.nth(digit - 1).press("Enter");
      if (made === 0) continue;
      await gauntlet.button("Skip to end").press("Enter");
      if (made === 7) await check();
      await gauntlet.button("Continue").press("Enter");
    }
    await expect(gauntlet.costs).toHaveCount(9);
    await check();
  });
});

test("a run is lost by keyboard alone, and the reckoning says why", async ({ page }) => {
  test.slow();
  const gauntlet = await Gauntlet.open(page, RUNS.lost.seed);
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((it) => it.matches(":focus"))); tabs++) {
      expect(tabs, "presses of Tab").toBeLessThan(12);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await gauntlet.play(RUNS.lost.choices, tabTo);

  await expect(gauntlet.heading).toHaveText("Your climb is over");
  await expect(gauntlet.heading).toBeFocused();
  await expect(gauntlet.runResult).toHaveAttribute("value", "lost");
  await expect(gauntlet.costs).toHaveCount(9);
  expect(Number(await gauntlet.costs.last().getAttribute("value"))).toBeCloseTo(0.368, 3);
  await expect(page.locator(".lesson")).toContainText(/King Rumble need 3.hits, not 2/);
  await expect(page.getByText("You won 5 of 8 battles.")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Keep/ })).toHaveCount(0);
});

test("a gift of evade says how many more attacks it dodges", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
  await gauntlet.play("1321");
  await expect(gauntlet.choices.last()).toHaveAccessibleName(/you dodge 49 becomes 64$/);
  await expect(gauntlet.choices.first()).not.toContainText("dodge");
});

test("a gift shows the hits before and after, and no odds until it is taken", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
  await gauntlet.play("1");
  const hammer = gauntlet.choices.last();
  await expect(hammer).toHaveAccessibleName(
    /^Great hammer \+12.attack −25.speed Strikes first You You need 2.hits Rival needs 3.hits$/,
  );
  await page.getByRole("combobox", { name: "Compare against" }).selectOption("2. Wisp");
  await expect(hammer).toHaveAccessibleName(
    /Strikes first You becomes Rival You need 2 becomes 1.hit /,
  );
  expect(await page.locator("main").innerHTML()).not.toMatch(/%|chance/i);

  await hammer.click();
  await expect(page.getByTestId("chance-p1")).toBeVisible();
  expect(await gauntlet.stats("p1")).toEqual([64, 92, 33, 75, 0.49]);
  await expect(gauntlet.button("Continue")).toHaveCount(0);
});

test("a gift says what it would change against the champion", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
  await gauntlet.play("13");
  await expect(gauntlet.choices.last()).toHaveAccessibleName(
    /\+8.attack to the limit .* Champion: Strikes first You becomes Rival You need 3 becomes 2.hits$/,
  );
});

test("victory and defeat are told from the player's side", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
  await gauntlet.play("132");
  for (const [choice, headline, result, lives] of [
    [0, "You win!", "You beat Timber Tom with 24 health left.", 3],
    [2, "You are beaten", /^Hasty Hattie beats you .* You lose a life, but climb on.$/, 2],
  ]) {
    await gauntlet.choices.nth(choice).press("Enter");
    await gauntlet.skip();
    await expect(page.getByRole("heading", { name: headline })).toBeFocused();
    await expect(gauntlet.result).toHaveText(result);
    await expect(page.getByRole("img", { name: `${lives} of 3 lives left` })).toBeVisible();
    await gauntlet.button("Continue").press("Enter");
  }
});

test("a name that is too long is refused before anything is chosen", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, RUNS.won.seed);
  await gauntlet.name.fill("x".repeat(41));
  await gauntlet.choices.first().click();
  await expect(page.getByRole("alert")).toHaveText("A name can have at most 40 characters.");
  await expect(gauntlet.name).toBeFocused();
});

for (const [query, cause] of [
  ["seed=banana", "“banana”"],
  ["v=2&seed=42", "newer version"],
  ["v=x", "not a version"],
]) {
  test(`${query} is refused on a page that still works`, async ({ page }) => {
    await page.goto(`#/arena/gauntlet?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await new Gauntlet(page).play("1");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page).toHaveURL(/\?v=1&seed=\d+$/);
  });
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("today's Gauntlet goes by the UTC date, and its result spoils nothing", async ({
    page,
    site,
  }) => {
    await page.clock.setFixedTime("2027-03-05T23:00:00Z");
    const gauntlet = await Gauntlet.open(page);
    await gauntlet.button("Today's Gauntlet").click();
    await expect(gauntlet.heading).toHaveText("The Gauntlet of 5 March 2027");
    await gauntlet.play("21221333");
    await gauntlet.button("Copy result").click();
    await expect(page.getByText("Copied:")).toBeVisible();
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      "Lyrica · The Gauntlet of 5 March 2027",
      expect.stringMatching(/^[🟩❌]{7}👑 Champion · Skill [A-D]\+?$/u),
      "Your turn!",
      `${site.url}#/arena/gauntlet?v=1&seed=20270305`,
    ]);
  });
});
