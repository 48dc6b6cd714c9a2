// Stories as links.

import { inflateSync } from "node:zlib";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import {
  Desk,
  WITH_MARKUP,
  linkTo,
  shippedStory,
  storedDrafts,
  tinyStory,
} from "./support/drafts.js";
import { Forest } from "./support/forest.js";
import { SERVER_GONE, expect, goOffline, test, visitUntilReady } from "./support/offline.js";
import {
  button,
  downloadFrom,
  fillStorage,
  importBackup,
  putInStorage,
  stored,
} from "./support/saves.js";

const ONE = tinyStory("One");
async function visit(page, address) {
  await page.goto(address);
  const game = new Forest(page);
  await expect(game.reply).toBeAttached();
  return game;
}

async function win(game) {
  await expect(game.page.getByText("Someone else wrote this story.")).toBeVisible();
  await game.say("take key");
  await expect(game.button("Replay")).toBeVisible();
}

test("a copied link opens straight into play, offline too", async ({
  page,
  context,
  site,
  problems,
}) => {
  problems.allow(SERVER_GONE);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitUntilReady(page, site.url);
  const desk = await Desk.open(page, ONE);
  await desk.press("Share");
  await desk.press("Share link");
  await expect(desk.dialog).toContainText("Link copied");
  await expect(desk.dialog.getByRole("alert")).toHaveCount(0);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await goOffline(page, site);
  await win(await visit(await context.newPage(), `${link}).`));
});

test("a marker's comment does not travel in the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const desk = await Desk.open(page, `# Comment: 3 out of 10\n${ONE}`);
  await desk.press("Share");
  await desk.press("Share link");
  await expect(desk.dialog).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(inflateSync(Buffer.from(link.split("story=")[1], "base64url")).toString()).toBe(ONE);
});

test("each story has its own save, whatever it is called", async ({ page }) => {
  await (await Forest.open(page, 42)).say("north");
  await Desk.open(page, ONE);
  const before = await stored(page);
  const [first, second] = [linkTo(tinyStory("Forest")), linkTo(`${tinyStory("Forest")}#`)];
  const game = await visit(page, first);
  await game.say("north", "save");
  await page.reload();
  await expect(game.echo).toContainText("save");
  await page.goto(second);
  await expect(game.replies).toHaveCount(1);
  expect(page.url()).toContain(second);
  await page.goBack();
  await expect(game.echo).toContainText("save");
  const ours = Object.entries(await stored(page)).filter(([key]) => !key.includes(":shared-"));
  expect(Object.fromEntries(ours)).toEqual(before);
});

test("a shared story that uses the dice keeps its seed in its address", async ({ page }) => {
  const game = await visit(page, `${linkTo(shippedStory("forest"))}&seed=42`);
  await game.say("north");
  expect(page.url()).toContain("#/shared?v=1&seed=42&story=");
  await page.reload();
  await game.expectStatus({ square: 6 });
});

test("neither more links nor full storage cost a shared story its game", async ({ page }) => {
  await (await visit(page, linkTo(ONE))).say("north");
  for (let number = 0; number < 41; number++) {
    await page.goto(linkTo(tinyStory(`Tale ${number}`)));
    await expect(page).toHaveTitle(new RegExp(`^Tale ${number} `));
  }
  await fillStorage(page);
  await button(page, "Settings and saves").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.goto("about:blank");
  const game = await visit(page, linkTo(ONE));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.say("south");
  await win(game);
});

test("a played story is exported, and is on the home page to carry on or delete", async ({
  page,
}) => {
  await (await visit(page, linkTo(WITH_MARKUP))).say("north");
  await page.goto("#/");
  const list = page.getByRole("region", { name: "Stories that were shared with you" });
  await expect(list.getByRole("listitem")).toHaveText([/<img src=.*1\sturn/]);
  await expect(list.locator("img, a, script")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Settings and saves").click();
  const file = await downloadFrom(page, "Export");
  await button(page, "Close").click();

  await list.getByRole("button", { name: /^Delete/ }).click();
  await expect(page.getByRole("dialog")).toContainText("every game that you have played in it");
  await button(page, "Delete it").click();
  await expect(list).toHaveCount(0);
  expect(JSON.stringify(await stored(page))).not.toContain("Attic");

  await importBackup(page, file);
  await list.getByRole("button", { name: /^Carry on/ }).click();
  await expect(new Forest(page).echo).toHaveText("north");
});

test("a shared story opens as a copy, even one with a mistake", async ({ page }) => {
  const desk = new Desk(page);
  await visit(page, linkTo(ONE));
  await desk.press("Open a copy");
  await expect(desk.text).toHaveValue(ONE);
  await page.goto(linkTo(`${ONE}get: moon\n`));
  await expect(page.getByRole("alert")).toContainText(/has a mistake.*Line 8/);
  await desk.press("Open a copy");
  await expect(desk.text).toHaveValue(`${ONE}get: moon\n`);
});

test("a bad link names its cause", async ({ page }) => {
  for (const [link, cause] of [
    [linkTo(ONE).slice(0, -20), "cut short"],
    [linkTo(ONE).toLowerCase(), "changed on its way"],
    [linkTo(ONE).replace("v=1", "v=2"), "newer version"],
    [linkTo("#".repeat(50_000_000)), "over 1 MB"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
});

test("sharing says first what is wrong with the story", async ({ page }) => {
  const desk = await Desk.open(page);
  for (const [text, caution] of [
    [`${ONE}get: moon\n`, "has mistakes"],
    [ONE.replace("win:", "say:"), "cannot be won"],
    [ONE.replace("Roof", "Roof (one way)"), "can get stuck"],
  ]) {
    await desk.text.fill(text);
    await desk.press("Share");
    await expect(desk.dialog).toContainText(caution);
    await page.keyboard.press("Escape");
  }
});

test("a link too long for a chat suggests the file", async ({ page, context }) => {
  await putInStorage(context, storedDrafts([shippedStory("forest")]));
  const desk = await Desk.open(page);
  await desk.press("Share");
  await expect(desk.dialog).toContainText("send that file instead");
});

test("sharing and a shared story are accessible on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const desk = await Desk.open(page, ONE.replace("win:", "say:"));
  await desk.press("Share");
  await expectReflow(page);
  await expectAccessible(page);
  await visit(page, await page.getByLabel("Link to your story").inputValue());
  await expectReflow(page);
  await expectAccessible(page);
});
