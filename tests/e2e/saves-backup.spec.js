// Export and import.

import { expectAccessible } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import {
  ADVENTURE,
  button,
  chooseFile,
  downloadFrom,
  fixture,
  importBackup,
  putInStorage,
  stored,
  version1Storage,
  version2Storage,
} from "./support/saves.js";

const BACKUP = fixture("backup.json");

function edited(edit) {
  const backup = JSON.parse(BACKUP);
  edit(backup);
  return JSON.stringify(backup);
}

const withTurns = (turns) => edited(({ adventure }) => (adventure.turns = turns));

async function exportBackup(page) {
  await button(page, "Settings and saves").click();
  const text = await downloadFrom(page, "Export");
  await button(page, "Close").click();
  return text;
}

test("the home page offers to carry on an adventure as soon as it is imported", async ({
  page,
}) => {
  await page.goto("#/");
  const cover = page.getByRole("link", { name: "The Forest of Lyrica" });
  await expect(cover).toContainText("Set out");
  await importBackup(page, BACKUP);
  await expect(cover).toContainText("Carry on");
});

test("one file moves everything to another browser", async ({
  page,
  context,
  browser,
  problems,
}) => {
  await putInStorage(context, version1Storage());
  await (await Forest.open(page)).say("look");
  const file = await exportBackup(page);
  expect(JSON.parse(file).saves.find(({ key }) => key === "roster").save.warriors).toHaveLength(3);

  const elsewhere = await browser.newContext();
  problems.watch(elsewhere);
  const forest = await Forest.open(await elsewhere.newPage(), 7);
  await importBackup(forest.page, file);
  await expect(forest.story).toContainText("comes from your backup");
  await expect(forest.page).toHaveURL(/seed=42$/);
  await expect(forest.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await forest.page.reload();
  await expect(forest.replies).toHaveCount(58);
  // An import numbers and orders the saves afresh.
  const contents = (text) =>
    new Set(JSON.parse(text).saves.map(({ save, history }) => ({ ...save, used: 0, history })));
  expect(contents(await exportBackup(forest.page))).toEqual(contents(file));
  await elsewhere.close();
});

test("import asks first, and Cancel changes nothing", async ({ page }) => {
  const forest = await Forest.open(page, 7);
  await forest.say("look");
  const before = await stored(page);
  await button(page, "Settings and saves").click();
  await chooseFile(page, BACKUP);
  const question = page.getByRole("dialog", { name: "Import this backup?" });
  await expect(question).toContainText("56 turns");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(forest.replies).toHaveCount(2);
  expect(await stored(page)).toEqual(before);
});

const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const RESAVED = `\ufeff${JSON.stringify(JSON.parse(BACKUP), reverseKeys, "\t")}\n`.replaceAll(
  "\n",
  "\r\n",
);

for (const [encoding, file] of Object.entries({
  "UTF-8": Buffer.from(RESAVED),
  "UTF-16 LE": Buffer.from(RESAVED, "utf16le"),
  "UTF-16 BE": Buffer.from(RESAVED, "utf16le").swap16(),
})) {
  test(`a backup opens as ${encoding} with a BOM, CRLF, tabs and reordered keys`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const exports = [];
    for (const [tab, backup] of [
      [page, file],
      [await browser.newPage({ baseURL }), BACKUP],
    ]) {
      await tab.goto("#/");
      await importBackup(tab, backup);
      exports.push(await exportBackup(tab));
      await tab.close();
    }
    expect(exports[0]).toBe(exports[1]);
    const turns = JSON.parse(exports[0]).saves.flatMap(({ history }) => Object.values(history));
    expect(turns.flat()).toEqual(JSON.parse(BACKUP).adventure.turns);
  });
}

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  const forest = await Forest.open(page, 7);
  await forest.say("look");
  const before = await stored(page);
  await button(page, "Settings and saves").click();
  for (const [file, cause] of [
    ["", "is empty"],
    ["Dear diary", "not a Lyrica backup"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), "not UTF-8 or UTF-16"],
    [BACKUP.slice(0, 500), "the end of it is missing"],
    [BACKUP.padEnd(10 * 1024 * 1024 + 1), "over 10 MB"],
    ["[".repeat(1_000_000), "not a Lyrica backup"],
    [withTurns([{ typed: "", reply: Array(100_000).fill(["note", ""]) }]), "far too long"],
    [edited((backup) => (backup.version = 99)), "newer version of Lyrica"],
    [edited(({ adventure }) => (adventure.state.health = 9)), "health is above 3"],
  ]) {
    await chooseFile(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(forest.replies).toHaveCount(2);
  expect(await stored(page)).toEqual(before);
});

