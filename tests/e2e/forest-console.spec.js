// The console around the game: the field, the log, the map and the tools.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { FOREST_42, Forest } from "./support/forest.js";

const { seed, toSword } = FOREST_42;

test("an unknown word is named, and nothing changes", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("frobnicate");
  await expect(forest.reply).toContainText("frobnicate");
  await forest.say("undo");
  await expect(forest.reply).toContainText("nothing more to undo");
});

test("markup in a command stays text, also after a reload", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  const line = "<img src=x onerror=alert(1)> [moss] `restart`";
  await forest.say(line);
  await page.reload();
  await expect(forest.echo).toHaveText(line);
  await expect(forest.story.locator("img, .echo *")).toHaveCount(0);
});

test("an overlong line is refused whole", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  for (const [line, limit] of [
    [`north ${"x".repeat(500)}`, "500"],
    ["n, s, ".repeat(10) + "n", "20"],
  ]) {
    await forest.say(line);
    await expect(forest.reply).toContainText(limit);
    await forest.expectStatus({ square: 10 });
  }
});

test("restart asks first", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("north", "restart");
  await forest.button("no").click();
  await forest.expectStatus({ square: 6 });
  await forest.say("restart", "yes");
  await forest.expectStatus({ square: 10 });
});

test("earlier lines come back on the arrow keys and by button", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("look", "listen");
  await forest.field.fill("half typed");
  const expected = [
    ["ArrowUp", "listen"],
    ["ArrowUp", "look"],
    ["ArrowUp", "look"],
    ["ArrowDown", "listen"],
    ["ArrowDown", "half typed"],
  ];
  for (const [key, line] of expected) {
    await forest.field.press(key);
    await expect(forest.field).toHaveValue(line);
  }
  await forest.button("Earlier line").click();
  await expect(forest.field).toHaveValue("listen");
});

test("Tab completes once, and then moves on", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.field.fill("exam");
  await forest.field.press("Tab");
  await expect(forest.field).toHaveValue(/^examine/);
  await expect(forest.field).toBeFocused();
  await forest.field.press("Tab");
  await expect(forest.button("Send")).toBeFocused();
});

test("a completion can be tapped", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.field.fill("examine tr");
  await forest.button("examine troll").click();
  await forest.button("Send").click();
  await expect(forest.reply).toContainText("turned to stone");
});

test("the map fills in, marks things seen, and walks to a known place", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  const tower = page.getByRole("button", { name: /Bell Tower/ });
  await expect(tower).toHaveCount(0);
  await forest.say(...toSword);
  await forest.button("The Troll's Bridge").click();
  await forest.expectStatus({ square: 10 });
  await expect(tower).toHaveAccessibleName("The Bell Tower, with sword");
  await expect(page.getByRole("button", { name: /Bridge, you are here/ })).toBeFocused();
});

test("the log is only appended to, and the echo is not read out", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  const changes = await forest.story.evaluateHandle((story) => {
    const seen = [];
    const record = (records) => seen.push(...records.filter((one) => one.removedNodes.length));
    new MutationObserver(record).observe(story, { childList: true, subtree: true });
    return seen;
  });
  await forest.say("north", "undo", "look");
  expect(await changes.evaluate((seen) => seen.length)).toBe(0);
  await expect(forest.echo).toHaveAttribute("aria-hidden", "true");
  await expect(forest.story).not.toHaveAttribute("aria-live", "off");
});

test("the transcript is saved as text", async ({ page }) => {
  const forest = await Forest.open(page, seed);
  await forest.say("examine troll");
  const download = page.waitForEvent("download");
  await forest.button("Save as text").click();
  const text = readFileSync(await (await download).path(), "utf8");
  expect(text).toMatch(/^A dragon has swallowed.*\n> examine troll\nHe stayed out/s);
  expect(text).not.toMatch(/[[`]/);
});

test("the copied link opens the same forest", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const forest = await Forest.open(page, seed);
  await forest.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(`${site.url}#/forest?seed=42`);
});

test.describe("where it is already tomorrow", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's forest goes by the UTC date", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2027-03-05T23:30:00Z"));
    const forest = await Forest.open(page, seed);
    await forest.button("Today's forest").click();
    await expect(page).toHaveURL(/#\/forest\?seed=20270305$/);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the newest text and the field are on screen together, and help fits", async ({ page }) => {
    const forest = await Forest.open(page, seed);
    for (const line of ["north", "west", "look", "help"]) {
      await forest.say(line);
      await expect(forest.reply).toBeInViewport({ ratio: 0.99 });
      await expect(forest.field).toBeInViewport({ ratio: 1 });
    }
  });

  test("above a keyboard, the field stays in view and a long reply starts at its start", async ({
    page,
  }) => {
    const forest = await Forest.open(page, seed);
    await forest.field.tap();
    await page.setViewportSize({ width: 360, height: 320 });
    await forest.say("look, listen, smell, look");
    await expect(forest.field).toBeInViewport({ ratio: 1 });
    await expect(forest.reply.locator("p").first()).toBeInViewport({ ratio: 1 });
    await expect(forest.reply.locator("p").last()).not.toBeInViewport();

    await forest.button("listen").tap();
    await expect(forest.echo).toHaveText("listen");
    await expect(forest.field).toBeFocused();
  });

  test("above a keyboard, the first tap on a word, a thing or the map counts", async ({ page }) => {
    const forest = await Forest.open(page, seed);
    await forest.field.tap();
    await page.setViewportSize({ width: 360, height: 330 });
    await forest.say("north");
    await forest.reply.getByText("Runes", { exact: true }).tap();
    await expect(forest.echo).toHaveText("examine runes");
    await forest.say("take crook");
    await forest.backpack.getByRole("button").tap();
    await expect(forest.echo).toHaveText("examine crook");
    await forest.button("Map").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
  });
});
