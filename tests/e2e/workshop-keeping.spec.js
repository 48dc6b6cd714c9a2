// The Workshop's drafts: saved as they are typed, listed, and carried in files and backups.

import { readFileSync } from "node:fs";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { Desk, storedDrafts, tinyStory } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import * as saves from "./support/saves.js";

const [ONE, TWO, THREE] = ["One", "Two", "Three"].map(tinyStory);
const many = (count) => Array.from({ length: count }, (_, index) => tinyStory(`Tale ${index}`));

test("a starter is kept from its first change, and a reload brings it back", async ({ page }) => {
  const desk = await Desk.open(page);
  await expect(desk.standing).toContainText("Change it");
  expect(await saves.stored(page)).toEqual({});
  await desk.text.fill(ONE);
  await desk.text.press("#");
  await expect(desk.name).toHaveText("One");
  await expect(desk.standing).toHaveText("Saved in this browser only. Not downloaded.");
  await page.reload();
  await expect(desk.text).toHaveValue(`${ONE}#`);
});

test("the desk says whether this version has been downloaded", async ({ page }) => {
  const desk = await Desk.open(page, tinyStory("Zoë: who?"));
  const download = await desk.download("Download");
  expect(download.suggestedFilename()).toBe("Zoë who.txt");
  expect(readFileSync(await download.path(), "utf8")).toBe(tinyStory("Zoë: who?"));
  await page.reload();
  await expect(desk.standing).toContainText("This version is downloaded");
  await desk.text.press("#");
  await expect(desk.standing).toContainText("Changed since download");
});

test("drafts are opened, renamed, deleted and brought back by keyboard", async ({
  page,
  context,
}) => {
  await saves.putInStorage(context, storedDrafts([ONE, TWO]));
  const desk = await Desk.open(page);
  const enter = (name) => saves.button(page, name).press("Enter");
  await expect(desk.text).toHaveValue(TWO);
  await enter("My stories");
  await enter("Rename One");
  await page.getByLabel("New name").fill("First try");
  await page.keyboard.press("Enter");
  await expect(saves.button(page, "Rename First try")).toBeFocused();
  await enter("Delete Two");
  await expect(desk.listed).toHaveText([/First try/]);
  await expect(desk.dialog.getByRole("button", { name: "Undo" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(desk.listed).toHaveText([/Two/, /First try/]);
  await expect(desk.text).toHaveValue(TWO);
  await page.getByRole("button", { name: /^First try/ }).press("Enter");
  await expect(desk.text).toHaveValue(ONE);
  await page.reload();
  await expect(desk.name).toHaveText("First try");
});

test("deleting the only draft can be undone after the list is closed", async ({ page }) => {
  const desk = await Desk.open(page, ONE);
  await desk.press("My stories");
  await desk.press("Delete One");
  await page.keyboard.press("Escape");
  await expect(desk.standing).toContainText("Change it");
  await desk.press("My stories");
  await desk.dialog.getByRole("button", { name: "Undo" }).click();
  await expect(desk.text).toHaveValue(ONE);
});

test("a deleted draft can be brought back on a later visit, or deleted for good", async ({
  page,
  context,
}) => {
  await saves.putInStorage(context, storedDrafts([ONE, TWO]));
  const desk = await Desk.open(page);
  await desk.press("My stories");
  await desk.press("Delete One");
  await desk.press("Delete Two");
  await page.reload();
  await desk.press("My stories");
  await page.getByText("Deleted stories (2)").click();
  await expectAccessible(page);
  await desk.press("Delete Two for good");
  await desk.press("Delete it");
  await desk.press("Bring back One");
  await expect(desk.text).toHaveValue(ONE);
  expect(JSON.stringify(await saves.stored(page))).not.toContain("Two");
});

test("a 251st story is refused before anything is written in it", async ({ page, context }) => {
  await saves.putInStorage(context, storedDrafts(many(250)));
  const desk = await Desk.open(page);
  await desk.press("New");
  await expect(page.getByText("keeps up to 250 stories")).toBeVisible();
  await desk.press("My stories");
  await desk.chooseFile(ONE);
  await expect(desk.dialog.getByRole("alert")).toContainText("keeps up to 250 stories");
  await expect(desk.listed).toHaveCount(250);
});

test("a tab follows another's typing, and one that is behind loses nothing", async ({
  page,
  context,
}) => {
  const first = await Desk.open(page, ONE);
  const second = await Desk.open(await context.newPage());
  await second.text.fill(TWO);
  await expect(first.text).toHaveValue(TWO);
  await saves.setHidden(page, true);
  await second.text.fill(THREE);
  await page.waitForFunction(() => localStorage["lyrica:draft:1"].includes("Three"));
  await first.text.fill(ONE);
  await expect(page.getByText("Both are in My stories")).toBeVisible();
  await second.press("My stories");
  await expect(second.listed).toHaveText([/One/, /Three/]);
  await expect(second.text).toHaveValue(THREE);
});

test("typing in a draft that another tab deleted brings it back", async ({ page, context }) => {
  const first = await Desk.open(page, ONE);
  const second = await Desk.open(await context.newPage());
  await second.press("My stories");
  await second.press("Delete One");
  await expect(first.standing).toContainText("Change it");
  await first.text.press("#");
  await expect(second.listed).toHaveText([/One/]);
  await expect(second.dialog).not.toContainText("Deleted");
});

test("full storage is told, and saving starts again when there is room", async ({ page }) => {
  const desk = await Desk.open(page, ONE);
  await saves.fillStorage(page);
  await desk.text.fill(`${ONE}# More`);
  await expect(desk.standing).toContainText("Not saved, because this browser's storage is full");
  await expect(page.getByRole("alert")).toContainText("Your writing is not being saved");
  expect(await saves.downloadFrom(page, "Download")).toBe(`${ONE}# More`);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await desk.text.press("!");
  await expect(desk.standing).toContainText("Saved in this browser");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("storage warnings leave room to write on a small phone", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await saves.putInStorage(context, { "lyrica:settings": "junk", "lyrica:draft:9": "junk" });
  const desk = await Desk.open(page, ONE);
  await saves.refuseWrites(page);
  await desk.text.press("#");
  await expect(page.getByRole("alert")).toHaveCount(3);
  const editor = page.locator(".editor");
  expect((await editor.boundingBox()).height).toBeGreaterThanOrEqual(96);
  await editor.click({ trial: true });
});

test("blocked storage is told, and the writing can still be exported", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked.", "SecurityError");
      },
    }),
  );
  const desk = await Desk.open(page, ONE);
  await expect(desk.standing).toContainText("Not saved, because this browser has blocked storage");
  const drafts = await saves.exported(page, "draft");
  expect(drafts.map(({ save }) => save.draft.text)).toEqual([ONE]);
});

