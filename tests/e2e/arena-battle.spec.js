// A battle on the page: its log, its controls, its chart and its ending.

import { readFileSync } from "node:fs";
import { Arena, ATTACK_MS, BATTLES, STATS } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

const golden = JSON.parse(readFileSync("tests/data/arena-golden.json", "utf8"));

for (const { about, query, frozen, wording } of golden) {
  test(`wasm plays the native battle: ${about}`, async ({ page }) => {
    const arena = await Arena.open(page, query);
    await arena.skip();
    for (const seat of ["p1", "p2"]) {
      expect(await arena.stats(seat)).toEqual(STATS.map((stat) => frozen[seat][stat]));
    }
    await expect(arena.log).toContainText(wording.opening);
    await expect(arena.attacks).toHaveText(wording.attacks);
    await expect(arena.result).toHaveAttribute("value", frozen.result);
    await expect(arena.result).toHaveText(wording.result);

    const download = page.waitForEvent("download");
    await arena.button("Save as text").click();
    expect(readFileSync(await (await download).path(), "utf8")).toBe(wording.text);
  });
}

test("attacks appear one by one, then the result", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.short);
  const healths = page.locator(".healths strong");
  await expect(healths).toHaveText(["48", "83"]);
  await expect(arena.attacks).toHaveCount(0);
  await arena.wait(1000);
  await expect(arena.attacks).toHaveCount(1);
  await expect(healths).toHaveText(["48", "60"]);
  await arena.wait(ATTACK_MS);
  await expect(arena.attacks).toHaveCount(2);
  await expect(arena.result).toHaveCount(0);
  await arena.wait(ATTACK_MS);
  await expect(arena.result).toHaveAttribute("value", "p2");
  await expect(page.getByRole("heading", { name: "Victory for Kenshin!" })).toBeFocused();
});

test("pause, steps, the slider and speed control the replay", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.healing);
  await arena.button("Pause").click();
  await arena.wait(10 * ATTACK_MS);
  await arena.button("Step back").click();
  await arena.button("Step forward").click();
  await expect(arena.attacks).toHaveCount(1);
  await arena.slider.fill("4");
  await arena.button("Step back").click();
  await expect(arena.attacks).toHaveCount(3);
  await expect(arena.slider).toHaveAttribute("aria-valuetext", "Attack 3");

  await arena.button("Playback speed: 1×").click();
  await arena.button("Play").click();
  await arena.wait(2 * ATTACK_MS);
  await expect(arena.attacks).toHaveCount(7);

  await arena.slider.fill("10");
  await expect(arena.result).toBeVisible();
  await expect(arena.slider).toHaveValue("9");
  await arena.button("Watch again").click();
  await expect(arena.result).toHaveCount(0);
  await arena.wait(1000);
  await expect(arena.attacks).toHaveCount(1);
});

test("Space and the arrows control it too, except in a dialog", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.healing);
  await page.keyboard.press("Space");
  await expect(arena.button("Play")).toBeVisible();
  for (const key of ["Right", "Right", "Right", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await expect(arena.attacks).toHaveCount(2);
  await arena.slider.press("ArrowRight");
  await expect(arena.attacks).toHaveCount(3);
  await arena.button("How to play").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(arena.attacks).toHaveCount(3);
});

test("nothing gives the end away, and the chart grows with the log", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.short);
  const panel = page.locator(".chances-panel");
  const spans = [];
  for (const query of [BATTLES.short, BATTLES.draw, BATTLES.doubleStrike]) {
    await page.goto(`#/arena?${query}`);
    await expect(arena.attacks).toHaveCount(0);
    await arena.button("Step forward").click();
    await expect(arena.attacks).toHaveCount(1);
    await expect(page.locator("main")).not.toContainText(/turning point|Victory|defeated/);
    spans.push(await arena.slider.getAttribute("max"));
  }
  expect(spans).toEqual(["10", "10", "10"]);

  const points = async () => (await panel.locator("path.p1").getAttribute("d")).match(/L/g).length;
  await panel.getByText("Show as a table").click();
  await expect(panel.getByRole("rowheader")).toHaveText(["Start", "1"]);
  expect(await points()).toBe(2);
  await arena.skip();
  await expect(panel.getByRole("rowheader")).toHaveCount(9);
  expect(await points()).toBe(9);
  await expect(page.getByTestId(/^chance-/)).toHaveText(["0%", "0%", "100%"]);
  await expect(page.getByText(/The turning point was attack \d/)).toBeVisible();
});

