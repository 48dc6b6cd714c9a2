// Storage, tabs and backup files, for the tests of saving.

import { readFileSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";

const FIXTURES = new URL("../../data/saves/v1/", import.meta.url);
/** The first adventure in the Forest. */
export const ADVENTURE = "lyrica:game:forest:1";

export const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Every key of Lyrica's, with its text. */
export function stored(page) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("lyrica:"))),
  );
}

/** Opens a page of the same origin that is not the game, as another site on the account is. */
export async function openNeighbour(context) {
  const page = await context.newPage();
  await page.route("**/neighbour", (route) =>
    route.fulfill({ contentType: "text/html", body: "" }),
  );
  await page.goto("/neighbour");
  return page;
}

export async function putInStorage(context, entries) {
  const neighbour = await openNeighbour(context);
  await neighbour.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  // A page hands its writes on in the background, so it stays until another can see the last.
  const witness = await openNeighbour(context);
  const isStored = (key) => key === undefined || key in localStorage;
  await witness.waitForFunction(isStored, Object.keys(entries).at(-1), { polling: 20 });
  await witness.close();
  await neighbour.close();
}

/** Storage as version 1 left it. */
export function version1Storage() {
  const names = readdirSync(FIXTURES).filter((name) => /^(?!backup).*\.json$/.test(name));
  const key = (name) => `lyrica:${name.replace(".json", "").replace("-", ":")}`;
  return Object.fromEntries(names.map((name) => [key(name), fixture(name)]));
}

/** Storage as version 2 left it, after a little of everything. */
export const version2Storage = () => JSON.parse(fixture("../v2-in-use/storage.json"));

/** Uses up the browser's real quota, to the last character. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: half as much may fit.
      }
    }
  });
}

/** Has every write fail as if storage were full, even one that giving up text has made smaller. */
export async function refuseWrites(page) {
  const setItem = await page.evaluateHandle(() => Storage.prototype.setItem);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  return () => setItem.evaluate((setItem) => void (Storage.prototype.setItem = setItem));
}

/** Playwright keeps every tab visible, so this tells the page what a browser would. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Presses Export, and returns the file's entries of one `kind`. */
export async function exported(page, kind) {
  const { saves } = JSON.parse(await downloadFrom(page, "Export"));
  return saves.filter(({ key }) => key.startsWith(`${kind}:`));
}

/** Presses Export, and returns the Forest's one adventure, and its turns. */
export async function exportedForest(page) {
  const games = await exported(page, "game:forest");
  const { save, history } = games.find(({ save }) => !save.checkpoint);
  return { state: save.state, turns: Object.values(history).flat() };
}

/** Chooses a file to import. The settings must be open. */
export function chooseFile(page, content) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.getByLabel("Import", { exact: true }).setInputFiles(file);
}

export async function importBackup(page, content) {
  await button(page, "Settings and saves").click();
  await chooseFile(page, content);
  await button(page, "Import it").click();
  await expect(page.getByText("Backup imported.")).toBeVisible();
}
