// What the page says before the game runs, and when it cannot.

import { readFileSync } from "node:fs";
import path from "node:path";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { button, refuseWrites } from "./support/saves.js";
import { DIST } from "./support/server.js";
import { undrawnArt } from "./support/smoke.js";

const isWasm = (file) => file.endsWith(".wasm");
const isMain = (file) => file.startsWith("parts/main.");
/** Whether only this part, or it and the Workshop, need the file. */
const isOnlyFor = (part) => (file) =>
  new RegExp(`^parts/${part}\\.(workshop\\.)?[0-9a-f]+\\.wasm$`).test(file);
const FAILED_REQUEST = /Failed to load resource|Fetch API cannot load|integrity/;

const missing = (response) => response.writeHead(404).end();
const noConnection = (response) => response.destroy();

/** Gives this `answer` in place of each file that `isFaulty`. */
function spoil({ site, problems }, isFaulty, answer) {
  problems.allow(FAILED_REQUEST);
  site.intercept = (file, response) => isFaulty(file) && (answer(response), true);
}

/** Leaves the wasm unanswered, as on a very slow connection. */
async function openWithoutWasm(page, site) {
  site.intercept = isWasm;
  await page.goto("./", { waitUntil: "domcontentloaded" });
}

/** Sends half of each such file. The function that it returns sends the rest. */
function sendHalf(site, isHeld) {
  const rests = [];
  site.intercept = (file, response) => {
    if (!isHeld(file)) return false;
    const bytes = readFileSync(path.join(DIST, file));
    response.write(bytes.subarray(0, bytes.length >> 1));
    return rests.push(() => response.end(bytes.subarray(bytes.length >> 1)));
  };
  return () => {
    site.intercept = null;
    rests.forEach((send) => send());
  };
}

test("the home page is readable, and its links work, before any wasm", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const finish = sendHalf(site, isMain);
  await page.goto("./");
  await expect(page).toHaveTitle("Lyrica");
  await expect(page.getByRole("link", { name: "The Arena" })).toContainText("Pick two warriors");
  await expectAccessible(page);

  await page.getByRole("link", { name: "The Arena" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Arena");
  await page.goBack();
  await page.getByRole("link", { name: "The Gauntlet" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Gauntlet");
  finish();
  await expect(page.getByTestId("choice").first()).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.locator("part-loader, #home")).toHaveCount(0);
});

for (const [address, picture, isHeld] of [
  ["#/arena", "#cover-arena", isMain],
  ["#/forest", "#cover-forest", isMain],
  ["#/story/lost-property", "#cover-lost-property", isMain],
  ["#/arena/gauntlet", "#cover-gauntlet", isMain],
  ["#/arena/lab", "#cover-arena", isOnlyFor("lab")],
]) {
  test(`the wait for ${address} has its picture and real progress`, async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const finish = sendHalf(site, isHeld);
    await page.goto(address);
    await expect(page.locator("part-loader use")).toHaveAttribute("href", picture);
    const progress = page.getByRole("progressbar");
    await expect(progress).toHaveAttribute("value", /^0\.[4-9]/);
    await expect.poll(() => page.evaluate(undrawnArt)).not.toContain(picture);
    await expectReflow(page);
    await expectAccessible(page);
    finish();
    await expect(button(page, "How to play")).toBeVisible();
    await expect(page.locator("part-loader")).toHaveCount(0);
  });
}

test("the game's arrival leaves the focus on the card that has it", async ({ page, site }) => {
  const finish = sendHalf(site, isMain);
  await page.goto("./");
  const card = page.getByRole("link", { name: "The Arena" });
  await card.focus();
  const before = await card.boundingBox();
  finish();
  await expect(button(page, "Settings and saves")).toBeVisible();
  await expect(card).toBeFocused();
  expect(await card.boundingBox()).toEqual(before);
});

test("a hint waits for the solver, and what is typed next waits its turn", async ({
  page,
  site,
}) => {
  const finish = sendHalf(site, isOnlyFor("hints"));
  const forest = await Forest.open(page, 42);
  await forest.say("north, hint", "south");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(forest.replies).toHaveCount(1);
  await expectAccessible(page);
  finish();
  await expect(page.locator(".echo")).toHaveText(["north, hint", "south"]);
  await expect(forest.replies.nth(1)).toContainText("ask again");
  await forest.expectStatus({ square: 10 });
});

test("a hint that is slow can be given up", async ({ page, site }) => {
  sendHalf(site, isOnlyFor("hints"));
  const forest = await Forest.open(page, 42);
  await forest.say("hint", "north");
  await expect(page.getByText("Your hint, then: north")).toBeVisible();
  await forest.button("Never mind").press("Enter");
  await expect(page.locator(":focus")).toBeAttached();
  await forest.say("south");
  await expect(page.locator(".echo")).toHaveText(["south"]);
});

test("a hint that cannot be downloaded does not hold up the game", async ({
  page,
  site,
  problems,
}) => {
  spoil({ site, problems }, isOnlyFor("hints"), missing);
  const forest = await Forest.open(page, 42);
  await forest.say("hint");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await forest.say("north");
  await expect(page.locator(".echo")).toHaveText(["north"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await forest.say("hint");
  await expect(page.getByRole("alert")).toBeVisible();
  site.intercept = null;
  await forest.say("hint");
  await expect(page.locator(".echo")).toHaveText(["north", "hint"]);
  await expect(forest.reply).toContainText("ask again");
});

test("a part that failed is asked for again when the connection returns", async ({
  page,
  site,
  problems,
}) => {
  spoil({ site, problems }, isOnlyFor("form"), noConnection);
  await page.goto("#/arena");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  site.intercept = null;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Fight")).toBeVisible();
});

test("a part that fails later can be tried again, and the game is kept", async ({
  page,
  site,
  problems,
}) => {
  const isBroken = (file) => isOnlyFor("saves")(file) || isOnlyFor("form")(file);
  spoil({ site, problems }, isBroken, missing);
  const forest = await Forest.open(page, 42);
  await forest.say("north");
  await button(page, "Settings and saves").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "could not be downloaded",
  );
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Arena" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expectAccessible(page);

  site.intercept = null;
  await button(page, "Try again").press("Enter");
  await expect(button(page, "Fight")).toBeVisible();
  await page.goBack();
  await expect(forest.echo).toHaveText("north");
});

test("a failure stays, with its focus, while the rest of its page arrives", async ({
  page,
  site,
  problems,
}) => {
  const finish = sendHalf(site, (file) => file.startsWith("parts/arena."));
  const hold = site.intercept;
  spoil({ site, problems }, isOnlyFor("form"), missing);
  const refuse = site.intercept;
  site.intercept = (file, response) => refuse(file, response) || hold(file, response);
  await Forest.open(page, 42);
  await page.getByRole("link", { name: "Arena" }).click();
  await button(page, "Try again").focus();

  finish();
  site.intercept = refuse;
  await expectAccessible(page);
  await expect(button(page, "Try again")).toBeFocused();
});

test("a download that stalls is given up, and can be tried again", async ({ page, site }) => {
  await page.clock.install();
  site.intercept = isWasm;
  await page.goto("#/arena");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  site.intercept = null;
  await button(page, "Try again").click();
  await expect(button(page, "Fight")).toBeVisible();
});

test("with no connection a reload is not offered, and what has arrived still plays", async ({
  page,
  site,
  problems,
}) => {
  spoil({ site, problems }, isOnlyFor("form"), noConnection);
  const forest = await Forest.open(page, 42);
  await page.getByRole("link", { name: "Arena" }).click();
  await expect(page.getByRole("alert").getByRole("button")).toHaveText(["Try again"]);
  await page.goBack();
  await forest.say("north");
  await forest.expectStatus({ square: 6 });
});

test("a part's failure does not offer to lose unsaved play", async ({ page, site, problems }) => {
  spoil({ site, problems }, isOnlyFor("form"), missing);
  const forest = await Forest.open(page, 42);
  await refuseWrites(page);
  await forest.say("north");
  await page.getByRole("link", { name: "Arena" }).click();
  await button(page, "Reload").click();
  await expect(page.getByText("Reloading would lose the play that is not saved.")).toBeVisible();
  await page.goBack();
  await expect(forest.echo).toHaveText("north");
});

test("a saved theme applies before the game arrives", async ({ page, site }) => {
  await page.addInitScript(() =>
    localStorage.setItem("lyrica:settings", '{"version":1,"theme":"dark"}'),
  );
  await openWithoutWasm(page, site);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says to switch it on, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    // Playwright's text queries skip <noscript>.
    const shown = await page.locator("body").innerText();
    expect(shown).toMatch(/needs JavaScript.*Switch it on/);
    expect(shown).not.toContain("Loading");
  });
});

