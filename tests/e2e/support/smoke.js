// The least play that shows each game working, for tests whose subject is how the page arrives.

import { expect } from "@playwright/test";

export async function fightABattle(page, url) {
  await page.goto(`${url}#/arena`);
  await page.getByRole("combobox", { name: "Player 1" }).selectOption({ label: "Samurai" });
  await page.getByRole("button", { name: "Fight", exact: true }).click();
  await page.getByRole("button", { name: "Skip to end" }).click();
  await expect(page.getByTestId("result")).toHaveAttribute("value", /^(p1|p2|draw)$/);
}

/** Takes a turn in the saved adventure, or in a new one. */
export async function takeATurn(page, url) {
  await page.goto(`${url}#/forest`);
  const replies = page.getByTestId("reply");
  await expect(replies.first()).toBeAttached();
  const before = await replies.count();
  const field = page.getByRole("textbox", { name: "Command" });
  await field.fill("look");
  await field.press("Enter");
  await expect(replies).toHaveCount(before + 1);
}

/** Runs in the page: the addresses of the pictures on show that have not been drawn. */
export function undrawnArt() {
  const isShown = (use) =>
    use.checkVisibility?.() ?? use.ownerSVGElement.getClientRects().length > 0;
  const shown = [...document.querySelectorAll("#app use")].filter(isShown);
  if (shown.length === 0) return ["no art on the page"];
  return shown.filter((use) => use.getBBox().width === 0).map((use) => use.href.baseVal);
}

export async function playBothGames(page, url) {
  for (const play of [fightABattle, takeATurn]) {
    await play(page, url);
    await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  }
}
