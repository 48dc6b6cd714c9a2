// Pictures that do not arrive must not hide a control, and must be asked for again.

import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { undrawnArt } from "./support/smoke.js";

const missing = (response) => response.writeHead(404).end();
const signInPage = (response) => response.end("<html>Sign in to use this wifi");

async function openWithoutArt({ page, site, problems }, answer) {
  problems.allow(/404|integrity|Fetch API cannot load/);
  // This also stops the offline copy, which is all or nothing, from answering later.
  site.intercept = (file, response) => file.startsWith("art/") && answer(response);
  const forest = await Forest.open(page, 42);
  await page.waitForLoadState("networkidle");
  return forest;
}

test("every icon is drawn though no art arrives", async ({ page, site, problems }) => {
  await openWithoutArt({ page, site, problems }, missing);
  await expect(page.getByRole("button", { name: "Settings" }).locator("use")).toBeVisible();
  const undrawn = await page.evaluate(undrawnArt);
  expect(undrawn).not.toEqual([]);
  expect(undrawn.filter((id) => id.startsWith("#icon-"))).toEqual([]);
});

for (const [occasion, answer, act] of [
  ["the next turn", missing, (forest) => forest.say("look")],
  ["the next page", signInPage, ({ page }) => page.goto("#/arena")],
  ["a connection", missing, ({ page }) => page.evaluate(() => dispatchEvent(new Event("online")))],
]) {
  test(`art that failed arrives with ${occasion}`, async ({ page, site, problems }) => {
    const forest = await openWithoutArt({ page, site, problems }, answer);
    site.intercept = null;
    await act(forest);
    await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  });
}
