// The Gauntlet's page, as a player or a screen reader finds it.

import { expect } from "@playwright/test";
import { Arena } from "./arena.js";

/** Runs from tests/data/gauntlet-golden.txt. Each digit is a choice, from 1 to 3. */
export const RUNS = {
  /** The best play. It loses the fourth and fifth battles, and wins on its last life. */
  won: { seed: 42, choices: "13213311" },
  /** It wins five battles, loses the sixth, and fails twice against the champion. */
  lost: { seed: 7, choices: "223311123" },
};

export const GAUNTLET_KEY = "lyrica:gauntlet";

/** A save that holds one run, watching the battle after its last choice. */
export function savedRun({ seed, choices }, step = "watching") {
  const run = { seed: String(seed), practice: false, name: null, choices, step };
  return JSON.stringify({ version: 1, runs: [run] });
}

export class Gauntlet extends Arena {
  constructor(page) {
    super(page);
    this.choices = page.getByTestId("choice");
    this.runResult = page.getByTestId("run-result");
    this.costs = page.getByTestId("choice-cost");
    this.name = page.getByRole("textbox", { name: "Name your warrior" });
  }

  static async open(page, seed) {
    await page.goto(`#/arena/gauntlet${seed === undefined ? "" : `?v=1&seed=${seed}`}`);
    const gauntlet = new Gauntlet(page);
    await expect(gauntlet.heading).toBeAttached();
    return gauntlet;
  }

  /** Makes each choice from the start of a run, and leaves each battle. */
  async play(choices, press = (control) => control.press("Enter")) {
    for (const [made, digit] of [...choices].entries()) {
      const title = made === 0 ? "Pick a warrior" : "Take a gift";
      await expect(this.page.getByRole("heading", { name: title })).toBeVisible();
      await press(this.choices.nth(digit - 1));
      if (made > 0) {
        await press(this.button("Skip to end"));
        await press(this.button("Continue"));
      }
    }
  }

  /** Runs, wins, best grade and days in a row. */
  async record() {
    const value = (id) => this.page.getByTestId(id).getAttribute("value");
    return Promise.all(["runs", "wins", "best-grade", "streak"].map(value));
  }
}
