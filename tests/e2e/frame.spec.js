// What surrounds the games: routes, titles, focus, dialogs and settings.

import { expect, test } from "./support/fixtures.js";

test("the title and the focus follow the route, through Back too", async ({ page }) => {
  await page.goto("");
  await expect(page).toHaveTitle("Lyrica");
  await page.getByRole("link", { name: "Arena" }).click();
  await expect(page).toHaveTitle("Arena · Lyrica");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await page.getByRole("link", { name: "Forest" }).click();
  await expect(page).toHaveTitle("Forest · Lyrica");
  await expect(page.getByRole("textbox", { name: "Command" })).toBeFocused();

  await page.goBack();
  await expect(page).toHaveTitle("Arena · Lyrica");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("an unknown address is named, on a page that still works", async ({ page }) => {
  await page.goto("#/dungeon");
  await expect(page.getByRole("alert")).toContainText("no page at “#/dungeon”");
  await page.getByRole("link", { name: "Arena" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("combobox", { name: "Player 1" })).toBeVisible();
});

for (const game of ["arena", "forest"]) {
  test(`the ${game}'s guide takes the focus and hands it back`, async ({ page }) => {
    await page.goto(`#/${game}`);
    const opener = page.getByRole("button", { name: "How to play" });
    await opener.press("Enter");
    await expect(page.getByRole("dialog").getByRole("heading").first()).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(opener).toBeFocused();
  });
}

test("settings change the page at once and survive a reload", async ({ page }) => {
  const root = page.locator("html");
  const expectChosenLook = async () => {
    await expect(root).toHaveCSS("background-color", "rgb(23, 29, 34)");
    await expect(root).toHaveCSS("font-size", "22px");
    await expect(page.locator(".cover").first()).toHaveCSS("transition-duration", "0s");
  };
  await page.goto("");
  await expect(root).toHaveCSS("background-color", "rgb(247, 239, 221)");
  await page.getByRole("button", { name: "Settings" }).click();
  for (const name of ["Dark", "Huge", "Reduced"]) await page.getByRole("radio", { name }).check();
  await expectChosenLook();
  await page.reload();
  await expectChosenLook();
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 29, 34)");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(247, 239, 221)");
});

test("the home page does not miscount its cards", async ({ page }) => {
  await page.goto("#/");
  await expect(page.locator(".cover")).toHaveCount(5);
  await expect(page.locator(".tagline").first()).not.toHaveText(/one|two|three|four/i);
});
