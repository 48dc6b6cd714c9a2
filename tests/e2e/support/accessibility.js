// Checks that any screen can be put through.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Runs every axe rule for WCAG 2.2 AA and best practice, in both themes. */
export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  for (const colorScheme of ["dark", "light"]) {
    // Without motion, no colour is caught halfway through a fade.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `axe, ${colorScheme} theme`).toEqual([]);
  }
}

/** Checks that neither the page nor its main parts scroll sideways. */
export async function expectReflow(page) {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, #app, dialog[open], [role=log]")]
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => part.id || part.tagName),
  );
  expect(tooWide, "parts that scroll sideways").toEqual([]);
}

/** Checks that every control on show is tall enough for a thumb. Links in prose are words. */
export async function expectTappable(page) {
  const tooLow = await page.evaluate(() =>
    [...document.querySelectorAll("button, .button, select, [type=text], summary, nav a, footer a")]
      .filter((it) => it.checkVisibility() && it.offsetHeight < 44)
      .map((it) => `${it.offsetHeight} px: ${it.id || it.textContent}`),
  );
  expect(tooLow, "controls under 44 px high").toEqual([]);
}

/** Does what a browser's "200% text size" does. */
export function doubleTextSize(page) {
  return page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
}
