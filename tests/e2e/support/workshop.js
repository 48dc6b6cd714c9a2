// The Workshop, by the names that the page promises.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const storyFile = (name) => readFileSync(`stories/${name}.txt`, "utf8");

export class Workshop {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.text = page.getByRole("textbox", { name: "Story text" });
    this.verdict = page.getByTestId("verdict");
    this.command = page.getByRole("textbox", { name: "Command" });
    this.replies = page.getByRole("log", { name: "Story" }).getByTestId("reply");
  }

  static async open(page, url = "") {
    await page.goto(`${url}#/workshop`);
    const workshop = new Workshop(page);
    await workshop.expectVerdict("sound");
    return workshop;
  }

  expectVerdict(value) {
    return expect(this.verdict).toHaveAttribute("value", value, { timeout: 20_000 });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Changes the first `before` in the text to `after`. */
  async change(before, after) {
    await this.text.fill((await this.text.inputValue()).replace(before, after));
  }

  /** Opens the Workshop at the starter of one kind, such as "A quiz". */
  static async openKind(page, kind, url = "") {
    const workshop = await Workshop.open(page, url);
    await workshop.press("New");
    await page.getByRole("button", { name: new RegExp(`^${kind}`) }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await workshop.expectVerdict("sound");
    return workshop;
  }

  /** Opens a form from the toolbar, or else from under More. */
  async openForm(title) {
    if (!(await this.button(title).isVisible())) await this.press("More to add or change");
    await this.page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
    await this.page.getByRole("dialog", { name: title }).waitFor();
  }

  /** Fills in and sends one of the forms. `answers` are by their questions. */
  async add(what, answers) {
    await this.openForm(`Add ${what}`);
    await this.answer(answers);
    await this.press("Add it");
  }

  async answer(answers) {
    for (const [question, answer] of Object.entries(answers)) {
      const field = this.page.getByRole("dialog").getByLabel(question, { exact: true });
      const isList = await field.evaluate((it) => it.tagName === "SELECT");
      await (isList ? field.selectOption({ label: answer }) : field.fill(answer));
    }
  }

  async say(...lines) {
    for (const line of lines) {
      const before = await this.replies.count();
      await this.command.fill(line);
      await this.command.press("Enter");
      await expect(this.replies).toHaveCount(before + 1);
    }
  }

  /** The line that the caret is on, if the text has the focus. */
  caretLine() {
    return this.text.evaluate((area) => {
      const line = area.value.slice(0, area.selectionStart).split("\n").length;
      return area === document.activeElement ? area.value.split("\n")[line - 1] : null;
    });
  }
}
