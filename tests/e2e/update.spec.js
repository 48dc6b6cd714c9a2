// Going from one release to the next.

import {
  SERVER_GONE,
  cacheNames,
  deleteAllCaches,
  expect,
  expectReady,
  goOffline,
  siteWithStory,
  test,
  visitUntilReady,
} from "./support/offline.js";
import { shippedStory } from "./support/drafts.js";
import { Forest } from "./support/forest.js";
import { ADVENTURE, exportedForest, putInStorage, refuseWrites } from "./support/saves.js";
import { playBothGames, takeATurn } from "./support/smoke.js";

const updateButton = (page) => page.getByRole("button", { name: "Update", exact: true });
const isNextRelease = async (page) =>
  (await page.locator("meta[content$='main.next.wasm']").count()) === 1;

/** Deploys `folder` while the game is open. The player then comes back to the tab. */
async function deploy(page, site, folder) {
  site.folder = folder;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

async function visitUntilOffered(page, site, nextRelease) {
  await visitUntilReady(page, site.url);
  await deploy(page, site, nextRelease);
  await expect(updateButton(page)).toBeVisible();
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expectReady(page);
  expect(await isNextRelease(page)).toBe(true);
}

test("an update is offered, and keeps the adventure", async ({ page, site, nextRelease }) => {
  await takeATurn(page, site.url);
  await expectReady(page);
  const story = await page.getByTestId("reply").allTextContents();

  await deploy(page, site, nextRelease);
  await acceptUpdate(page);
  await expect(page.getByTestId("reply")).toContainText(story);
  await takeATurn(page, site.url);
});

test("an update does not warn when nothing would be lost", async ({ page, site, nextRelease }) => {
  await takeATurn(page, site.url);
  await expectReady(page);
  await putInStorage(page.context(), { [ADVENTURE]: '{"version":99}', "lyrica:settings": "junk" });
  await expect(page.getByRole("alert")).toHaveCount(2);
  await deploy(page, site, nextRelease);
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  expect(await isNextRelease(page)).toBe(true);
});

test("an offer covers no warning, and asks before it loses unsaved play", async ({
  page,
  site,
  nextRelease,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await takeATurn(page, site.url);
  await expectReady(page);
  await refuseWrites(page);
  await new Forest(page).say("north", "south");
  await deploy(page, site, nextRelease);
  await expect(page.locator("#page-status")).not.toContainText(/keeps|saved/);
  const [warning, offer] = await Promise.all(
    [page.getByRole("alert"), page.locator("#page-status")].map((box) => box.boundingBox()),
  );
  expect(offer.y).toBeGreaterThanOrEqual(warning.y + warning.height);

  await updateButton(page).click();
  await expect(page.getByText("Updating would lose the play that is not saved.")).toBeVisible();
  expect((await exportedForest(page)).turns).toHaveLength(4);
  expect(await isNextRelease(page)).toBe(false);
});

test("an update that has downloaded needs no server", async ({
  page,
  site,
  nextRelease,
  problems,
}) => {
  problems.allow(SERVER_GONE);
  await visitUntilOffered(page, site, nextRelease);
  await goOffline(page, site);
  await acceptUpdate(page);
});

test("an update that is put off is offered again, and comes by itself in the end", async ({
  site,
  nextRelease,
  restartBrowser,
}) => {
  const page = await restartBrowser();
  await visitUntilReady(page, site.url);
  await deploy(page, site, nextRelease);
  await page.getByRole("button", { name: "Later" }).click();
  await expect(updateButton(page)).toBeHidden();

  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  expect(await isNextRelease(page)).toBe(false);

  const nextDay = await restartBrowser();
  await visitUntilReady(nextDay, site.url);
  expect(await isNextRelease(nextDay)).toBe(true);
});

test("an update in one tab does not reload another", async ({ page, site, nextRelease }) => {
  await visitUntilReady(page, site.url);
  const other = await page.context().newPage();
  await visitUntilReady(other, site.url);

  await deploy(page, site, nextRelease);
  await acceptUpdate(page);
  expect(await isNextRelease(other)).toBe(false);
  await acceptUpdate(other);
});

test("a tab that is left open plays on with its own build, though that has gone", async ({
  page,
  site,
  nextRelease,
}) => {
  await visitUntilReady(page, site.url);
  const other = await page.context().newPage();
  await visitUntilReady(other, site.url);
  await deploy(other, site, nextRelease);
  await acceptUpdate(other);
  await other.close();

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await playBothGames(page, site.url);
  await page.goto("#/workshop");
  await expect(page.getByTestId("verdict")).toHaveAttribute("value", "sound");
  expect(await isNextRelease(page)).toBe(false);
  expect(requests.filter((address) => /\/(parts|stories|art)\//.test(address))).toEqual([]);
});

test("a tab that has only half of its build takes nothing from the next", async ({
  page,
  site,
  nextRelease,
  problems,
}, testInfo) => {
  problems.allow(/404|integrity|Fetch API cannot load/);
  const isHeldBack = (file) => /^sw\.js|lighthouse|^parts\/lab\./.test(file);
  site.intercept = (file, response) => isHeldBack(file) && response.writeHead(404).end();
  await takeATurn(page, site.url);
  await expect(page.locator("#offline-status")).toContainText("Not saved");
  site.intercept = (file, response) => file === "sw.js" && response.writeHead(404).end();

  // As long as the old text, so that only its hash can tell.
  const edited = shippedStory("lighthouse").replace("Grey waves", "Pink waves");
  site.folder = siteWithStory(testInfo.outputPath("edited"), "lighthouse", edited);
  await page.goto("#/story/lighthouse");
  await expect(page.getByRole("alert")).toContainText(/could not be downloaded.*reload/);

  site.folder = nextRelease;
  await page.goto("#/arena/lab");
  await expect(page.getByRole("alert")).toContainText("there may be a new version");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("button", { name: "Run" })).toBeVisible();
  expect(await isNextRelease(page)).toBe(true);
});

for (const [fault, answer] of [
  ["is missing", (response) => response.writeHead(404).end()],
  ["has the wrong bytes", (response) => response.end("from another release")],
]) {
  test(`an update is dropped whole if one file ${fault}`, async ({
    page,
    site,
    nextRelease,
    problems,
  }) => {
    problems.allow(SERVER_GONE);
    problems.allow(/404|integrity|Fetch API cannot load|Failed to fetch/);
    await visitUntilReady(page, site.url);
    const cachesBefore = await cacheNames(page);

    site.intercept = (file, response) => file === "parts/main.next.wasm" && answer(response);
    site.folder = nextRelease;
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) =>
        installing.addEventListener("statechange", () => resolve(installing.state)),
      );
    });
    expect(outcome).toBe("redundant");
    expect(await cacheNames(page)).toEqual(cachesBefore);
    await expect(updateButton(page)).toBeHidden();

    await goOffline(page, site);
    await page.reload();
    await expectReady(page);
    expect(await isNextRelease(page)).toBe(false);

    site.intercept = null;
    await site.start();
    await page.reload();
    await acceptUpdate(page);
  });
}

test("an update deletes the old release and nothing else", async ({ page, site, nextRelease }) => {
  await visitUntilReady(page, site.url);
  const [oldRelease] = await cacheNames(page);
  const neighbours = ["another-site", "lyrica:/a-fork/:1", "lyrica:/games/lyrica/beta/:1"];
  await page.evaluate(async (names) => {
    for (const name of names) await caches.open(name);
    localStorage.setItem("another-site", "kept");
  }, neighbours);

  await deploy(page, site, nextRelease);
  await acceptUpdate(page);
  const names = await cacheNames(page);
  expect(names).toEqual([...neighbours, expect.stringMatching(/^lyrica:/)]);
  expect(names).not.toContain(oldRelease);
  expect(await page.evaluate(() => localStorage.getItem("another-site"))).toBe("kept");
});

test("an update whose cache was deleted waits for the server", async ({
  page,
  site,
  nextRelease,
  problems,
}) => {
  problems.allow(SERVER_GONE);
  await visitUntilOffered(page, site, nextRelease);
  await deleteAllCaches(page);
  await goOffline(page, site);

  await updateButton(page).click();
  await expect(page.getByText("The update has to wait until you are online.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();

  await site.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await acceptUpdate(page);
});
