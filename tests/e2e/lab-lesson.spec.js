import { doubleTextSize, expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { LESSON, LESSON_ANSWER, Lab, cellsOf, recordsOf } from "./support/lab.js";
import { visitThenGoOffline } from "./support/offline.js";

const SCREENS = {
  laptop: { viewport: { width: 1366, height: 768 } },
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("the teachers' lesson runs from its link", async ({ page }) => {
      test.slow();
      // Each press lands at another spot, so that none is taken for half of a double tap.
      let presses = 0;
      const press = (control) => {
        const position = { x: 8 + 26 * (presses++ % 3), y: 12 };
        return options.hasTouch ? control.tap({ position }) : control.click({ position });
      };
      const lab = await Lab.open(page, LESSON);
      const expectNoAnswer = async () => {
        expect(await page.content()).not.toContain(LESSON_ANSWER);
        await expect(page.locator("[data-testid^=odds-], [data-testid^=chance-]")).toHaveCount(0);
      };

      await lab.guess.fill("45");
      await press(lab.button("1 more"));
      await lab.expectPlayed(1);
      await expectNoAnswer();

      const [hanaWon] = await lab.tally();
      await press(lab.replays);
      await press(lab.button("Skip to end"));
      await expect(lab.result).toHaveAttribute("value", hanaWon ? "p1" : "p2");
      await expectNoAnswer();
      await press(lab.button("Back to the Lab"));
      await expect(lab.guess).toHaveValue("45");
      await expect(lab.button("Watch")).toBeFocused();

      for (const battles of [10, 100, 100_000]) {
        await lab.battles.fill(String(battles));
        await press(lab.button("Run"));
        await lab.expectPlayed(battles);
      }
      await expect(page.locator("path.band[d], path.exact[d]")).toHaveCount(0);
      await press(lab.button("Reveal the odds"));
      await expect(page.getByRole("heading", { name: "The exact odds" })).toBeFocused();
      await expect(page.getByTestId("odds-p1")).toHaveText(LESSON_ANSWER);
      await expect(page.locator("path.band[d], path.exact[d]")).toHaveCount(2);
      await expect(lab.guess).toHaveCount(0);
      await expect(lab.findings).toHaveText([/You guessed 45%.*too low/, /Of your last 4 trials/]);
      const tally = await lab.tally();
      // Over six standard errors, so that no pupil's dice will ever miss it.
      expect(Math.abs(tally[0] / 100_000 - (await lab.figure("odds-p1")))).toBeLessThan(0.01);

      const working = page.locator(".working");
      await expect(working.getByText("so it takes 3 hits")).toHaveCount(2);
      const hanasColumn = (await cellsOf(working)).map((cells) => parseFloat(cells[2]) || 0);
      const sum = hanasColumn.reduce((total, chance) => total + chance);
      expect(sum).toBeCloseTo(parseFloat(LESSON_ANSWER), 0);
      await expect(working.locator("tfoot")).toContainText(LESSON_ANSWER);

      await press(page.locator(".sweep label").filter({ hasText: "Otto" }));
      await expect(lab.ranking).toContainText("Attack matters most: going from 65 to 75");
      const attack = Object.fromEntries(await lab.table(lab.plots.nth(1)));
      expect(parseFloat(attack[75]) - parseFloat(attack[74])).toBeGreaterThan(20);

      const records = recordsOf((await lab.download()).bytes);
      const winners = ["p1", "p2", "draw"].map((it) => records.filter((row) => row.winner === it));
      expect(winners.map((rows) => rows.length)).toEqual(tally);
      await expectReflow(page);
    });

    test("the Lab is accessible before and after, and reflows with large text", async ({
      page,
    }) => {
      test.slow();
      const lab = await Lab.open(page, LESSON.replace("Hana", "W".repeat(40)));
      await lab.guess.fill("101");
      await expectAccessible(page);
      await lab.guess.fill("2/3");
      await lab.run(1000);
      await lab.button("Reveal the odds").press("Enter");
      await lab.table(page.locator(".trial"));
      await lab.table(lab.plots.first());
      await expectAccessible(page);
      await expectReflow(page);
      await doubleTextSize(page);
      await expectReflow(page);
    });
  });
}

test("the lesson runs offline", async ({ page, site, problems }) => {
  await visitThenGoOffline({ page, site, problems });
  await page.goto("about:blank");
  const lab = await Lab.open(page, LESSON);
  await lab.run(10);
  expect(recordsOf((await lab.download()).bytes)).toHaveLength(10);
});