test("the ending says how likely the winner was", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.short);
  const chance = await page.getByTestId("chance-p2").textContent();
  await arena.skip();
  await expect(page.getByText(`The favourite won: ${chance} to win`)).toBeVisible();
});

test("strikes, evades, specials and defeat each have their own picture", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.doubleStrike);
  const drawn = () =>
    page
      .locator(".fighter use")
      .evaluateAll((uses) => uses.map((use) => use.href.baseVal.split("#")[1]));
  const expectAt = async (attack, pictures) => {
    await arena.slider.fill(String(attack));
    await expect.poll(drawn).toEqual(pictures);
  };
  await expectAt(1, ["warrior-ninja-strike", "warrior-brawler-hurt", "effect-double"]);
  await expectAt(2, ["warrior-ninja-hurt", "effect-hit", "warrior-brawler-strike"]);
  await expectAt(4, ["warrior-ninja-evade", "effect-evade", "warrior-brawler-strike"]);
  await expectAt(5, ["warrior-ninja-strike", "warrior-brawler", "effect-guard"]);
  await expectAt(8, ["warrior-ninja-down", "warrior-brawler-win"]);
  await expect(page.locator(".is-special")).toHaveText([/double strength/, /last stand/]);
  await page.goto(`#/arena?${BATTLES.healing}`);
  await expect(arena.attacks).toHaveCount(0);
  await expectAt(6, ["warrior-brawler-strike", "warrior-samurai-evade", "effect-heal"]);
});

test("Rematch keeps the warriors; New warriors rolls what was not fixed", async ({ page }) => {
  const arena = await Arena.openStill(page, `${BATTLES.short}&p1_attack=99`);
  const before = [await arena.heading.textContent(), await arena.stats("p1")];
  await arena.skip();
  await arena.begin("Rematch");
  expect([await arena.heading.textContent(), await arena.stats("p1")]).toEqual(before);
  const { seed } = arena.parameters();
  expect(seed).not.toBe("42");

  await arena.skip();
  await arena.begin("New warriors");
  const { seed: nextSeed, ...rest } = arena.parameters();
  expect(nextSeed).not.toBe(seed);
  expect(rest).toEqual({ v: "1", p1: "ninja", p2: "samurai", p1_attack: "99" });

  await arena.skip();
  await arena.begin("Rematch");
  await arena.button("Change warriors").click();
  await expect(page).toHaveURL(/#\/arena\?p1=ninja&p2=samurai&p1_attack=99$/);
  await expect(arena.field("p1", "Attack")).toHaveValue("99");
});

test("a copied link plays the same battle in another tab", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const arena = await Arena.open(page);
  await arena.field("p1", "Name").fill("侍 & co #1");
  await arena.begin("Fight");
  await arena.skip();
  await arena.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = new Arena(await context.newPage());
  await other.page.goto(link);
  await other.skip();
  await expect(other.log).toContainText("侍 & co #1");
  await expect(other.log).toHaveText(await arena.log.textContent());
  expect(await other.stats("p2")).toEqual(await arena.stats("p2"));
});

test("names are text, and right-to-left ones are set apart", async ({ page }) => {
  const names = new URLSearchParams({ p1_name: "<img src=x>", p2_name: "2 שרה" });
  const arena = await Arena.open(page, `${BATTLES.short}&${names}`);
  await arena.skip();
  await expect(arena.attacks.first()).toContainText("<img src=x> slashes 2 שרה.");
  await expect(arena.attacks.first().locator("bdi")).toHaveText(["2 שרה", "2 שרה"]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a battle that is left stops", async ({ page }) => {
  const arena = await Arena.openStill(page, BATTLES.draw);
  await page.goto(`#/arena?${BATTLES.healing}`);
  await expect(arena.heading).toHaveText("Boulder against Makoto");
  await arena.wait(1000);
  await expect(arena.attacks).toHaveCount(1);
  await page.getByRole("link", { name: "Lyrica home" }).click();
  await expect(arena.log).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await arena.wait(20 * ATTACK_MS);
  await expect(page).toHaveTitle("Lyrica");
});
