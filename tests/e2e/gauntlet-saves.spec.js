import { expect, test } from "./support/fixtures.js";
import { GAUNTLET_KEY, Gauntlet, RUNS, savedRun } from "./support/gauntlet.js";
import { downloadFrom, importBackup, putInStorage, refuseWrites, stored } from "./support/saves.js";

/** Opens a won run at its last battle, and goes on to the reckoning. */
async function finishRun(page, context) {
  await putInStorage(context, { [GAUNTLET_KEY]: savedRun(RUNS.won) });
  const gauntlet = await Gauntlet.open(page);
  await gauntlet.skip();
  await gauntlet.button("Continue").press("Enter");
  await expect(gauntlet.costs).toHaveCount(8);
  return gauntlet;
}

test("a reload neither rerolls a battle nor takes back its choice", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page);
  await gauntlet.play("1");
  await gauntlet.choices.nth(1).press("Enter");
  await gauntlet.skip();
  const attacks = await gauntlet.attacks.allTextContents();
  await page.reload();
  await gauntlet.skip();
  await expect(gauntlet.attacks).toHaveText(attacks);
  await expect(gauntlet.choices).toHaveCount(0);
});

test("a link asks before it puts a run aside, and that run can be carried on", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, 42);
  await gauntlet.play("13");
  await Gauntlet.open(page, 7);
  await gauntlet.button("Keep climbing").press("Enter");
  await expect(page).toHaveURL(/seed=42$/);
  await expect(gauntlet.heading).toContainText("Wisp");

  await Gauntlet.open(page, 7);
  await gauntlet.button("Go to the other ladder").press("Enter");
  await expect(gauntlet.heading).toHaveText("The Gauntlet");
  await expect(gauntlet.heading).toBeFocused();
  await page.reload();
  await expect(page).toHaveURL(/seed=7$/);
  await page.getByRole("link", { name: "Carry on with Karasu on rung 2" }).click();
  await expect(gauntlet.heading).toContainText("Wisp");
});

test("reopening or practising a finished ladder leaves the record alone", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2027-03-05T12:00:00Z");
  const gauntlet = await finishRun(page, context);
  await page.clock.setFixedTime("2027-03-06T12:00:00Z");
  await gauntlet.button("New ladder").press("Enter");
  await expect(gauntlet.choices).toHaveCount(3);
  await page.getByText("Earlier runs").press("Enter");
  await page.getByRole("link", { name: /^See your run with/ }).press("Enter");
  await gauntlet.button("Practise this ladder").press("Enter");
  await expect(gauntlet.heading).toHaveText("The Gauntlet (practice)");
  await gauntlet.play(RUNS.won.choices);
  await expect(gauntlet.costs).toHaveCount(8);
  expect(await gauntlet.record()).toEqual(["1", "1", "A+", "1"]);
});

test("practice says so to its end, and leads back to the real result", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const gauntlet = await finishRun(page, context);
  const copyResult = async () => {
    await gauntlet.button("Copy result").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const real = await copyResult();
  await gauntlet.button("Practise this ladder").press("Enter");
  await expect(page.getByText(/This is practice. Your real result stands/)).toBeVisible();
  await gauntlet.button("Leave practice").press("Enter");
  await expect(gauntlet.heading).toHaveText("You are the champion!");

  await gauntlet.button("Practise this ladder").press("Enter");
  await gauntlet.play(RUNS.won.choices);
  await expect(gauntlet.heading).toHaveText("You won in practice!");
  expect(await copyResult()).toBe(real);
});

test("two runs on one ladder can both be opened after an import", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, 42);
  await gauntlet.play("13");
  const save = JSON.parse(savedRun({ seed: 42, choices: "2" }, "choosing"));
  const saves = [{ key: "gauntlet", save, history: {} }];
  const backup = { format: "lyrica-backup", version: 3, saves, unreadable: [] };
  await importBackup(page, JSON.stringify(backup));
  for (const rung of [1, 2]) {
    await page
      .getByRole("link", { name: new RegExp(`^Carry on with .* on rung ${rung}`) })
      .press("Enter");
  }
  await expect(gauntlet.heading).toContainText("Wisp");
});

test("a second tab follows the run", async ({ page, context }) => {
  const gauntlet = await Gauntlet.open(page, 42);
  const other = await Gauntlet.open(await context.newPage());
  await other.play("13");
  await expect(gauntlet.heading).toContainText("Wisp");
});

test("the record and the run in progress go through a backup", async ({ page, context }) => {
  const gauntlet = await finishRun(page, context);
  await Gauntlet.open(page, 7);
  await gauntlet.play("2");
  await gauntlet.button("Settings and saves").click();
  const file = await downloadFrom(page, "Export");
  await page.close();
  await putInStorage(context, { [GAUNTLET_KEY]: JSON.stringify({ version: 1, runs: [] }) });

  const fresh = await Gauntlet.open(await context.newPage());
  await importBackup(fresh.page, file);
  await expect(fresh.page).toHaveURL(/seed=7$/);
  await expect(fresh.heading).toContainText("Next rival");
  expect(await fresh.record()).toEqual(["1", "1", "A+", "1"]);
});

