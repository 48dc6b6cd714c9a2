import { Arena, CLASSES, storedWarrior } from "./support/arena.js";
import { expect, test } from "./support/fixtures.js";
import { Lab, cellsOf, recordsOf } from "./support/lab.js";

const ROLLED = "p1=ninja&p2=samurai";
const SEEDED = `${ROLLED}&seed=42`;

/** Makes each look at the clock end a slice of work, and lets only `lab.wait` start the next. */
async function slowDown(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(() => {
    let time = 0;
    Date.now = () => (time += 20);
  });
}

test("the form leads to the Lab with its two warriors, and back", async ({ page }) => {
  const form = await Arena.open(page, "p1=brawler&p2=ninja");
  const link = page.getByRole("link", { name: "Lab", exact: true });
  await form.field("p2", "Health").fill("0");
  await link.press("Enter");
  await expect(form.field("p2", "Health")).toBeFocused();

  await form.field("p2", "Health").fill("99");
  const odds = await form.figure("odds-p1");
  await link.press("Enter");
  await expect(page).toHaveURL(/#\/arena\/lab\?p1=brawler&p2=ninja&p2_health=99$/);
  await expect(page).toHaveTitle("Lab · Lyrica");
  expect(await form.figure("odds-p1")).toBe(odds);
  await page.getByRole("link", { name: "Change warriors" }).press("Enter");
  await expect(form.field("p2", "Health")).toHaveValue("99");
});

test("a seed repeats a trial exactly, however it is played", async ({ page }) => {
  const lab = await Lab.open(page, SEEDED);
  expect(await lab.run(1000)).toEqual([182, 818, 0]);
  await lab.run(889);
  for (const more of [1, 10, 100]) await lab.button(`${more} more`).press("Enter");
  await lab.expectPlayed(1000);
  expect(await lab.tally()).toEqual([182, 818, 0]);
  const rows = await lab.table(page.locator(".trial"));
  expect(rows.map(([battles]) => battles).join(" ")).toBe("1 2 5 10 20 50 100 200 500 1,000");
  expect(rows.at(-1).slice(1)).toEqual(["182", "18.2%", "149 to 195 wins (14.9% to 19.5%)"]);
});

test("without a seed, each pupil and each trial has new dice", async ({ page, context }) => {
  const firstBattles = new Set();
  for (const tab of [page, await context.newPage()]) {
    const lab = await Lab.open(tab, ROLLED);
    for (const battles of [1, 2]) {
      await lab.run(battles);
      firstBattles.add(await lab.replays.first().getAttribute("href"));
    }
    expect(lab.parameters()).toEqual({ p1: "ninja", p2: "samurai" });
  }
  expect(firstBattles.size).toBe(4);
});

test("a reload keeps the pupil's work, and the link opened anew hides the odds again", async ({
  page,
}) => {
  const lab = await Lab.open(page, `${ROLLED}&odds=hidden`);
  await lab.guess.fill("30");
  await lab.run(10);
  const tally = await lab.run(5000);
  await lab.button("Reveal the odds").press("Enter");
  await expect(lab.findings).toHaveText([/guessed 30%/, /last 2 trials/]);
  const findings = await lab.findings.allTextContents();
  await page.reload();
  await expect(lab.findings).toHaveText(findings);
  expect(await lab.tally()).toEqual(tally);

  await Arena.open(page);
  await Lab.open(page, `${ROLLED}&odds=hidden`);
  await expect(lab.guess).toHaveValue("");
  expect(await lab.tally()).toEqual([0, 0, 0]);
});

test("a row of the file is the battle that its number replays", async ({ page }) => {
  const lab = await Lab.open(page, `${SEEDED}&p1_name=%3D1%2B1&p2_name=Zoë`);
  await lab.run(500);
  const { name, bytes } = await lab.download();
  expect(name).toBe("lyrica-lab-42-500.csv");
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const row = recordsOf(bytes)[136];
  expect(row).toMatchObject({ battle: "137", p1_name: "'=1+1", p2_name: "Zoë" });

  await lab.battleNumber.fill("137");
  await lab.battleNumber.press("Enter");
  await lab.skip();
  await expect(lab.result).toHaveAttribute("value", row.winner);
  await expect(lab.attacks).toHaveCount(Number(row.attacks));
  await expect(page.getByTestId("p2-health")).toHaveText(row.p2_health);
  await expect(page.getByTestId("p1-evade")).toHaveText(row.p1_evade);
  await expect(page.getByTestId("chance-p1")).toBeVisible();
  await page.goBack();
  await lab.expectPlayed(500);
});

test("no way on from a replay gives hidden odds away", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await Lab.open(page, `${SEEDED}&odds=hidden`);
  await lab.run(1);
  await lab.replays.press("Enter");
  await expect(lab.button("Back to the Lab")).toBeVisible();
  await expect(lab.button("Change warriors")).toHaveCount(0);
  await lab.button("Copy link").press("Enter");
  await expect(page.locator(".toast")).toHaveText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/&odds=hidden$/);

  await page.reload();
  await lab.skip();
  await lab.begin("Rematch");
  await lab.skip();
  await expect(page.locator("main")).not.toContainText("%");
});

