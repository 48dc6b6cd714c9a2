// Writing in the Workshop: the text, its buttons, the notes, the map and the verdict.

import { starterLinkTo } from "./support/drafts.js";
import { expect, test } from "./support/fixtures.js";
import { Workshop, storyFile } from "./support/workshop.js";

test("the home page leads to a starter that can be won", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: /The Workshop/ }).click();
  const shop = new Workshop(page);
  await expect(shop.text).toHaveValue(storyFile("starter"));
  await expect(shop.verdict).toHaveText("Can be won in 4 moves, and nobody can get stuck.");
});

test("the verdict is checking from the moment that the text changes", async ({ page }) => {
  const shop = await Workshop.open(page);
  const value = await shop.text.evaluate((area) => {
    area.value += "\nget: hat";
    area.dispatchEvent(new Event("input", { bubbles: true }));
    return document.querySelector("[data-testid=verdict]").value;
  });
  expect(value).toBe("checking");
  await shop.expectVerdict("mistakes");
});

test("an edit that leaves the text the same leaves its verdict too", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.text.press("Control+Home");
  for (const keys of [
    ["Shift+ArrowRight", "#"],
    ["x", "Backspace"],
    ["x", "Control+z"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(shop.text).toHaveValue(storyFile("starter"));
    await shop.expectVerdict("sound");
    await expect(shop.verdict).toContainText("Can be won");
  }
});

test("each verdict is put in plain words", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.change("get: crown", "");
  await shop.expectVerdict("unwinnable");
  await expect(shop.verdict).toHaveText("It cannot be won: nothing ever gives the crown.");
  await shop.text.fill(`${storyFile("starter")}when: eat apple\nremove: apple\nplace: Attic`);
  await shop.expectVerdict("trap");
  await expect(shop.verdict).toHaveText(
    /^A player can get stuck. If you type “eat apple” in the \w+, you are left without the apple/,
  );
  await page.getByRole("button", { name: /Nobody can reach “Attic”/ }).click();
  await expect.poll(() => shop.caretLine()).toBe("place: Attic");
});

test("a mistake leads to its line, and so does Play", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.change("north: Pond", "north: Pnod");
  await page.getByRole("button", { name: /^Line 10 .*Did you mean “pond”/ }).click();
  await expect.poll(() => shop.caretLine()).toBe("north: Pnod");
  await page.keyboard.press("Control+End");
  await shop.press("Play");
  await expect.poll(() => shop.caretLine()).toBe("north: Pnod");
  await expect(shop.command).toHaveCount(0);
});

test("a slow check is dropped when the text changes, and holds nothing up", async ({ page }) => {
  const shop = await Workshop.open(page);
  const dropped = new Promise((resolve) => page.workers()[0].once("close", resolve));
  const things = Array.from({ length: 30 }, (_, number) => `t${number}`);
  const tangle = [
    "backpack: 20\nplace: Top\ndown: Pit",
    ...things.map((thing) => `thing: ${thing}`),
    "place: Pit\nwhen: drop t0\nmove: Top\nwhen: sing\nif: in Pit",
    ...things.slice(0, 15).map((thing) => `if: carrying ${thing}`),
    "win: Done.",
  ];
  await shop.text.fill(tangle.join("\n"));
  await expect(page.getByRole("button", { name: /^Pit/ })).toBeVisible();
  await shop.text.fill(storyFile("lighthouse"));
  await dropped;
  await shop.expectVerdict("sound");
  await expect(shop.verdict).toContainText("6 moves");
});

test("a browser that refuses workers still gets its verdict", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  const shop = await Workshop.open(page);
  await shop.change("win:", "say:");
  await shop.expectVerdict("unwinnable");
});

