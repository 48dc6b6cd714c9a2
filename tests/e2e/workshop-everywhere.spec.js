// The Workshop for everyone: by keyboard, on a small screen, offline, from a file, in each engine.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { doubleTextSize, expectAccessible, expectReflow } from "./support/accessibility.js";
import { findProgram } from "./support/browsers.js";
import { Desk, tinyStory } from "./support/drafts.js";
import { EnginePage } from "./support/engine-page.js";
import { expect, test, visitThenGoOffline } from "./support/offline.js";
import { DIST } from "./support/server.js";
import { ENGINES, startEngine } from "./support/webdriver.js";
import { Workshop, storyFile } from "./support/workshop.js";

const SINGLE_FILE = pathToFileURL(path.join(DIST, "lyrica.html")).href;

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1366, height: 640 },
]) {
  test(`each pane and form is accessible at ${viewport.width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    const shop = await Workshop.open(page);
    const check = async () => {
      await expectAccessible(page);
      await expectReflow(page);
    };
    await shop.text.fill(`${storyFile("starter-door")}place: Attic`);
    await expect(page.getByRole("button", { name: /Nobody can reach/ })).toBeAttached();
    await check();
    for (const opener of ["Add a rule", "More to add or change", "Add a picture", "New"]) {
      await shop.press(opener);
      await check();
      await page.keyboard.press("Escape");
    }
    for (const opener of ["Map", "Guide", "the reference", "Play"]) {
      await shop.press(opener);
      await check();
    }
    await shop.say("tickle the portal");
    for (const opener of ["Play from…", "Not understood: 1"]) {
      await shop.press(opener);
      await check();
      await page.keyboard.press("Escape");
    }
    await doubleTextSize(page);
    await expectReflow(page);
  });
}

test("the keyboard alone adds a thing and plays", async ({ page }) => {
  const shop = await Workshop.open(page);
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((it) => it === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab never reached ${target}.`);
  };
  await tabTo(shop.button("Add a thing"));
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.keyboard.type("hat\n");
  await expect.poll(() => shop.caretLine()).toBe("thing: hat");
  await tabTo(shop.button("Play"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(shop.command).toBeFocused();
  await page.keyboard.type("take hat\n");
  await expect(page.getByRole("list", { name: "Backpack" })).toHaveText("hat");
});

async function useEveryPart(page, url) {
  const shop = await Workshop.open(page, url);
  expect(page.workers()).toHaveLength(1);
  await shop.press("Guide");
  await shop.press("the reference");
  await expect(page.getByRole("heading", { name: "The story file" })).toBeVisible();
  await shop.button("Open this as a new story").first().click();
  await expect(shop.text).toHaveValue(storyFile("lighthouse"));
  await shop.press("Watch it being won");
  await shop.press("Skip to end");
  await expect(shop.button("Replay")).toBeVisible();
  for (const [kind, file] of [
    [/^A gamebook/, "gamebook"],
    [/^An escape/, "escape"],
    [/^A quiz/, "quiz"],
  ]) {
    await shop.press("New");
    await page.getByRole("dialog").getByRole("button", { name: kind }).click();
    await expect(shop.text).toHaveValue(storyFile(`starter-${file}`));
  }
  await shop.press("My stories");
  await new Desk(page).chooseFiles({ "a.txt": tinyStory("A"), "b.txt": tinyStory("B") });
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Can be won/,
    /Can be won/,
  ]);
}

test("it all works offline", async ({ page, site, problems }) => {
  await visitThenGoOffline({ page, site, problems });
  await page.goto("about:blank");
  await useEveryPart(page, site.url);
});

test("it all works from the single file", ({ page }) => useEveryPart(page, SINGLE_FILE));

/** Runs in the page. Without a worker there would be a verdict too, only later. */
function noteWorkerMessages() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", () => (document.body.dataset.workerSpoke = "true"));
    }
  };
}

for (const engine of ENGINES) {
  test(`${engine} checks in a worker, and undoes a button`, async ({ site }) => {
    test.skip(!findProgram(engine), `${engine} is not installed. scripts/test installs it.`);
    test.slow();
    const driver = await startEngine(engine);
    try {
      const game = new EnginePage(driver);
      const text = () => game.evaluate(() => document.querySelector("textarea").value);
      for (const url of [site.url, SINGLE_FILE]) {
        await game.open(url);
        await game.evaluate(noteWorkerMessages);
        await game.goTo("#/workshop");
        await game.find("[data-testid=verdict][value=sound]");
        expect(await game.evaluate(() => document.body.dataset.workerSpoke)).toBe("true");
        await game.press("Add a place");
        await (await game.find("dialog input")).sendKeys("Cave");
        await game.press("Add it");
        await game.find("[aria-label^=Cave]");
        await game.press("Undo the last edit");
        await expect.poll(text).toBe(storyFile("starter"));
        expect(await game.firstError()).toBe(null);
      }
    } finally {
      await driver.quit();
    }
  });
}
