// Any story plays in the page from its text: here the example of the story format.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { siteWithStory } from "./support/offline.js";
import { button, downloadFrom, importBackup, stored } from "./support/saves.js";
import { DIST } from "./support/server.js";
import { undrawnArt } from "./support/smoke.js";

const LIGHTHOUSE = readFileSync("stories/lighthouse.txt", "utf8");
const TO_KEY = ["take fish", "north", "give fish to cat"];
const TO_WIN = ["use key on hatch", "up", "light lamp"];
const VICTORY = "The beam sweeps out, and the ship turns away from the rocks.";

async function openLighthouse(page, site = "") {
  await page.goto(`${site}#/story/lighthouse`);
  const game = new Forest(page);
  await expect(game.reply).toBeAttached();
  return game;
}

/** Has the site serve this text as the lighthouse, with no offline copy to keep the old one. */
function publish(site, text) {
  site.intercept = (file, response) => file === "sw.js" && response.writeHead(404).end();
  site.folder = siteWithStory(test.info().outputPath("site"), "lighthouse", text);
}

test("it is won by typing, and shows only what it has", async ({ page }) => {
  const game = await openLighthouse(page);
  await expect(page).toHaveTitle("Lighthouse · Lyrica");
  await expect(game.reply).toContainText("A ship is coming, and the lamp is out.");
  await expect(page.getByTestId(/health|coins/)).toHaveCount(0);
  await expect(page.locator(".standing")).toHaveCount(0);
  await game.say("pick up the herring", "n", "up");
  await game.expectStatus({ square: 1 });
  await game.say("give it to the cat", ...TO_WIN);
  await expect(game.reply).toContainText(VICTORY);
  await expect.poll(() => page.evaluate(undrawnArt)).toEqual([]);
  await game.button("End game").click();
  await game.button("Replay").click();
  await expect(game.replies).toHaveCount(1);
  await expect(page).toHaveURL(/#\/story\/lighthouse$/);
});

test("it is won by following the hints", async ({ page }) => {
  const game = await openLighthouse(page);
  await game.followHints();
  await expect(game.reply).toContainText(VICTORY);
  await expect(game.story).toContainText("The cat looks hungry.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("it is won by tapping alone, and its map gives no shut way away", async ({ page }) => {
    const game = await openLighthouse(page);
    const tap = async (...commands) => {
      for (const command of commands) {
        await game.button(command).tap();
        await expect(game.echo).toHaveText(command);
      }
    };
    const examine = (word) => game.story.locator(".noun", { hasText: word }).last().tap();
    const expectMap = async (names) => {
      await game.button("Map").tap();
      const squares = page.getByRole("dialog").locator("button.tile");
      await expect(squares).toHaveCount(names.length);
      expect(await squares.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(names);
      await expectAccessible(page);
      await game.button("Close").tap();
    };

    await tap("take fish", "north");
    await expectMap(["Cottage, you are here", "Beach"]);
    await examine("cat");
    await tap("give fish to cat");
    await expect(game.backpack).toHaveText(["key"]);
    await examine("hatch");
    await tap("use key on hatch");
    await expectMap(["Unexplored, above", "Cottage, you are here", "Beach"]);
    await expectAccessible(page);
    await expectReflow(page);
    await tap("up");
    await examine("lamp");
    await tap("light lamp");
    await expect(game.reply).toContainText(VICTORY);
  });
});

test("each story has its own save and checkpoint, and one backup has all", async ({
  page,
  browser,
  baseURL,
}) => {
  await (await Forest.open(page, 42)).say("north", "save", "north");
  await (await openLighthouse(page)).say("take fish", "save", "north");
  await page.goto("#/");
  await page.reload();
  await button(page, "Settings and saves").click();
  const file = await downloadFrom(page, "Export");

  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto("#/");
  await importBackup(elsewhere, file);
  for (const [open, now, saved] of [
    [openLighthouse, 1, 0],
    [(page) => Forest.open(page), 2, 6],
  ]) {
    await elsewhere.goto("about:blank");
    const game = await open(elsewhere);
    await game.expectStatus({ square: now });
    await game.say("restore", "yes");
    await game.expectStatus({ square: saved });
  }
  await elsewhere.close();
});

test("it plays from the single file", async ({ page }) => {
  const game = await openLighthouse(page, pathToFileURL(path.join(DIST, "lyrica.html")).href);
  await game.say(...TO_KEY, ...TO_WIN);
  await expect(game.reply).toContainText(VICTORY);
});

test.describe("when its file changes", () => {
  test.beforeEach(({ problems }) => problems.allow(/404|integrity|Fetch API cannot load/));

  test("a save survives new text, places and things", async ({ page, site }) => {
    publish(site, LIGHTHOUSE);
    const game = await openLighthouse(page);
    await game.say(...TO_KEY);
    publish(site, `${LIGHTHOUSE}\nplace: Shed\ntext: Tar and rope.\nwest: Cottage\nthing: oar\n`);
    await page.reload();
    await game.say("east", "take oar");
    await expect(game.backpack).toHaveText(["key", "oar"]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a save that no longer fits is named, and not written over", async ({ page, site }) => {
    publish(site, LIGHTHOUSE);
    const game = await openLighthouse(page);
    await game.say(...TO_KEY);
    const before = await stored(page);
    publish(site, LIGHTHOUSE.replaceAll("Cottage", "Hut"));
    await page.reload();
    await expect(game.reply).toContainText(/story has changed/);
    await game.say("take fish");
    expect(await stored(page)).toMatchObject(before);
  });

  test("a mistake is named with its line", async ({ page, site }) => {
    publish(site, LIGHTHOUSE.replace("north: Cottage", "north: Cotage"));
    await page.goto("#/story/lighthouse");
    await expect(page.getByRole("alert")).toContainText(/Line 6.*Cotage.*Cottage/i);
  });

  test("an author's markup stays text", async ({ page, site }) => {
    const markup = "<img src=x> [box] `restart`";
    publish(site, LIGHTHOUSE.replace("Grey waves", markup));
    const game = await openLighthouse(page);
    await expect(game.reply).toContainText(markup);
    await expect(page.locator("main img, [data-command=restart]")).toHaveCount(0);
  });

  test("a story that does not arrive can be asked for again", async ({ page, site }) => {
    site.intercept = (file, response) =>
      file.startsWith("stories/") && response.writeHead(404).end();
    await page.goto("#/forest?seed=42");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    site.intercept = null;
    await button(page, "Try again").click();
    await new Forest(page).expectStatus({ square: 10 });
  });
});
