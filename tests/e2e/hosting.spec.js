// The site runs unchanged wherever it is put, under a strict security policy.

import { cpSync, readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, expectReady, test, visitUntilReady } from "./support/offline.js";
import { DIST, PROJECT } from "./support/server.js";
import { playBothGames } from "./support/smoke.js";

for (const basePath of ["/", "/~someone/two%20words/"]) {
  test.describe(`at ${basePath}`, () => {
    test.use({ basePath });

    test("a copy of the site plays", async ({ page, site }, testInfo) => {
      site.folder = testInfo.outputPath("unpacked");
      cpSync(DIST, site.folder, { recursive: true });
      await playBothGames(page, site.url);
      await expectReady(page);
    });

    test("a neighbouring page is left to the server", async ({ page, site }) => {
      await visitUntilReady(page, site.url);
      site.intercept = (file, response) =>
        file.startsWith("blog/") &&
        response.end("<!doctype html><link rel=icon href=data:,>Not Lyrica");
      const response = await page.goto("blog/index.html");
      expect(response.fromServiceWorker()).toBe(false);
      await expect(page.getByText("Not Lyrica")).toBeVisible();
    });
  });
}

test("a server that does not know wasm's media type will do", async ({ page, site }) => {
  site.intercept = (file, response) =>
    file.endsWith(".wasm") && response.end(readFileSync(path.join(DIST, file)));
  await playBothGames(page, site.url);
  await expectReady(page);
});

for (const file of ["index.html", "lyrica.html"]) {
  test(`${file} has a strict security policy`, async ({ page, problems }) => {
    problems.allow(/Content Security Policy/);
    await page.goto(file);
    const policy = await page
      .locator("[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
    const directives = policy.split("; ").map((directive) => directive.split(" "));
    expect(directives.map(([name]) => name)).toEqual(
      expect.arrayContaining(["default-src", "script-src", "base-uri", "form-action"]),
    );
    // The Workshop's checker is a worker that the page's own code puts together.
    const isForChecker = (name, source) => name === "worker-src" && source === "blob:";
    const sources = directives.flatMap(([name, ...all]) =>
      all.filter((it) => !isForChecker(name, it)),
    );
    for (const source of sources) {
      expect(source).toMatch(/^('self'|'none'|'wasm-unsafe-eval'|'sha256-.+'|data:)$/);
    }

    const inlineCodeRan = await page.evaluate(() => {
      const script = document.createElement("script");
      script.textContent = "window.ran = true";
      document.head.append(script);
      return window.ran === true;
    });
    expect(inlineCodeRan).toBe(false);
  });
}

test("the wasm names no folder of the machine that built it", () => {
  const parts = path.join(DIST, "parts");
  const text = readdirSync(parts)
    .map((file) => gunzipSync(readFileSync(path.join(parts, file))).toString("latin1"))
    .join("");
  expect(text).toContain("src/ui/");
  const folders = [PROJECT, path.join(homedir(), ".cargo"), "registry/src"];
  expect(folders.filter((folder) => text.includes(folder))).toEqual([]);
});
