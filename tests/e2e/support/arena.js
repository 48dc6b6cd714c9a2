// The Arena's page, as a player or a screen reader finds it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const RULES = readFileSync(new URL("../../../docs/rules.md", import.meta.url), "utf8");

/** The classes' names, from their table in the rules. */
export const CLASSES = [...RULES.matchAll(/^\| (\w+) \| \d/gm)].map(([, name]) => name);

/** Battles from tests/data/arena-golden.json. */
export const BATTLES = {
  /** Kenshin beats Ayame in 2 attacks. */
  short: "v=1&p1=ninja&p2=samurai&seed=42",
  /** Magnus beats Kumo in 8. Attack 1 is a double strike, 4 an evade, and 5 starts a last stand. */
  doubleStrike: "v=1&p1=ninja&p2=brawler&seed=1442",
  /** Makoto beats Boulder in 9. Attack 6 is a healing breath. */
  healing: "v=1&p1=brawler&p2=samurai&seed=69",
  /** 60 attacks, by custom warriors. */
  draw: "v=1&p1=samurai&p2=ninja&seed=3&p1_attack=20&p1_defence=90&p1_speed=95&p2_attack=50&p2_speed=95",
};

export const STATS = ["health", "attack", "defence", "speed", "evade"];
export const ATTACK_MS = 1100;
const FRAME_MS = 20;

export class Arena {
  constructor(page) {
    this.page = page;
    // Home's heading, and the title shown during a download, are there before the page is.
    this.heading = page
      .getByRole("heading", { level: 1 })
      .and(page.locator("#page :not(part-loader *)"));
    this.p1 = page.getByRole("combobox", { name: "Player 1" });
    this.p2 = page.getByRole("combobox", { name: "Player 2" });
    this.log = page.getByRole("log", { name: "Battle log" });
    this.attacks = this.log.getByTestId("attack");
    this.result = page.getByTestId("result");
    this.slider = page.getByRole("slider", { name: "Position" });
    this.undo = page.getByRole("button", { name: "Undo" });
    this.roster = page.locator(".roster").getByRole("heading", { level: 3 });
  }

  static async open(page, query = "") {
    await page.goto(query ? `#/arena?${query}` : "#/arena");
    const arena = new Arena(page);
    await expect(arena.heading).toBeAttached();
    return arena;
  }

  /** Opens the page with time stopped, so that only `wait` and `nextFrame` move it on. */
  static async openStill(page, query) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    return Arena.open(page, query);
  }

  /** Opens the form with these warriors, as `storedWarrior` makes them, in the roster. */
  static async openWithRoster(page, warriors) {
    await page.goto("#/");
    const roster = JSON.stringify({ version: 1, warriors });
    await page.evaluate((text) => localStorage.setItem("lyrica:roster", text), roster);
    await page.reload();
    return Arena.open(page);
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  nextFrame() {
    return this.wait(FRAME_MS);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** As in `field("p1", "Health")`. */
  field(seat, name) {
    const whose = seat === "p1" ? "first" : "second";
    return this.page.getByRole("textbox", { name: `${name} of the ${whose} warrior` });
  }

  /** Presses a button that starts a battle, and waits for that battle. */
  async begin(name) {
    const before = this.page.url();
    await this.button(name).click();
    await expect(this.page).not.toHaveURL(before);
    await expect(this.result).toHaveCount(0);
    await expect(this.log).toBeVisible();
  }

  async skip() {
    await this.button("Skip to end").click();
    await expect(this.result).toBeVisible();
  }

  /** The unrounded figure with this test id. */
  async figure(id) {
    return Number(await this.page.getByTestId(id).getAttribute("value"));
  }

  stats(seat) {
    return Promise.all(STATS.map((stat) => this.figure(`${seat}-${stat}`)));
  }

  parameters() {
    return Object.fromEntries(new URLSearchParams(this.page.url().split("?")[1]));
  }
}

/** A Ninja, in the roster's stored format. */
export function storedWarrior(name, changes = {}) {
  const stats = { health: 50, attack: 65, defence: 25, speed: 95, evade_percent: 40 };
  return { name, class: "ninja", ...stats, ...changes };
}