test("a backup with a vast story can be played on before all of it is drawn", async ({ page }) => {
  const forest = await Forest.open(page, 7);
  const turn = (_, number) => ({ typed: `turn ${number}`, reply: [["note", "[a]".repeat(499)]] });
  await importBackup(page, withTurns(Array.from({ length: 2000 }, turn)));
  await expect(forest.echo).toContainText("turn 1999");
  await forest.say("look");
  await expect(forest.echo).toHaveText("look");
});

test("text from a file stays text", async ({ page }) => {
  const markup = '<img src="x" onerror="alert(1)"><b>bold</b>';
  const forest = await Forest.open(page, 7);
  await importBackup(page, withTurns([{ typed: markup, reply: [["story", markup]] }]));
  await expect(forest.echo).toContainText(markup);
  await expect(forest.reply).toContainText(markup);
  await button(page, "Settings and saves").click();
  await chooseFile(
    page,
    edited(({ settings }) => (settings.theme = markup)),
  );
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("img[src=x], b:text('bold')")).toHaveCount(0);
});

test("importing beside damaged saves keeps them", async ({ page, context }) => {
  await putInStorage(context, { [ADVENTURE]: "junk", "lyrica:roster": "rubbish" });
  const forest = await Forest.open(page);
  await importBackup(page, BACKUP);
  await page.reload();
  await expect(forest.replies).toHaveCount(57);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(["junk", "rubbish"]));
});

test("settings that were chosen here are replaced only on request", async ({ page }) => {
  await page.goto("#/");
  await button(page, "Settings and saves").click();
  await page.getByRole("radio", { name: "Light" }).check();
  await button(page, "Close").click();
  await importBackup(page, BACKUP);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");

  await button(page, "Settings and saves").click();
  await chooseFile(page, BACKUP);
  await page.getByRole("checkbox", { name: "Use its settings too: dark theme" }).check();
  await button(page, "Import it").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("every download says what type it is", async ({ page }) => {
  await page.addInitScript(() => {
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob) => createObjectURL(Object.assign(window, { blob }).blob);
  });
  const typeOf = async (name) => {
    await downloadFrom(page, name);
    return page.evaluate(() => window.blob.type.split(";")[0]);
  };
  await page.goto("#/workshop");
  expect(await typeOf("Download")).toBe("text/plain");
  await button(page, "Share").click();
  expect(await typeOf("Save as a game")).toBe("text/html");
  await page.keyboard.press("Escape");
  await button(page, "Settings and saves").click();
  expect(await typeOf("Export")).toBe("application/json");
});

test("a game that cannot be played does not spoil the backup of the rest", async ({
  page,
  context,
}) => {
  const storage = version2Storage();
  // With an edition, the game would be taken for one that an edit of its story has left behind.
  storage["lyrica:adventure"] = storage["lyrica:adventure"]
    .replace(/"edition":"\w+"/, '"edition":""')
    .replace('"health":3', '"health":9');
  await putInStorage(context, storage);
  await page.goto("#/");
  const file = await exportBackup(page);
  expect(JSON.parse(file).unreadable).toEqual([expect.stringContaining('"health":9')]);
  await importBackup(page, file);
});
