// The Arena's form: its odds, its fields and its address.

import { readFileSync } from "node:fs";
import { Arena, BATTLES, CLASSES, STATS } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

const reference = JSON.parse(readFileSync("tests/data/odds-reference.json", "utf8"));

test("a battle is fought from the form, and Back returns to it filled in", async ({ page }) => {
  const arena = await Arena.openStill(page);
  await expect(arena.p1.getByRole("option")).toHaveText(CLASSES);
  await arena.field("p1", "Health").fill("93");
  await arena.p1.selectOption("Brawler");
  await arena.p2.selectOption("Ninja");
  await arena.nextFrame();
  await expect(page).toHaveURL(/#\/arena\?p1=brawler&p2=ninja&p1_health=93$/);

  // The clock is stopped, so no frame comes between this and Fight.
  await arena.field("p2", "Name").fill("Aiko");
  await arena.begin("Fight");
  expect(arena.parameters()).toMatchObject({ v: "1", p1: "brawler", p2: "ninja" });
  expect(await arena.figure("p1-health")).toBe(93);
  await arena.skip();
  await expect(arena.log).toContainText("Aiko");
  const log = await arena.log.textContent();

  await page.goBack();
  await expect(page).toHaveURL(/#\/arena\?p1=brawler&p2=ninja&p1_health=93&p2_name=Aiko&v=1$/);
  await expect(arena.p1).toHaveValue("brawler");
  await expect(arena.field("p1", "Health")).toHaveValue("93");
  await expect(arena.field("p2", "Name")).toHaveValue("Aiko");
  await page.goForward();
  await arena.skip();
  await expect(arena.log).toHaveText(log);
});

test("the odds in the browser match the reference", async ({ page }) => {
  const arena = await Arena.open(page);
  for (const duel of reference) {
    const query = new URLSearchParams({ p1: duel.p1.class, p2: duel.p2.class });
    for (const seat of ["p1", "p2"]) {
      const fixed = STATS.filter((stat) => stat in duel[seat]);
      for (const stat of fixed) query.set(`${seat}_${stat}`, duel[seat][stat]);
    }
    const name = `Duel ${reference.indexOf(duel)}`;
    query.set("p1_name", name);
    await page.goto(`#/arena?${query}`);
    await expect(arena.field("p1", "Name")).toHaveValue(name);
    expect(await arena.figure("odds-p1"), duel.name).toBeCloseTo(duel.p1_wins, 9);
    expect(await arena.figure("odds-p2"), duel.name).toBeCloseTo(duel.p2_wins, 9);
    expect(await arena.figure("odds-draw"), duel.name).toBeCloseTo(duel.draw, 9);
  }
});

test("the odds follow the form, and are certain only when exactly so", async ({ page }) => {
  const arena = await Arena.open(page, "p1=NINJA&p2=Samurai&unknown=1");
  const odds = page.getByTestId(/^odds-/);
  await expect(odds).toHaveText(["17.2%", "<0.1%", "82.8%"]);
  await arena.p2.selectOption("Brawler");
  await expect(odds).toHaveText(["9.6%", "<0.1%", "90.4%"]);
  await arena.field("p1", "Attack").fill("0");
  await expect(odds).toHaveText(["0%", "<0.1%", ">99.9%"]);
  await arena.field("p1", "Evade").fill("0");
  await expect(odds).toHaveText(["0%", "0%", "100%"]);
});

test("typing keeps the focus and the caret", async ({ page }) => {
  const arena = await Arena.open(page);
  await arena.field("p1", "Name").pressSequentially("Ako");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("i i");
  await expect(arena.field("p1", "Name")).toHaveValue("Ai iko");
  await arena.field("p1", "Evade").pressSequentially("35%");
  await expect(page).toHaveURL(/p1_evade=0\.35$/);
});

test("evade can be typed in four ways", async ({ page }) => {
  const arena = await Arena.open(page);
  for (const typed of ["0.35", "0,35", ".35", "35%"]) {
    await arena.field("p2", "Evade").fill(typed);
    await expect(page).toHaveURL(/p2_evade=0\.35$/);
    await arena.field("p2", "Evade").clear();
    await expect(page).toHaveURL(/p2=samurai$/);
  }
});

test("a mistake is named beside its field, and Fight leads to it", async ({ page }) => {
  const arena = await Arena.open(page);
  for (const [name, typed, cause] of [
    ["Evade", "0.355", /finer than hundredths/],
    ["Health", "0", /from 1 to 100/],
    ["Attack", "lots", /whole number/],
    ["Name", "x".repeat(41), /at most 40/],
  ]) {
    const field = arena.field("p2", name);
    await field.fill(typed);
    await expect(field).toHaveAccessibleDescription(cause);
    await expect(page.getByRole("alert")).toHaveText(cause);
    await arena.button("Fight").click();
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(typed);
    await field.clear();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a stat outside the class's range marks the warrior as custom", async ({ page }) => {
  const arena = await Arena.open(page);
  const mark = page.getByText("Custom", { exact: true });
  await arena.field("p1", "Health").fill("61");
  await expect(mark).toBeVisible();
  await arena.field("p1", "Health").fill("60");
  await expect(mark).toHaveCount(0);

  await arena.button("Roll them all").click();
  await expect(arena.field("p1", "Health")).toHaveValue("");
  await expect(arena.p1).toBeFocused();
  await page.goto(`#/arena?${BATTLES.draw}`);
  await expect(mark).toHaveCount(2);
});

test("each cell of the class table fills the form", async ({ page }) => {
  const arena = await Arena.open(page, "p1=ninja&p2=ninja&p1_attack=3");
  for (const p1 of CLASSES) {
    for (const p2 of CLASSES) {
      const cell = page.getByRole("button", { name: new RegExp(`^${p1} beats ${p2}: \\d`) });
      await cell.click();
      await expect(arena.p1).toHaveValue(p1.toLowerCase());
      await expect(arena.p2).toHaveValue(p2.toLowerCase());
      await expect(page.getByTestId("odds-p1")).toHaveText(await cell.textContent());
      await expect(arena.button("Fight")).toBeFocused();
    }
  }
});

test("the plot of lengths follows the form, in words and as a table", async ({ page }) => {
  const arena = await Arena.open(page);
  const plot = page.locator(".lengths");
  await expect(plot).toContainText(/Most battles last \d+ to \d+ attacks/);
  await plot.getByText("Show as a table").click();
  await arena.field("p1", "Attack").fill("0");
  await arena.field("p2", "Attack").fill("0");
  await expect(plot).toContainText("Every battle lasts 60 attacks.");
  await expect(plot.getByRole("row")).toHaveText(["LengthChance", "60 attacks100%"]);
});

for (const [query, cause] of [
  ["p1=wizard", /“wizard”, is not a class/],
  ["v=2&p1=ninja&p2=ninja&seed=1", /newer version/],
  ["p1=ninja&p2=ninja&seed=-1", /seed, “-1”/],
  ["p1=ninja&p2=ninja&seed=1&p2_speed=<b>", /p2_speed, “<b>”/],
]) {
  test(`the bad link ${query} names its cause on a form that works`, async ({ page }) => {
    const arena = await Arena.open(page, query);
    await expect(page.getByRole("alert")).toHaveText(cause);
    await arena.begin("Fight");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
