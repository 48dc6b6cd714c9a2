// Two tabs of the game, and another site that shares their storage.

import { expectAccessible } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { button, openNeighbour, refuseWrites, setHidden, stored } from "./support/saves.js";

async function twoTabs(context) {
  const first = await Forest.open(await context.newPage(), 42);
  await first.say("north");
  return [first, await Forest.open(await context.newPage())];
}

/** The second tab walks back to square 10 unsaved, and then the first walks on to square 2. */
async function clash(context) {
  const [first, second] = await twoTabs(context);
  await setHidden(second.page, true);
  const allowWrites = await refuseWrites(second.page);
  await second.say("south");
  await allowWrites();
  await first.say("north");
  await expect.poll(() => stored(second.page)).toEqual(await stored(first.page));
  await setHidden(second.page, false);
  return [first, second];
}

test("tabs take turns at one adventure", async ({ context }) => {
  const [first, second] = await twoTabs(context);
  await second.say("north");
  await first.expectStatus({ square: 2 });
  await expect(first.story).toContainText("another tab");
  await first.say("take sword");
  await expect(second.replies).toHaveCount(4);
});

test("a hidden tab catches up when it is shown, address and all", async ({ context }) => {
  const [first, second] = await twoTabs(context);
  await setHidden(first.page, true);
  await second.say("replay", "yes", "look");
  await expect(second.page).not.toHaveURL(/seed=42$/);
  await setHidden(first.page, false);
  await expect(first.page).toHaveURL(second.page.url());
  await expect(first.echo).toContainText("look");
});

test("a setting from one tab reaches the other, and spares its game", async ({ context }) => {
  const [first, second] = await twoTabs(context);
  await setHidden(second.page, true);
  await first.say("north");
  await button(second.page, "Settings and saves").click();
  await second.page.getByText("Dark", { exact: true }).click();
  await expect(first.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await first.page.reload();
  await first.expectStatus({ square: 2 });
});

test("open Settings show another tab's change, and do not undo it", async ({ context }) => {
  const [first, second] = await twoTabs(context);
  const radio = (tab, name) => tab.page.getByRole("radio", { name });
  for (const tab of [first, second]) await button(tab.page, "Settings and saves").click();
  await radio(second, "Dark").check();
  await expect(radio(first, "Dark")).toBeChecked();
  await radio(first, "Huge").check();
  await expect(radio(second, "Huge")).toBeChecked();
  await expect(radio(second, "Dark")).toBeChecked();
});

test("in a clash both games are kept, and the page says where", async ({ context }) => {
  const [, second] = await clash(context);
  await expect(second.page.getByText("The other game is under Earlier adventures")).toBeVisible();
  await expect(second.page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(second.page);
  await second.page.reload();
  await second.expectStatus({ square: 2 });
  await second.button("Earlier adventures").click();
  await second.button("Bring back Forest 42").click();
  await second.expectStatus({ square: 10 });
});

test("an open game puts back what another site clears", async ({ page, context }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north", "save");
  const before = await stored(page);
  const neighbour = await openNeighbour(context);
  await expect.poll(() => stored(neighbour)).toEqual(before);
  await neighbour.evaluate(() => localStorage.clear());
  await expect.poll(() => stored(neighbour)).toEqual(before);
});

test("a hidden game puts it back as its tab closes", async ({ page, context }) => {
  const forest = await Forest.open(page, 42);
  await forest.say("north", "save");
  const before = await stored(page);
  await setHidden(page, true);
  const neighbour = await openNeighbour(context);
  await neighbour.evaluate(() => localStorage.clear());
  await expect.poll(() => stored(page)).toEqual({});
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => stored(neighbour)).toEqual(before);
});
