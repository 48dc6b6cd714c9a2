// What each page may download before it can be used, in gzipped bytes.

import { FIRST_PAGES, filesBeforeUse, gzippedSize } from "./support/download-size.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";

const LIMITS = { Home: 60_000, Arena: 400_000, Battle: 400_000, Forest: 695_000 };

/** The least that shows each page working. */
const USES = {
  Home: (page) => expect(page.getByRole("link", { name: "The Forest of Lyrica" })).toBeVisible(),
  async Arena(page) {
    await page.getByRole("combobox", { name: "Player 1" }).selectOption({ label: "Brawler" });
    await expect(page).toHaveURL(/p1=brawler/);
    await expect(page.getByTestId("odds-p1")).toHaveAttribute("value", /^0\.\d/);
  },
  async Battle(page) {
    await page.getByRole("button", { name: "Skip to end" }).click();
    await expect(page.getByTestId("result")).toBeVisible();
  },
  async Forest(page) {
    await new Forest(page).say("look");
    await expect(page.getByTestId("reply")).toHaveCount(2);
  },
};

for (const [name, limit] of Object.entries(LIMITS)) {
  test(`${name} can be used after ${limit} bytes`, async ({ page, browser, site, problems }) => {
    const scout = await browser.newPage();
    const files = await filesBeforeUse(scout, site.url, FIRST_PAGES[name]);
    await scout.close();
    expect(gzippedSize(files), files.join(" ")).toBeLessThanOrEqual(limit);

    problems.allow(/404|integrity|Fetch API cannot load/);
    site.intercept = (file, response) => !files.includes(file) && response.writeHead(404).end();
    await page.goto(FIRST_PAGES[name].address);
    await USES[name](page);
  });
}