const cutShort = (response) =>
  response.writeHead(200, { "Content-Length": 9999 }).write("\0asm", () => response.destroy());
const loginPage = (response) => response.end("<html>Sign in to use this wifi");

for (const [fault, answer] of Object.entries({ missing, cutShort, loginPage })) {
  for (const [address, way] of [
    ["#/", answer === cutShort ? "Try again" : "Reload"],
    ["#/arena", "Try again"],
  ]) {
    test(`${fault} wasm is explained at ${address}, and ${way} recovers`, async ({
      page,
      site,
      problems,
    }) => {
      spoil({ site, problems }, isMain, answer);
      await page.goto(address);
      await expect(page.getByRole("alert")).toContainText(/could not be downloaded.*connection/);
      await expect(page.getByText("Loading…")).toHaveCount(0);

      site.intercept = null;
      await button(page, way).click();
      await expect(button(page, "Settings and saves")).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}

test("wasm that is whole but damaged is explained", async ({ page, site, problems }) => {
  problems.allow(FAILED_REQUEST);
  site.intercept = (file, response) =>
    isMain(file) && response.end(readFileSync(path.join(DIST, file)).reverse());
  await page.goto("#/arena");
  await expect(page.getByRole("alert")).toContainText("download is damaged");
  site.intercept = null;
  await button(page, "Try again").click();
  await expect(button(page, "Fight")).toBeVisible();
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/needs WebAssembly.*another browser/);
});

test("a panic in the wasm is reported with its message", async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => document.getElementById("header").remove());
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/stopped.*index\.html has #header.*Reload/s);
});

test("a panic is shown as text, with the way to carry on", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#site-footer")).toBeVisible();
  await page.evaluate(() => {
    document.body.appendChild(document.createElement("dialog")).showModal();
    for (const detail of ["<b>first</b> fault", "a consequence"]) {
      dispatchEvent(new CustomEvent("lyrica:panic", { detail }));
    }
  });
  await expect(page.getByRole("alert")).toContainText(/stopped.*<b>first<\/b> fault.*Reload/);

  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
