// A class's work: handed out, collected, played and printed.

import jsQR from "jsqr";
import { expectAccessible, expectReflow } from "./support/accessibility.js";
import { Desk, shippedStory, starterLinkTo, storedDrafts, tinyStory } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import { fillStorage, putInStorage, stored } from "./support/saves.js";
import { Workshop } from "./support/workshop.js";

const GAPS = "story: ____\nauthor:\nplace: Hall\nnorth: ????\n";
const work = (number) => `author: Pupil ${number}\n${tinyStory("The Lost Crown")}`;
const aClass = (size) =>
  Object.fromEntries(Array.from({ length: size }, (_, at) => [`Seat ${at + 1}.txt`, work(at + 1)]));

async function collect(page, files) {
  const desk = await Desk.open(page);
  await desk.press("My stories");
  await desk.chooseFiles(files);
  return desk;
}

/** Reads the code from a picture of the screen, as a camera would. */
async function scan(code) {
  const png = (await code.screenshot()).toString("base64");
  const { pixels, width, height } = await code.page().evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (it) => it.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return jsQR(pixels, width, height)?.data;
}

test("a starter with mistakes goes out by QR code, and a reload keeps the pupil's work", async ({
  page,
  browser,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const desk = await Desk.open(page, GAPS);
  await desk.press("Share");
  await page.getByRole("radio", { name: "A starter for a class" }).check();
  const link = await page.getByLabel("Link to your story").inputValue();
  expect(await scan(page.getByRole("img", { name: "QR code" }))).toBe(link);

  const pupil = new Desk(await browser.newPage());
  await pupil.page.goto(link.replaceAll("_", "\\_"));
  await expect(pupil.text).toHaveValue(GAPS);
  await pupil.text.fill(tinyStory("Mine"));
  await pupil.page.reload();
  await expect(pupil.text).toHaveValue(tinyStory("Mine"));
  for (const [answer, text] of [
    [/^Mine/, tinyStory("Mine")],
    ["Start a new copy", GAPS],
  ]) {
    await pupil.page.goto(link);
    await pupil.press(answer);
    await expect(pupil.text).toHaveValue(text);
  }
  await pupil.press("My stories");
  await expect(pupil.listed).toHaveText([/to mend/, /Mine/]);
  await pupil.page.close();
});

test("a starter that was cut short says so, over a Workshop that works", async ({ page }) => {
  await page.goto(starterLinkTo(GAPS).slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await new Workshop(page).expectVerdict("sound");
});

test("Share says where a QR code or a game file will not do", async ({ page, context }) => {
  await putInStorage(context, storedDrafts([shippedStory("forest")]));
  const desk = await Desk.open(page);
  await desk.press("Share");
  await expect(desk.dialog).toContainText("too long for a QR code");
  await expect(desk.dialog).toContainText("An iPhone or iPad cannot run it");
});

test("thirty files open at once, and a bad one is named", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const desk = await collect(page, {
    ...aClass(30),
    "Seat 2.txt": Buffer.from(`\ufeff${work(2).replace("win:", "say:")}`, "utf16le"),
    "Seat 3.txt": "PK\x03\x04",
    "Seat 4.txt": work(1),
  });
  await expect(desk.dialog.getByRole("status")).toHaveText("29 of 30 files opened.");
  await expect(desk.dialog.getByRole("alert")).toContainText(/Seat 3.txt.*\.docx/);
  await expect(desk.listed).toHaveCount(29);
  await expect(desk.listed.nth(1)).toHaveText(
    /Seat 2The Lost Crown by Pupil 2It cannot be won: .*2\splaces, 13\swords/,
  );
  await expect(desk.listed.last()).toHaveText(/Seat 30.*Can be won/);
  await expectReflow(page);
  await expectAccessible(page);

  await desk.press("Play Seat 20");
  await expect(new Workshop(page).replies).toContainText(["Pupil 20"]);
  await desk.press("Text");
  await desk.press("My stories");
  await expect(page.getByRole("button", { name: "Play Seat 20" })).toBeFocused();
  await expect(desk.listed.nth(18)).toContainText("Seat 20");
});

test("dropped files show their progress, and are tidied away with one undo", async ({ page }) => {
  const desk = await Desk.open(page);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    // The last file is as slow as the test wants it to be.
    const read = File.prototype.arrayBuffer;
    const held = new Promise((resolve) => (window.release = resolve));
    File.prototype.arrayBuffer = async function () {
      if (this.name === "Seat 200.txt") await held;
      return read.call(this);
    };
    return transfer;
  }, aClass(200));
  await desk.text.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "199", { timeout: 30_000 });
  await page.evaluate(() => window.release());
  await expect(desk.dialog).toContainText("All 200 files opened.");
  await desk.press("Delete 200 stories");
  await expect(page.locator(".drafts li")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await page.reload();
  await desk.press("My stories");
  await expect(desk.listed).toHaveCount(200);
  await page.getByRole("checkbox", { name: "200 files, collected" }).check();
  await desk.press("Delete 200 stories");
  await desk.press("Empty the deleted stories");
  await desk.press("Delete them");
  await expect(desk.dialog).not.toContainText("Deleted");
  expect(JSON.stringify(await stored(page))).not.toContain("Pupil");
});

test("a download is named after its author, and a saved game opens as its story", async ({
  page,
}) => {
  const desk = await Desk.open(page, work(7));
  expect((await desk.download("Download")).suggestedFilename()).toBe(
    "Pupil 7 - The Lost Crown.txt",
  );
  await desk.press("Share");
  const game = await (await desk.download("Save as a game")).path();
  await page.keyboard.press("Escape");
  await desk.text.fill(GAPS);
  await desk.press("My stories");
  await page.getByLabel("Open a file").setInputFiles(game);
  await expect(desk.text).toHaveValue(work(7));
});

test("a file that found no room says that it is not saved", async ({ page }) => {
  const desk = await Desk.open(page);
  await fillStorage(page);
  await desk.press("My stories");
  await desk.chooseFiles(aClass(2));
  await expect(desk.listed).toHaveText([/Not saved/, /Not saved/]);
});

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a long story prints whole, with a map that fits the page", async ({ page }) => {
  const rooms = Array.from({ length: 14 }, (_, at) => `place: Room ${at}\neast: Room ${at + 1}`);
  const text = `${rooms.join("\n")}\nplace: Room 14\n${"# A line.\n".repeat(200)}win: The last line.`;
  await Desk.open(page, text);
  expect(pagesIn(await page.pdf())).toBeGreaterThan(3);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const sheet = page.getByRole("article");
  await expect(sheet.getByRole("listitem")).toHaveText(text.split("\n"));
  for (const name of [/^Room 0,/, /^Room 14,/]) {
    await expect(sheet.getByRole("button", { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test("the ticked stories print, each on a page of its own after a list of them", async ({
  page,
}) => {
  const desk = await collect(page, aClass(4));
  await page.getByRole("checkbox", { name: "Tick Seat 4" }).uncheck();
  await page.evaluate(() => {
    window.print = () =>
      (document.body.dataset.printed = document.querySelectorAll(".printout h2").length);
  });
  await desk.press("Print 3 stories");
  await expect(page.locator("body")).toHaveAttribute("data-printed", "3");
  expect(pagesIn(await page.pdf())).toBe(4);
});
