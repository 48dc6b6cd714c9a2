// What the player typed into the Arena's form is never lost, and its odds stay in view.

import { Arena, BATTLES, CLASSES, STATS, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";

async function typeWarrior(arena) {
  await arena.field("p1", "Name").fill("Aiko");
  await arena.field("p1", "Attack").fill("99");
}

async function expectWarrior(arena) {
  await expect(arena.field("p1", "Name")).toHaveValue("Aiko");
  await expect(arena.field("p1", "Attack")).toHaveValue("99");
  await expect(arena.field("p1", "Health")).toHaveValue("");
}

test("fixed values outlast Fight, Rematch, a reload and New warriors", async ({ page }) => {
  const arena = await Arena.open(page);
  await typeWarrior(arena);
  await arena.begin("Fight");
  await arena.skip();
  await arena.begin("Rematch");
  await page.reload();
  await arena.skip();
  await arena.begin("New warriors");
  await arena.button("Change warriors").click();
  await expectWarrior(arena);
});

for (const [what, name] of [
  ["a cell of the class table", /^Brawler beats Ninja/],
  ["Roll them all", "Roll them all"],
]) {
  test(`what ${what} clears can be put back`, async ({ page }) => {
    const arena = await Arena.open(page);
    await typeWarrior(arena);
    await page.getByRole("button", { name }).click();
    await expect(arena.field("p1", "Attack")).toHaveValue("");
    await arena.button("Put back what you typed").click();
    await expectWarrior(arena);
  });
}

test("Back undoes a cell of the class table too", async ({ page }) => {
  const arena = await Arena.open(page);
  await typeWarrior(arena);
  await page.getByRole("button", { name: /^Brawler beats Ninja/ }).click();
  await expect(page).toHaveURL(/\?p1=brawler&p2=ninja$/);
  await page.goBack();
  await expectWarrior(arena);
});

test("arrowing past kept warriors and back keeps what was typed", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, [storedWarrior("Bo"), storedWarrior("Cy")]);
  await typeWarrior(arena);
  for (let step = 0; step <= CLASSES.length; step++) await arena.p1.press("ArrowDown");
  await expect(arena.field("p1", "Name")).toHaveValue("Cy");
  await expect(arena.button("Put back what you typed")).toBeVisible();
  for (let step = 0; step <= CLASSES.length; step++) await arena.p1.press("ArrowUp");
  await expect(arena.p1).toHaveValue("ninja");
  await expectWarrior(arena);
});

test("a keystroke in a name touches only that name in the odds, and the Lab's link", async ({
  page,
}) => {
  const arena = await Arena.openWithRoster(page, [storedWarrior("Bo")]);
  await arena.field("p1", "Name").fill("A");
  await expect(page.getByRole("button", { name: "Ninja beats Ninja: 50.0%" })).toBeAttached();
  // The roster is a download of its own, and its arrival would change the page too.
  await expect(arena.roster).toHaveCount(1);
  const touched = await page.locator("main").evaluateHandle((main) => {
    const touched = [];
    const record = (changes) => touched.push(...changes.map(({ target }) => target.nodeName));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(record).observe(main, everything);
    return touched;
  });
  await page.keyboard.type("b");
  await expect(page.locator(".chances .p1")).toContainText("Ab");
  await expect(page.getByRole("link", { name: "Lab" })).toHaveAttribute("href", /p1_name=Ab&/);
  expect(await touched.jsonValue()).toEqual(["BDI", "A"]);
});

test("a mirror match tells its sides apart", async ({ page }) => {
  await Arena.open(page, "p1=ninja&p2=ninja");
  await expect(page.locator(".chances bdi")).toHaveText(["P1 Ninja", "P2 Ninja"]);
});

test("a drag that selects a name and ends outside does not close Rename", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, [storedWarrior("Bo")]);
  await arena.button("Rename Bo the Ninja").click();
  await page.getByRole("textbox", { name: "New name" }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a tap outside a dialog does not throw away what was typed in it", async ({ page }) => {
  const arena = await Arena.openWithRoster(page, [storedWarrior("Bo")]);
  await arena.button("Rename Bo the Ninja").click();
  const field = page.getByRole("textbox", { name: "New name" });
  await field.fill("Bobo");
  await page.mouse.click(5, 5);
  await field.press("Enter");
  await expect(arena.roster).toContainText(["Bobo"]);
});

test("a name is counted in graphemes, and an invisible one is blank", async ({ page }) => {
  const arena = await Arena.open(page);
  const name = arena.field("p1", "Name");
  await name.fill("🇯🇵".repeat(40));
  await expect(page).toHaveURL(/p1_name=/);
  await name.fill("🇯🇵".repeat(41));
  await expect(name).toHaveAccessibleDescription(/at most 40/);
  await name.fill("\u3164\u2800");
  await expect(page.locator(".chances bdi").first()).toHaveText("Ninja");
});

test("stored names that could no longer be typed open, fight, and pile up nowhere", async ({
  page,
}) => {
  const names = [`Z${"\u0301".repeat(400)}`, "\u3164"];
  const arena = await Arena.openWithRoster(
    page,
    names.map((name) => storedWarrior(name)),
  );
  await expect(arena.roster).toHaveCount(2);
  await arena.p1.selectOption({ index: 3 });
  await arena.p2.selectOption({ index: 4 });
  await arena.begin("Fight");
  await arena.skip();
  expect(await arena.stats("p2")).toEqual([50, 65, 25, 95, 0.4]);
  expect(await page.locator("main").textContent()).not.toMatch(/\u0301{9}/);
});

test("a right-to-left name is fenced in, in the saved text", async ({ page }) => {
  const arena = await Arena.open(page, `${BATTLES.short}&p2_name=${encodeURIComponent("שרה")}`);
  const download = page.waitForEvent("download");
  await arena.button("Save as text").click();
  const text = (await (await (await download).createReadStream()).toArray()).join("");
  expect(text).toContain("\u2068שרה\u2069");
  expect(text.replaceAll("\u2068שרה\u2069", "")).not.toContain("שרה");
});

test("on a phone the odds stay in view while each stat is edited", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 340 });
  const arena = await Arena.open(page);
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element === document.elementFromPoint(x + width / 2, y + height / 2);
  };
  for (const stat of [...STATS, ...STATS.toReversed()]) {
    const field = arena.field("p2", stat);
    await field.fill("1");
    expect(await field.evaluate(isOnTop), stat).toBe(true);
    expect(await page.getByTestId("odds-p2").evaluate(isOnTop), stat).toBe(true);
  }
});
