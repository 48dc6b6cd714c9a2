// What is shipped for browsers older than any that the tests can run.

import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "acorn";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";
import { shippedCss } from "./support/shipped-css.js";

for (const [lack, makeOld] of Object.entries({
  "container queries": () => (CSS.supports = (property) => property !== "container-type"),
  "the dvh unit": () => (CSS.supports = (_, value) => value !== "1dvh"),
  CompressionStream: () => delete window.CompressionStream,
  "CSS.supports": () => delete window.CSS,
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(makeOld);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText(
      /too old.*Safari 16.4, Chrome 108, Firefox 115/,
    );
    await expect(page.getByText("Loading…")).toBeHidden();
    expect(site.requests.filter((file) => /\.wasm$|^sw\.js$|^art\//.test(file))).toEqual([]);
  });
}

test("the check for an old browser runs first, and is shipped as ES5", () => {
  const page = readFileSync(path.join(DIST, "index.html"), "utf8");
  const [, script] = page.match(/<script[^>]*>(.*?)<\/script>/s);
  expect(script).toContain("data-too-old");
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});

test("the styles have none of the syntax that Safari 16.4 lacks and today's WebKit has", () => {
  const sheet = shippedCss();
  const found = [];
  sheet.walk((node) => {
    const isNested = node.type !== "decl" && node.parent.type === "rule";
    if (isNested || /light-dark\(/.test(node.value)) found.push(node.toString());
  });
  expect(sheet.toString()).toContain(".noun");
  expect(found).toEqual([]);
});
