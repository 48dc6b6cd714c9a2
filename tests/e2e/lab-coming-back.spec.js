// What a pupil has typed and tried in the Lab is still there on coming back.

import { expect, test } from "./support/fixtures.js";
import { Lab } from "./support/lab.js";

const HIDDEN = "p1=ninja&p2=samurai&odds=hidden";

test("a replay leads back to the guess and the trial, whatever is done there", async ({ page }) => {
  const lab = await Lab.open(page, HIDDEN);
  await lab.guess.fill("30");
  const tally = await lab.run(1000);
  await lab.battleNumber.fill("137");
  for (const steps of [["reload"], ["Rematch", "New warriors"], ["Rematch", "reload", "Rematch"]]) {
    await lab.battleNumber.press("Enter");
    for (const step of steps) {
      await lab.skip();
      await (step === "reload" ? page.reload() : lab.begin(step));
    }
    await lab.skip();
    await lab.button("Back to the Lab").press("Enter");
    await lab.expectPlayed(1000);
    expect(await lab.tally()).toEqual(tally);
    await expect(lab.guess).toHaveValue("30");
    await expect(lab.battles).toHaveValue("1000");
    await expect(lab.battleNumber).toHaveValue("137");
  }
});

test("a battle that came before the Lab does not claim to lead back to it", async ({ page }) => {
  await page.goto("#/arena?p1=ninja&p2=samurai&seed=42");
  await expect(page.getByRole("log")).toBeVisible();
  const lab = await Lab.open(page, HIDDEN);
  await page.goBack();
  await lab.skip();
  await expect(lab.button("Back to the Lab")).toHaveCount(0);
});

test("a guess is read as it was typed, and a faulty one stops Reveal", async ({ page }) => {
  const lab = await Lab.open(page, HIDDEN);
  await lab.guess.pressSequentially("3/2");
  await lab.button("Reveal the odds").press("Enter");
  await expect(lab.guess).toBeFocused();
  await page.reload();
  await expect(lab.guess).toHaveValue("3/2");
  await expect(page.locator("#app").getByRole("alert")).toContainText("Your guess must be");

  await lab.guess.clear();
  await lab.guess.pressSequentially("2/3");
  await expect(page.getByText("That counts as 67 out of 100.")).toBeVisible();
  await expect(page.locator("path.guessed[d]")).toHaveCount(1);
  await lab.button("Reveal the odds").press("Enter");
  await expect(lab.findings.first()).toContainText("You guessed 67%");
});

test("a number field takes thousands and the arrow keys, and drops no letter", async ({ page }) => {
  const lab = await Lab.open(page, HIDDEN);
  await lab.battles.press("ArrowUp");
  await expect(lab.battles).toHaveValue("101");
  await expect(lab.battles).toHaveAttribute("aria-valuenow", "101");
  await lab.battles.clear();
  await lab.battles.pressSequentially("10k");
  await expect(page.locator("#app").getByRole("alert")).toContainText("must be a whole number");
  await lab.battles.fill("1,000");
  await lab.battles.press("Enter");
  await lab.expectPlayed(1000);
});

test("only a link with a seed says that its trials repeat", async ({ page }) => {
  const note = page.getByText("Run plays the same battles again");
  await Lab.open(page, `${HIDDEN}&seed=42`);
  await expect(note).toBeVisible();
  await Lab.open(page, HIDDEN);
  await expect(note).toHaveCount(0);
});

test("middling stats open at their working", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await Lab.open(page, "p1=ninja&p2=samurai");
  await page.getByRole("link", { name: "Use middling stats" }).click();
  await expect(page.locator(".working .finding")).toBeInViewport();
  await expect(page.locator(":focus").locator(".working")).toBeVisible();
});
