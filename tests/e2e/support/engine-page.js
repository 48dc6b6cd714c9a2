// Lyrica in a browser that WebDriver drives.

import { expect } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { BATTLES } from "./arena.js";
import { FOREST_42 } from "./forest.js";

const WAIT_MS = 20_000;

export class EnginePage {
  /** @param {import("selenium-webdriver").WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs a function in the page. */
  evaluate(code, ...values) {
    return this.driver.executeScript(code, ...values);
  }

  /** Waits for an element, given by a CSS selector or a locator. */
  find(locator) {
    const by = typeof locator === "string" ? By.css(locator) : locator;
    return this.driver.wait(until.elementLocated(by), WAIT_MS);
  }

  async count(testId) {
    return (await this.driver.findElements(By.css(`[data-testid=${testId}]`))).length;
  }

  /** Loads the page afresh. WebDriver cannot read the console, so errors are gathered from here on. */
  async open(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.find("#site-footer:not([hidden])");
    await this.evaluate(() => {
      const errors = document.documentElement.dataset;
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (event) => {
          errors.firstError ??= `${type}: ${event.message ?? event.reason ?? event.violatedDirective}`;
        });
      }
    });
  }

  firstError() {
    return this.evaluate(() => document.documentElement.dataset.firstError ?? null);
  }

  goTo(hash) {
    return this.evaluate((hash) => (location.hash = hash), hash);
  }

  /** Clicks the button or label of this name, in the middle of the window where nothing covers it. */
  async press(name) {
    const named = `[normalize-space()="${name}" or @aria-label="${name}"]`;
    const control = await this.find(By.xpath(`(//button | //label)${named}`));
    await this.evaluate(
      (it) => it.scrollIntoView({ block: "center", behavior: "instant" }),
      control,
    );
    await control.click();
  }

  /** A computed style of the first element that matches. */
  async style(selector, property, pseudo = null) {
    const read = (it, name, part) => getComputedStyle(it, part).getPropertyValue(name);
    return this.evaluate(read, await this.find(selector), property, pseudo);
  }

  /** Plays a known battle, from its link to its result. */
  async watchBattle() {
    await this.goTo(`#/arena?${BATTLES.doubleStrike}`);
    await this.press("Skip to end");
    return (await this.find("[data-testid=result]")).getAttribute("value");
  }

  async enterForest() {
    await this.goTo(`#/forest?seed=${FOREST_42.seed}`);
    await this.find("[data-testid=reply]");
  }

  async say(...lines) {
    for (const line of lines) {
      const before = await this.count("reply");
      await (await this.find("#command")).sendKeys(line, Key.ENTER);
      await expect.poll(() => this.count("reply")).toBe(before + 1);
    }
  }
}
