// Links as people pass them on: altered by mail, chat and school portals.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { Arena } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { Forest } from "./support/forest.js";
import { DIST } from "./support/server.js";

/** Each turns a sound hash, which ends in a number, into what may arrive. */
const ALTERATIONS = {
  "&amp; for &": (hash) => hash.replaceAll("&", "&amp;"),
  capitals: (hash) => hash.toUpperCase(),
  "%3D and %26": (hash) => hash.replaceAll("=", "%3D").replaceAll("&", "%26"),
  "a space after &": (hash) => hash.replaceAll("&", "& "),
  "American spelling": (hash) => hash.replace("defence", "defense"),
  "everything encoded": (hash) => `#${encodeURIComponent(hash.slice(1))}`,
  ...Object.fromEntries(
    [".", ")", "/", "%20", "?fbclid=x"].map((end) => [`a trailing ${end}`, (hash) => hash + end]),
  ),
};

for (const [alteration, alter] of Object.entries(ALTERATIONS)) {
  test(`with ${alteration}, links open the same battle and forest`, async ({ page }) => {
    await page.goto(alter("#/arena?v=1&p1=ninja&p2=samurai&p1_defence=7&seed=42"));
    const arena = new Arena(page);
    await expect(arena.heading).toHaveText("Ayame against Kenshin");
    expect([await arena.figure("p1-defence"), await arena.figure("p2-health")]).toEqual([7, 83]);

    await page.goto(alter("#/forest?v=1&seed=42"));
    await expect(page).toHaveURL(/#\/forest\?seed=42$/);
    await new Forest(page).expectStatus({ square: 10 });
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a refusal quotes each bad value, and keeps the good ones", async ({ page }) => {
  const query = "p1=brawler&p2=ninja&p1_name=Aiko&p1_speed=fast&p2_attack=61&seed=4x2";
  const arena = await Arena.open(page, query);
  await expect(page.getByRole("alert")).toContainText(/“4x2”.*“fast”/);
  await expect(arena.p1).toHaveValue("brawler");
  await expect(arena.field("p1", "Name")).toHaveValue("Aiko");
  await expect(arena.field("p2", "Attack")).toHaveValue("61");

  await Forest.open(page, "4x2");
  await expect(page.getByRole("alert")).toContainText("“4x2”");
});

async function copiedFrom(page, address) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(address);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.locator(".toast")).toContainText(/copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

for (const hash of ["#/arena?v=1&p1=ninja&p2=samurai&seed=42", "#/forest?seed=42"]) {
  test(`Copy link leaves the trackers out of ${hash}`, async ({ page, site }) => {
    const copied = await copiedFrom(page, `?utm_source=mail${hash}&fbclid=x`);
    expect(copied).toBe(site.url + hash);
  });

  test(`from the single file, Copy link gives ${hash} and no path`, async ({ page }) => {
    const file = pathToFileURL(path.join(DIST, "lyrica.html")).href;
    expect(await copiedFrom(page, file + hash)).toBe(hash);
    await expect(page.locator(".toast")).toContainText("a file on your device");
  });
}