test("the buttons make a story with a key and a character, which is then won", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.text.fill("");
  await shop.add("a place", { Name: "Deck", "What is it like?": "Gulls cry." });
  await shop.add("a place", { Name: "Hold", "Which way?": "Down" });
  await shop.add("a person", { Name: "pirate", "Where are they?": "Deck" });
  await shop.add("a thing", { Name: "key", "Where is it?": "Nowhere yet: a rule will bring it" });
  await shop.add("a thing", { Name: "chest", "Where is it?": "Hold" });
  const lock = { "Which way?": "Down", "When is it open?": "Only if carrying key" };
  await shop.add("an exit", { From: "Deck", To: "Hold", ...lock });
  for (const [typed, says, effect] of [
    ["tickle pirate", "He drops a key.", "They get the key"],
    ["open chest", "It is full of socks.", "They win"],
  ]) {
    const answers = { "The story says": says, "What happens?": effect };
    await shop.add("a rule", { "When the player types": typed, ...answers });
  }
  await shop.expectVerdict("sound");
  await shop.press("Play");
  await shop.say("down");
  await expect(shop.replies.last()).toContainText("You need the key");
  await shop.say("tickle pirate", "down", "open chest");
  await expect(shop.button("Replay")).toBeVisible();
});

test("undo takes back what a button added, in one step", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.text.press("Control+End");
  await page.keyboard.type("# mine");
  const before = await shop.text.inputValue();
  for (const undo of [
    () => page.keyboard.press("Control+z"),
    () => shop.press("Undo the last edit"),
  ]) {
    await shop.add("a place", { Name: "Cave", "What is it like?": "Drip." });
    await expect(page.getByRole("button", { name: /^Cave/ })).toBeVisible();
    await undo();
    await expect(shop.text).toHaveValue(before);
    await expect(page.getByRole("button", { name: /^Cave/ })).toHaveCount(0);
  }
});

test("a form that would make a mistake says so, and keeps its answers", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.add("a rule", { "When the player types": "eat aple", "The story says": "Yum." });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Did you mean “apple”?");
  await expect(page.getByLabel("The story says")).toHaveValue("Yum.");
  await expect(shop.text).toHaveValue(storyFile("starter"));
});

test("the map leads to a place's lines, and the gallery gives it a picture", async ({ page }) => {
  const shop = await Workshop.open(page);
  const pond = shop.button("Pond, with goose, south to Meadow");
  await pond.click();
  await expect.poll(() => shop.caretLine()).toBe("place: Pond");
  await shop.press("Add a picture");
  await page.getByRole("radio", { name: "Ours" }).check();
  await shop.press("tower");
  await expect(shop.text).toHaveValue(/place: Pond\npicture: tower\ntext/);
  await expect(pond.locator("use").first()).toHaveAttribute("href", "#tile-tower");
});

test("each kind of story has its own seven buttons, and its own path in the guide", async ({
  page,
}) => {
  const shop = await Workshop.openKind(page, "A gamebook");
  const toolbar = page.getByRole("group", { name: "Add to the story" }).getByRole("button");
  await expect(toolbar).toHaveText([
    "Choice",
    "Thing",
    "Number",
    "Event",
    "Picture",
    "More",
    "Undo",
  ]);
  await shop.press("Guide");
  await expect(page.getByRole("heading", { name: "A gamebook" })).toBeInViewport();
  await shop.text.fill(storyFile("starter-quiz"));
  await expect(page.getByRole("heading", { name: "A quiz" })).toBeInViewport();
  await expect(toolbar.first()).toHaveText("Question");
  await expect(shop.text).toBeFocused();
});

test("a choice makes its page, and a form asks only what matters", async ({ page }) => {
  const shop = await Workshop.openKind(page, "A gamebook");
  await shop.openForm("Add a choice");
  await shop.answer({ "Where does it lead?": "Maths" });
  await expect(page.getByLabel("The new page’s name")).toBeHidden();
  await shop.answer({
    "The choice says": "Boil it",
    "Where does it lead?": "A new page",
    "The new page’s name": "Breakfast",
    "What happens then?": "It takes an hour.",
    "Does the story end there?": "Yes, they win",
  });
  await shop.press("Add it");
  await expect(shop.verdict).toContainText("Can be won in 1 move");
  await shop.press("Play");
  await page.getByRole("button", { name: "Boil it" }).last().click();
  await expect(shop.button("Replay")).toBeVisible();
});

