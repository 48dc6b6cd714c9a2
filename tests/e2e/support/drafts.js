// The Workshop's desk, and stories as links and files.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button } from "./saves.js";

export const shippedStory = (id) =>
  readFileSync(new URL(`../../../stories/${id}.txt`, import.meta.url), "utf8");

/** A story that `take key` wins. */
export const tinyStory = (title) =>
  `story: ${title}\nplace: Attic\nnorth: Roof\nthing: key\nplace: Roof\nwhen: take key\nwin: It fits.\n`;

export const MARKUP =
  '</script><img src=//example.invalid/x> <a href="#/">out</a> <!-- $& {{file:a}}';
export const WITH_MARKUP = `${tinyStory(MARKUP)}place: Cellar\n`.replace(
  "\n",
  () => `\nintro: ${MARKUP}\n`,
);

/** A link made as docs/compatibility.md says, by other code than the page's. */
export function linkTo(text) {
  const packed = Buffer.concat([deflateSync(text), Buffer.of(0)]);
  return `#/shared?v=1&story=${packed.toString("base64url")}`;
}

export const starterLinkTo = (text) => linkTo(text).replace("shared", "workshop");

/** Storage that holds a draft of each text. The last is the latest. */
export function storedDrafts(texts) {
  const entry = (text, index) => {
    const draft = { name: null, edited: index, used: index, downloaded: "never", text };
    return [`lyrica:draft:${index + 1}`, JSON.stringify({ version: 1, draft })];
  };
  return Object.fromEntries(texts.map(entry));
}

export class Desk {
  constructor(page) {
    this.page = page;
    this.text = page.getByRole("textbox", { name: "Story text" });
    this.name = page.getByRole("region", { name: "Your story" }).getByRole("heading");
    this.standing = page.getByTestId("keeping");
    this.dialog = page.getByRole("dialog");
    this.listed = this.dialog.getByRole("listitem");
  }

  /** Opens the Workshop, and types `text` if there is any. */
  static async open(page, text, address = "") {
    await page.goto(`${address}#/workshop`);
    const desk = new Desk(page);
    await expect(desk.text).toHaveValue(/./);
    if (text) await desk.text.fill(text);
    return desk;
  }

  press(name) {
    return button(this.page, name).click();
  }

  /** Presses a button, and returns the download that it starts. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download;
  }

  /** My stories must be open. */
  chooseFile(content) {
    return this.chooseFiles({ "story.txt": content });
  }

  /** `files` has each one's content by its name. */
  chooseFiles(files) {
    const file = ([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    });
    return this.page.getByLabel("Open a file").setInputFiles(Object.entries(files).map(file));
  }
}
