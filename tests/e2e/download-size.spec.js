// The download must not creep up. download-size.json holds the gzipped bytes last accepted.

import { readFileSync } from "node:fs";
import { downloadSizes, isNeededToPlay } from "./support/download-size.js";
import { expect, test } from "./support/fixtures.js";
import { fightABattle, takeATurn } from "./support/smoke.js";

const recorded = JSON.parse(readFileSync(new URL("download-size.json", import.meta.url), "utf8"));

for (const figure of ["beforePlay", "offlineCache"]) {
  test(`${figure} is at most 10% over the recorded size`, () => {
    expect(downloadSizes()[figure]).toBeLessThanOrEqual(recorded[figure] * 1.1);
  });
}

test("both games play on the files that beforePlay counts", async ({ page, site, problems }) => {
  problems.allow(/404/);
  site.intercept = (file, response) => !isNeededToPlay(file) && response.writeHead(404).end();
  await fightABattle(page, site.url);
  await takeATurn(page, site.url);
});
