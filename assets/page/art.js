// Puts the sheets of drawings into the page, where `<use href="#id">` finds them.
// Pointing `<use>` at a sheet's file would make Chromium parse it again for every new picture.

/* global fetchFile */

/** The sheets that are neither in the page nor on their way. */
const missingSheets = new Set(["things", "covers", "warriors", "places", "lost-property"]);

let sheetsToCome = missingSheets.size;

/** @param {string} name */
async function loadSheet(name) {
  const sheet = await (await fetchFile(`art/${name}.svg`)).text();
  if (!sheet.startsWith("<svg")) throw new Error(`No ${name} sheet arrived.`);
  document.getElementById("art")?.insertAdjacentHTML("beforeend", sheet);
  // From then on, the Workshop can tell that a picture does not exist.
  if (--sheetsToCome === 0) document.documentElement.toggleAttribute("data-has-art", true);
}

/** The games can be played without pictures, so a sheet that fails just waits for the next try. */
function loadMissingSheets() {
  for (const name of missingSheets) {
    missingSheets.delete(name);
    loadSheet(name).catch(() => missingSheets.add(name));
  }
}

// Only once the game runs, so that the art does not compete with it for the connection.
addEventListener("lyrica:settled", () => {
  loadMissingSheets();
  for (const occasion of ["online", "hashchange", "visibilitychange", "submit"]) {
    addEventListener(occasion, loadMissingSheets);
  }
});
