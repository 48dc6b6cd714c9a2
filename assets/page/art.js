// Puts the sheets of drawings into the page, where `<use href="#id">` finds them.
// Pointing `<use>` at a sheet's file would make Chromium parse it again for every new picture.

const ART_SHEETS = ["icons", "things", "covers", "warriors", "places"];

/** @param {string} name */
async function loadSheet(name) {
  const response = await fetch(`art/${name}.svg`);
  if (!response.ok) throw new Error(`The ${name} sheet did not arrive.`);
  document.getElementById("art")?.insertAdjacentHTML("beforeend", await response.text());
}

/**
 * The games can be played without pictures, so a sheet that fails just waits for a connection.
 * @param {string} name
 */
function keepTryingSheet(name) {
  loadSheet(name).catch(() => {
    addEventListener("online", () => keepTryingSheet(name), { once: true });
  });
}

// Only once the game runs, so that the art does not compete with it for the connection.
addEventListener("lyrica:settled", () => {
  if (!document.getElementById("inline-art")) ART_SHEETS.forEach(keepTryingSheet);
});
