// Times turns from Enter to the reply, with the save written and the page laid out.

/** A walk in a circle, with a typo and a sentence for the parser. None of it can end the game. */
export function walk(turns) {
  const lines = ["north", "look", "go wset", "what do i have", "south", "smell", "east", "listen"];
  return Array.from({ length: turns }, (_, turn) => lines[turn % lines.length]);
}

/** Runs in the page. Returns the milliseconds that each turn took. */
export async function playTurns(field, lines) {
  const times = [];
  // The clock stops after the page's last change, with a layout forced to include it.
  let laidOut = 0;
  new MutationObserver(() => {
    document.body.getBoundingClientRect();
    laidOut = performance.now();
  }).observe(document.querySelector("main"), {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (const line of lines) {
    field.value = line;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

    const start = performance.now();
    field.form.requestSubmit();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (field.value !== "" || laidOut < start) throw new Error("No reply was shown.");
    times.push(laidOut - start);
  }
  return times;
}

export function medianAndSlowest(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return {
    "median, ms": Number(sorted[sorted.length >> 1].toFixed(1)),
    "slowest, ms": Number(sorted.at(-1).toFixed(1)),
  };
}