test("a name is changed everywhere, and one undo changes it back", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.openForm("Rename a place or thing");
  await shop.answer({ "What gets a new name?": "goose", "Its new name": "swan" });
  await shop.press("Rename it");
  await expect(shop.text).toHaveValue(storyFile("starter").replaceAll("goose", "swan"));
  await page.keyboard.press("Control+z");
  await expect(shop.text).toHaveValue(storyFile("starter"));
});

for (const width of [320, 1280]) {
  test(`a large map opens at its start, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    const exit = (number) => `${number % 2 ? "north" : "west"}: Room ${number + 1}`;
    const rooms = Array.from(
      { length: 30 },
      (_, number) => `place: Room ${number}\n${exit(number)}`,
    );
    await page.goto(starterLinkTo(`${rooms.join("\n")}\nplace: Room 30\nwin: Out.`));
    const shop = new Workshop(page);
    await shop.expectVerdict("sound");
    await shop.press("Map");
    await expect(page.getByRole("button", { name: /^Room 0, the start/ })).toBeInViewport({
      ratio: 1,
    });
  });
}

test("a picture that does not exist is pointed out", async ({ page }) => {
  const shop = await Workshop.open(page);
  await page.locator("html[data-has-art]").waitFor({ state: "attached" });
  await shop.change("picture: meadow", "picture: castle");
  await expect(page.getByRole("button", { name: /no such drawing/ })).toHaveText(/^Line 8 /);
});

test("the line numbers keep up with wrapped, added and deleted lines", async ({ page }) => {
  const shop = await Workshop.open(page);
  await shop.text.fill(`place: A\n\ntext: ${"long words\t".repeat(40)}${"x".repeat(200)}\n\n\n`);
  for (const key of ["Enter", "a", "Control+Home", "Enter", "Delete", "ArrowUp", "Delete"]) {
    await page.keyboard.press(key);
    const rows = await page
      .locator(".rows > div")
      .evaluateAll((all) => all.map((it) => it.dataset.line));
    expect(rows.join("\n")).toBe(await shop.text.inputValue());
  }
  const heights = await shop.text.evaluate((area) => {
    area.style.setProperty("height", "0");
    return [area.scrollHeight, area.previousElementSibling.offsetHeight];
  });
  expect(heights[0]).toBe(heights[1]);
});

test("the line numbers are right far down a long story", async ({ page }) => {
  const shop = await Workshop.open(page);
  // In one step, as a paste is. `fill` would insert it line by line.
  await shop.text.evaluate(
    (area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input", { bubbles: true }));
    },
    `${storyFile("forest")}\nwhen: zorp zarp`,
  );
  const note = page.getByRole("button", { name: /nothing called “zarp”/ });
  await note.click();
  const row = page.locator(".rows > .is-noted");
  await expect(row).toBeInViewport();
  await expect(row).toHaveAttribute("data-number", (await note.textContent()).match(/\d+/)[0]);
  await page.keyboard.press("Control+Home");
  await expect(page.locator(".rows > [data-number='1']")).toBeInViewport();
});

test("every starter and shipped story opens as a copy", async ({ page }) => {
  const shop = await Workshop.open(page);
  for (const [name, file, verdict] of [
    [/^A gamebook/, "starter-gamebook", "sound"],
    [/^An escape room/, "starter-escape", "sound"],
    [/^A quiz/, "starter-quiz", "sound"],
    [/^A locked door/, "starter-door", "sound"],
    [/^A shop/, "starter-market", "sound"],
    [/^An empty page/, "starter-blank", "unwinnable"],
    [/^Forest/, "forest", "sound"],
  ]) {
    await shop.press("New");
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await expect(shop.text).toHaveValue(storyFile(file));
    await shop.expectVerdict(verdict);
  }
});

test("a starter that does not arrive can be asked for again", async ({ page, site, problems }) => {
  problems.allow(/404|integrity/);
  site.intercept = (file, response) => file.includes("starter") && response.writeHead(404).end();
  await page.goto("#/workshop");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  site.intercept = () => false;
  await page.getByRole("button", { name: "Try again" }).click();
  await new Workshop(page).expectVerdict("sound");
});
