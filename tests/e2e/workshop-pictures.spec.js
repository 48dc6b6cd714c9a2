// An author's own pictures: drawn by mouse, finger or keyboard, or an emoji.

import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Workshop } from "./support/workshop.js";

const RED = "path[fill='#d2392f']";

async function openEasel(page, sitter) {
  const shop = await Workshop.open(page);
  await shop.press("Add a picture");
  await shop.answer({ "A picture for": sitter });
  await page.getByTitle("red", { exact: true }).click();
  return shop;
}

/** The middle of a square of the drawing. */
async function square(page, column, row) {
  const { x, y, width } = await page.getByRole("application", { name: "Drawing" }).boundingBox();
  return { x: x + ((column + 0.5) * width) / 12, y: y + ((row + 0.5) * width) / 12 };
}

test("a drawing by mouse is on the map, in the scene, in the backpack and in the link", async ({
  page,
}) => {
  const shop = await openEasel(page, "apple");
  const [from, to] = [await square(page, 1, 0), await square(page, 10, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.mouse.move(to.x, to.y + 60);
  await shop.press("Use it");
  await expect(shop.text).toHaveValue(
    /thing: apple\npicture:\n {2}\.r{10}\.\n( {2}\.{12}\n){11}text/,
  );
  await expect(page.getByRole("button", { name: /^Meadow/ }).locator(RED)).toBeVisible();

  await shop.press("Share");
  await page.goto(await page.getByLabel("Link to your story").inputValue());
  await expect(page.locator(".scene").locator(RED)).toBeVisible();
  await shop.say("take apple");
  await expect(page.getByRole("list", { name: "Backpack" }).locator(RED)).toBeVisible();
});

test("the keyboard alone draws, fills and undoes, and Escape loses nothing", async ({ page }) => {
  const shop = await openEasel(page, "Pond");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Shift+Tab ArrowRight Space Shift+ArrowDown Shift+ArrowLeft");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Row 2, column 1: red");
  await press("Tab ArrowRight Tab Enter Shift+Tab Shift+Tab ArrowUp Space");
  await press("ArrowDown Space Tab Tab Tab Enter Escape");
  await expect(shop.button("Add a picture")).toBeFocused();
  await press("Enter");
  await shop.button("Use it").press("Enter");
  await expect(shop.text).toHaveValue(/place: Pond\npicture:\n {2}or\.{10}\n {2}rr\.{10}\n/);
});

test("an unfinished drawing waits in its own story, and holds up a reload", async ({ page }) => {
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const drawn = page.locator(".paper").locator(RED);
  const shop = await openEasel(page, "Pond");
  const { x, y } = await square(page, 0, 0);
  await page.mouse.click(x, y);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Lyrica home" }).press("Enter");
  await expect(page).toHaveTitle("Lyrica");
  expect(await page.evaluate(mayLeave)).toBe(false);

  await page.getByRole("link", { name: "The Workshop" }).press("Enter");
  await expect(shop.text).toHaveValue(/Pond/);
  const starter = await shop.text.inputValue();
  await shop.text.fill("story: Another\nplace: Pond");
  await shop.button("Add a picture").press("Enter");
  await expect(shop.button("Use it")).toBeVisible();
  await expect(drawn).toHaveCount(0);
  await page.keyboard.press("Escape");

  await shop.button("New").press("Enter");
  await page.getByRole("button", { name: /^An adventure/ }).press("Enter");
  await expect(shop.text).toHaveValue(starter);
  await shop.button("Add a picture").press("Enter");
  await expect(drawn).toBeVisible();
  await shop.button("Use it").press("Enter");
  await expect(shop.text).toHaveValue(/place: Pond\npicture:\n {2}r\./);
  expect(await page.evaluate(mayLeave)).toBe(true);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a finger draws, and does not scroll", async ({ page, context }) => {
    const shop = await openEasel(page, "Meadow");
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await square(page, 0, 11));
    for (const row of [8, 4, 0]) await touch("touchMove", await square(page, 0, row));
    await touch("touchEnd");
    await shop.press("Use it");
    await expect(shop.text).toHaveValue(/picture:\n( {2}r\.{11}\n){12}text/);
    await shop.press("Play");
    await expect(page.locator(".scene").locator(RED)).toBeInViewport();
  });

  test("an emoji is picked or typed, and words are refused", async ({ page }) => {
    const shop = await openEasel(page, "goose");
    await page.getByRole("radio", { name: "Emoji" }).check();
    await page.getByLabel(/^Type any emoji/).fill("goose");
    await shop.press("Use it");
    await expect(page.getByRole("alert")).toContainText("no words");
    await expectAccessible(page);
    await expectReflow(page);
    await shop.press("🦆");
    await expect(shop.text).toHaveValue(/person: goose\npicture: 🦆\n/);
  });
});