test("a number out of range is explained, and costs nothing", async ({ page }) => {
  const lab = await Lab.open(page, `${SEEDED}&odds=hidden`);
  const alert = page.locator("#app").getByRole("alert");
  await lab.button("Download CSV").press("Enter");
  await expect(page.locator(".toast")).toHaveText("There are no battles yet. Press Run first.");
  const tally = await lab.run(100_000);
  for (const bad of ["0", "-5", "2.5", "100001", ""]) {
    await lab.battles.clear();
    await lab.battles.pressSequentially(bad);
    await lab.button("Run").press("Enter");
    await expect(alert).toHaveText(
      "The number of battles must be a whole number from 1 to 100,000.",
    );
    await expect(lab.battles).toBeFocused();
  }
  await lab.battles.fill("1");
  await lab.button("1 more").press("Enter");
  await expect(page.locator(".toast")).toContainText("A trial holds at most 100,000 battles.");
  await lab.guess.fill("101");
  await expect(alert).toHaveText("Your guess must be a whole number from 0 to 100.");
  await lab.guess.fill("100");
  await lab.battleNumber.fill("100001");
  await lab.battleNumber.press("Enter");
  await expect(alert).toHaveText("The battle's number must be a whole number from 1 to 100,000.");
  expect(await lab.tally()).toEqual(tally);
});

test("a link's mistake is named, on a Lab that works", async ({ page }) => {
  const lab = await Lab.open(page, "p1=wizard&p2=brawler&odds=hidden");
  await expect(page.locator("#app").getByRole("alert")).toContainText("“wizard”, is not a class");
  await expect(lab.button("Reveal the odds")).toBeVisible();
  await lab.run(10);
});

test("a long trial shows its progress, and can be stopped and taken up again", async ({ page }) => {
  await slowDown(page);
  const lab = await Lab.open(page, `${SEEDED}&odds=hidden`);
  await lab.battles.fill("1000");
  await lab.battles.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Fighting" })).toHaveJSProperty("value", 5);
  await expect(lab.status).toHaveText("");
  await lab.button("Stop").press("Enter");
  await lab.wait(1000);
  await lab.expectPlayed(50);
  expect(recordsOf((await lab.download()).bytes)).toHaveLength(50);

  await lab.button("Go on").press("Enter");
  await lab.wait(1000);
  await lab.expectPlayed(1000);
  expect(await lab.figure("tally-p1")).toBe(182);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the plots can be stopped, and leaving ends all work", async ({ page }) => {
  await slowDown(page);
  const lab = await Lab.open(page, ROLLED);
  await page.locator(".sweep").getByRole("button", { name: "Stop" }).press("Enter");
  await lab.wait(1000);
  await expect(page.getByRole("progressbar", { name: "Stopped" })).toBeVisible();
  await expect(lab.plots).toHaveCount(0);
  await page.getByRole("radio", { name: "All values" }).check();
  await lab.button("Run").press("Enter");
  await expect(page.getByRole("progressbar")).toHaveCount(2);
  // A slice that outlived its screen would panic, which fails any test.
  await Arena.open(page);
  await expect(lab.p1).toBeVisible();
  await lab.wait(1000);
});

test("the plots rank the stats of either warrior, over either range", async ({ page }) => {
  const lab = await Lab.open(page, `${ROLLED}&p2_speed=70`);
  await expect(lab.ranking).toHaveText(
    /^Health matters most.*Ninja's chance from 9.5% to 30.6%.*Speed makes no difference/,
  );
  const health = await lab.table(lab.plots.first());
  expect([health[0], health[20], health[21]]).toEqual([["40", "9.5%"], ["60", "30.6%"], undefined]);

  await page.getByRole("radio", { name: "Samurai", exact: true }).check();
  await page.getByRole("radio", { name: "All values" }).check();
  await expect(lab.ranking).toContainText("Samurai's chance");
  await expect(lab.plots.nth(3).getByRole("heading")).toHaveText("Speed now 70");
  const speed = await lab.table(lab.plots.nth(3));
  expect([speed.length, speed[70]]).toEqual([101, ["70 (now)", "82.8%"]]);
});

test("a rival's odds are those of its own Lab, kept warriors included", async ({ page }) => {
  await Arena.openWithRoster(page, [storedWarrior("Kage")]);
  const lab = await Lab.open(page, ROLLED);
  const rivals = page.locator(".rivals");
  await page.getByRole("radio", { name: "Samurai", exact: true }).check();
  await expect(rivals.getByRole("row").nth(1)).toContainText("82.8%");
  await expect(rivals.getByRole("link")).toHaveCount(CLASSES.length + 1);
  const rows = await cellsOf(rivals);
  expect(rows[0]).toEqual(["Any Ninja", "82.8%", "<0.1%", "17.2%"]);
  await rivals.getByRole("link", { name: "Kage the Ninja" }).press("Enter");
  await expect(page.getByTestId("odds-p1")).toHaveText(rows.at(-1)[1]);
  expect(lab.parameters()).toMatchObject({ p1: "samurai", p2_name: "Kage" });
});

test("rolled stats can be fixed for the working, and a coin toss has two sums", async ({
  page,
}) => {
  const lab = await Lab.open(page, "p1=brawler&p2=brawler&seed=9");
  await page.getByRole("link", { name: "Use middling stats" }).press("Enter");
  await expect(page.locator(".working")).toContainText("a coin decides who goes first");
  await expect(page.locator(".working").getByRole("table")).toHaveCount(2);
  await expect(page.locator(".working")).toContainText("÷ 2 = 50.0%");
  expect(lab.parameters()).toMatchObject({ seed: "9", p1_health: "95" });
});

test("a teacher's link carries the choices made for it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await Lab.open(page, `${ROLLED}&p2_name=Zoë`);
  const tally = await lab.run(2000);
  await page.getByRole("checkbox", { name: "Give everyone the dice of this trial" }).check();
  await lab.button("Copy link").press("Enter");
  await expect(page.locator(".toast")).toHaveText("Link copied.");

  const link = await page.evaluate(() => navigator.clipboard.readText());
  const pupil = await Lab.open(await context.newPage(), link.split("?")[1]);
  await expect(pupil.page.getByText("how many will Ninja win?")).toBeVisible();
  expect(await pupil.run(2000)).toEqual(tally);
});