test("with full storage the run goes on, and is saved when there is room", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, 42);
  const makeRoom = await refuseWrites(page);
  await gauntlet.play("13");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await makeRoom();
  await gauntlet.choices.nth(1).press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await stored(page))[GAUNTLET_KEY]).toContain('"choices":"132"');
});

test("a damaged save is reported and never written over", async ({ page, context }) => {
  const damaged = savedRun({ seed: 42, choices: "19" });
  await putInStorage(context, { [GAUNTLET_KEY]: damaged });
  const gauntlet = await Gauntlet.open(page, 42);
  await expect(page.getByRole("alert")).toContainText("Your Gauntlet save is damaged");
  await gauntlet.play("13");
  await expect(gauntlet.heading).toContainText("Wisp");
  expect((await stored(page))[GAUNTLET_KEY]).toBe(damaged);
});

test("a friend's link in a second tab leaves the first on its ladder", async ({
  page,
  context,
}) => {
  const gauntlet = await Gauntlet.open(page, 42);
  await gauntlet.play("13");
  const other = await Gauntlet.open(await context.newPage(), 7);
  await other.button("Go to the other ladder").press("Enter");
  await other.play("2");
  await page.bringToFront();
  await expect(page.getByRole("link", { name: /^Carry on with .* on rung 1/ })).toBeVisible();
  await expect(gauntlet.heading).toContainText("Wisp");

  await page.reload();
  await expect(gauntlet.heading).toContainText("Wisp");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/seed=42$/);
  await gauntlet.choices.first().press("Enter");
  await expect(other.page.getByRole("link", { name: /^Carry on with Karasu/ })).toBeVisible();
  await expect(other.page).toHaveURL(/seed=7$/);
});

test("a tab left open overnight offers the new day's ladder", async ({ page }) => {
  await page.clock.install({ time: "2027-03-05T23:00:00Z" });
  const gauntlet = await Gauntlet.open(page, 20270305);
  await expect(gauntlet.choices).toHaveCount(3);
  await expect(gauntlet.button("Today's Gauntlet")).toHaveCount(0);
  await page.clock.fastForward("08:00:00");
  await gauntlet.button("Today's Gauntlet").press("Enter");
  await expect(gauntlet.heading).toHaveText("The Gauntlet of 6 March 2027");
});

test("a result has its date, on its screen and in the record", async ({ page, context }) => {
  await page.clock.setFixedTime("2027-03-05T12:00:00Z");
  const gauntlet = await finishRun(page, context);
  await expect(page.getByText("The Gauntlet, finished on 5 March 2027")).toBeVisible();
  await gauntlet.button("New ladder").press("Enter");
  await page.getByText("Earlier runs").press("Enter");
  await expect(page.getByRole("link", { name: /won, skill A\+ \(5 March 2027\)$/ })).toBeVisible();
});

test("the typed name and the playback speed are remembered", async ({ page }) => {
  const gauntlet = await Gauntlet.open(page, 42);
  const speed = page.getByRole("button", { name: "Playback speed" });
  await gauntlet.name.fill("Mo");
  await gauntlet.button("Today's Gauntlet").press("Enter");
  await expect(gauntlet.heading).toContainText("The Gauntlet of");
  await page.reload();
  await expect(gauntlet.name).toHaveValue("Mo");
  await gauntlet.play("1");
  await gauntlet.choices.first().press("Enter");
  await expect(gauntlet.log).toContainText("Mo");
  await speed.press("Enter");
  await expect(speed).toHaveText("2×");

  await page.goto("#/arena?p1=ninja&p2=samurai&seed=42");
  await page.reload();
  await expect(speed).toHaveText("2×");
});

test("practice outlasts another tab's ladder and a reload", async ({ page, context }) => {
  const gauntlet = await finishRun(page, context);
  await gauntlet.button("Practise this ladder").press("Enter");
  await gauntlet.play("1");
  const other = await Gauntlet.open(await context.newPage(), 7);
  await other.button("Go to the other ladder").press("Enter");
  await other.play("2");
  await page.bringToFront();
  await expect(page.getByRole("link", { name: /^Carry on with/ })).toBeVisible();
  await page.reload();
  await expect(gauntlet.heading).toContainText("Next rival");
  await expect(page.getByText("This is practice.")).toBeVisible();
});

test("storage that cannot keep the playback speed raises no alarm", async ({ page }) => {
  await page.goto("#/arena?p1=ninja&p2=samurai&seed=42");
  const speed = page.getByRole("button", { name: "Playback speed" });
  await expect(speed).toBeVisible();
  await refuseWrites(page);
  await speed.press("Enter");
  await expect(speed).toHaveText("2×");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
