// Both games in Firefox, in the oldest Firefox that is supported, and in Safari's engine.

import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { findProgram } from "./support/browsers.js";
import { linkTo, tinyStory } from "./support/drafts.js";
import { EnginePage } from "./support/engine-page.js";
import { test as base, expect } from "./support/fixtures.js";
import { serveFramed } from "./support/frames.js";
import { FOREST_42 } from "./support/forest.js";
import { DIST } from "./support/server.js";
import { supportConditions } from "./support/shipped-css.js";
import { undrawnArt } from "./support/smoke.js";
import { ENGINES, startEngine } from "./support/webdriver.js";

/** What a browser may lack, because the page is whole without it. */
const ENHANCEMENTS = [
  // Only phones enlarge text, and only they know this.
  /text-size-adjust:/,
  // Lines break unevenly.
  /^\(text-wrap:/,
  // A long story is laid out in full, which is only slower.
  /^\(content-visibility:/,
  // Safari has no forced colours to adjust for.
  /^\(forced-color-adjust:/,
  // The scrollbar keeps the system's colours.
  /^\(scrollbar-color:/,
];

/** The sky of the art and the paper of a dialog, from style/. */
const THEMES = {
  Light: { sky: "rgb(245, 217, 153)", paper: "rgb(247, 239, 221)" },
  Dark: { sky: "rgb(30, 43, 69)", paper: "rgb(23, 29, 34)" },
};
/** Neither see-through nor black, which is what a colour that is not understood comes to. */
const A_COLOUR = /^rgb\((?!0, 0, 0\))/;

const test = base.extend({
  engine: ["", { option: true }],

  game: async ({ engine }, use) => {
    test.skip(!findProgram(engine), `${engine} is not installed. scripts/test installs it.`);
    const driver = await startEngine(engine);
    try {
      const game = new EnginePage(driver);
      await use(game);
      expect(await game.firstError()).toBe(null);
    } finally {
      await driver.quit();
    }
  },
});

async function playBothGames(game) {
  await game.goTo("#/arena");
  await game.press("Fight");
  await game.find(".health-bar");
  await game.goTo("#/");
  await game.find("a[href*=forest]");
  expect(await game.watchBattle()).toBe("p2");
  expect(await game.count("attack")).toBe(8);
  await expect.poll(() => game.evaluate(undrawnArt)).toEqual([]);

  await game.enterForest();
  await game.say(...FOREST_42.toFight);
  expect(await game.count("dragon-health")).toBe(1);
  await expect.poll(() => game.evaluate(undrawnArt)).toEqual([]);
}

for (const engine of ENGINES) {
  test.describe(engine, () => {
    test.use({ engine });

    test("plays both games with the server stopped", async ({ game, site }) => {
      await game.open(site.url);
      const status = await game.find("#offline-status");
      await expect.poll(() => status.getText()).toBe("Ready to play offline.");
      await site.stop();
      await game.open(site.url);
      await playBothGames(game);
    });

    test("plays both games from the single file", async ({ game }) => {
      await game.open(pathToFileURL(path.join(DIST, "lyrica.html")).href);
      await playBothGames(game);
    });

    test("runs a seeded trial from the single file, and keeps it through a replay", async ({
      game,
    }) => {
      const file = pathToFileURL(path.join(DIST, "lyrica.html")).href;
      await game.open(`${file}#/arena/lab?p1=ninja&p2=samurai&seed=42`);
      const wins = async () => (await game.find("[data-testid=tally-p1]")).getText();
      await game.press("Run");
      await expect.poll(wins).toBe("22");
      await game.press("Watch");
      await game.press("Skip to end");
      await game.press("Back to the Lab");
      await expect.poll(wins).toBe("22");
    });

    for (const source of ["the site", "the single file"]) {
      test(`makes a game file from ${source}, which gives hints`, async ({
        game,
        site,
      }, testInfo) => {
        const singleFile = pathToFileURL(path.join(DIST, "lyrica.html")).href;
        await game.open(source === "the site" ? site.url : singleFile);
        const [file, link] = [testInfo.outputPath("One.html"), linkTo(tinyStory("One"))];
        writeFileSync(file, await game.evaluate((link) => window.makeGameFile(link), link));
        await game.open(pathToFileURL(file).href);
        await game.find("[data-testid=reply]");
        await game.say("north", "hint");
        expect(await game.driver.getTitle()).toBe("One (shared) · Lyrica");
      });
    }

    test("plays a game file in a srcdoc frame", async ({ game, site }) => {
      await game.open(site.url);
      const html = await game.evaluate(
        (link) => window.makeGameFile(link),
        linkTo(tinyStory("One")),
      );
      serveFramed(site, html, "srcdoc");
      await game.driver.get(`${site.url}school.html`);
      await game.driver.switchTo().frame(await game.find("iframe"));
      await game.find("[data-testid=reply]");
      await game.say("north", "hint");
    });

    test("downloads each file of wasm once", async ({ game, site }) => {
      // The offline copy would ask whether the wasm has changed.
      site.intercept = (file, response) => file === "sw.js" && response.writeHead(404).end();
      await game.open(`${site.url}#/forest`);
      await expect.poll(() => site.requests).toContain("sw.js");
      const wasm = site.requests.filter((file) => file.endsWith(".wasm"));
      expect(wasm.map((file) => path.basename(file)).sort()).toEqual(
        readdirSync(path.join(DIST, "parts")).sort(),
      );
    });

    test("has its colours and underlines in both themes", async ({ game, site }) => {
      for (const [theme, { sky, paper }] of Object.entries(THEMES)) {
        await game.open(site.url);
        await game.press("Settings and saves");
        await game.press(theme);
        await expect.poll(() => game.style("dialog[open]", "background-color")).toBe(paper);

        await game.open(site.url);
        await game.watchBattle();
        expect(await game.style(".health-bar", "background-color")).toMatch(A_COLOUR);
        expect(await game.style(".health-bar", "background-color", "::before")).toMatch(A_COLOUR);

        await game.enterForest();
        expect(await game.style("#art [fill='var(--art-sky)']", "fill")).toBe(sky);
        expect(await game.style(".noun", "text-decoration-line")).toBe("underline");
        expect(await game.style(".noun", "text-decoration-color")).toMatch(A_COLOUR);
      }
    });

    test("understands every shipped declaration and selector", async ({ game }) => {
      const conditions = supportConditions();
      expect(conditions.length).toBeGreaterThan(500);
      const refused = await game.evaluate(
        (all) => all.filter((ways) => !ways.some((way) => CSS.supports(way))).flat(),
        conditions,
      );
      const harmful = refused.filter((way) => !ENHANCEMENTS.some((pattern) => pattern.test(way)));
      expect([...new Set(harmful)]).toEqual([]);
    });
  });
}
