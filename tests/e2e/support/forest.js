// The page of the Forest or any other story, as a player or a screen reader finds it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export class Forest {
  constructor(page) {
    this.page = page;
    this.field = page.getByRole("textbox", { name: "Command" });
    this.story = page.getByRole("log", { name: "Story" });
    this.replies = page.getByTestId("reply");
    this.reply = this.replies.last();
    this.echo = page.locator(".echo").last();
    this.backpack = page.getByRole("list", { name: "Backpack" }).getByRole("listitem");
  }

  /** Opens the forest of `seed`, or with none, the saved adventure. */
  static async open(page, seed) {
    await page.goto(seed === undefined ? "#/forest" : `#/forest?seed=${seed}`);
    const forest = new Forest(page);
    await expect(forest.reply).toBeAttached();
    return forest;
  }

  async say(...lines) {
    for (const line of lines) {
      await this.field.fill(line);
      await this.field.press("Enter");
      await expect(this.field).toHaveValue("");
    }
  }

  /** Asks for hints and does as they say, until the story is won. */
  async followHints() {
    for (let asked = 0; asked < 150 && !(await this.button("Replay").isVisible()); asked++) {
      await this.say("hint");
      const exact = (await this.reply.innerText()).match(/^Try: (.+)/m);
      if (exact) await this.say(exact[1]);
    }
    await expect(this.button("Replay")).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Checks the status figures, as in `expectStatus({ square: 5, health: 3 })`. */
  async expectStatus(figures) {
    for (const [id, value] of Object.entries(figures)) {
      await expect(this.page.getByTestId(id)).toHaveAttribute("value", String(value));
    }
  }
}

/** Reads a list of commands in tests/data, and the seed that it names if it needs one. */
export function walkthrough(name) {
  const text = readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
  const commands = text.split("\n").filter((line) => line && !line.startsWith("#"));
  return { seed: text.match(/^# seed (\d+)/)?.[1], commands };
}

/** Forest 42 starts on square 10. Its dragon answers each of the first three blows. */
export const FOREST_42 = {
  seed: 42,
  toSword: ["north", "north"],
  toFight: ["north", "north", "take sword", "west", "east", "east", "attack dragon"],
  toBakeryWithCoin: ["south", "west", "west"],
  toWin: ["use sword", "use sword", "drink potion", "use sword"],
  toLose: ["use sword", "use sword", "use sword"],
};

/** Runs in the page: plays `line` this many times, faster than Playwright could type it. */
export async function repeatLine(field, [line, count]) {
  for (let turn = 0; turn < count; turn++) {
    field.value = line;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.form.requestSubmit();
    await window.scheduler.postTask(() => {});
  }
}