test("an import adds a backup's drafts to those that are here", async ({ page, context }) => {
  await saves.putInStorage(context, storedDrafts(many(250)));
  const desk = await Desk.open(page);
  await desk.press("Settings and saves");
  const backup = JSON.parse(await saves.downloadFrom(page, "Export"));
  backup.saves[1].save.draft.text = ONE;
  await saves.chooseFile(page, JSON.stringify(backup));
  const question = page.getByRole("dialog", { name: "Import this backup?" });
  await expect(question.getByRole("cell")).toHaveText(["250", "1"]);
  await desk.press("Import it");
  await page.reload();
  await desk.press("My stories");
  await expect(desk.listed).toHaveCount(251);
});

test("a file from Notepad opens as a draft, and a wrong one changes nothing", async ({ page }) => {
  const desk = await Desk.open(page, ONE);
  await desk.press("My stories");
  for (const [file, cause] of [
    [Buffer.from(tinyStory("Zoë"), "latin1"), "Windows-1252"],
    ["PK\x03\x04", ".docx"],
    ["#".repeat(5_000_000), "over 1 MB"],
  ]) {
    await desk.chooseFile(file);
    await expect(desk.dialog.getByRole("alert")).toContainText(cause);
  }
  await desk.chooseFile(Buffer.from(`\ufeff${TWO.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(desk.text).toHaveValue(TWO);
  await expect(desk.standing).toContainText("This version is downloaded");
  await desk.press("My stories");
  await expect(desk.listed).toHaveText([/Two/, /One/]);
});

test("My stories is accessible on a small phone", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await saves.putInStorage(context, storedDrafts([ONE, TWO, tinyStory("W".repeat(200))]));
  const desk = await Desk.open(page);
  await expectReflow(page);
  await desk.press("My stories");
  await desk.press("Delete One");
  await desk.chooseFile("");
  await expect(desk.dialog.getByRole("alert")).toContainText("empty");
  await expectReflow(page);
  await expectAccessible(page);
});
