// Puts the sheets of drawings into the page, where `<use href="#id">` finds them.
// Pointing `<use>` at a sheet's file would make Chromium parse it again for every new picture.

/* global fetchText, listedFiles */
/* exported showAllSheets */

/** The sheets that are neither in the page nor on their way. */
const missingSheets = new Set([...listedFiles.keys()].filter((it) => it.startsWith("art/")));

let sheetsToCome = missingSheets.size;

/** @param {string} address */
async function showSheet(address) {
  const sheet = await fetchText(address);
  document.getElementById("art")?.insertAdjacentHTML("beforeend", sheet);
  // From then on, the Workshop can tell that a picture does not exist.
  if (--sheetsToCome === 0) document.documentElement.toggleAttribute("data-has-art", true);
}

/**
 * The games can be played without pictures, so a sheet that fails just waits for the next try.
 * @param {Iterable<string>} addresses Any that is no missing sheet is passed over.
 */
function showSheets(addresses) {
  for (const address of addresses) {
    if (missingSheets.delete(address)) showSheet(address).catch(() => missingSheets.add(address));
  }
}

function showAllSheets() {
  showSheets(missingSheets);
  for (const occasion of ["online", "hashchange", "visibilitychange", "submit"]) {
    addEventListener(occasion, () => showSheets(missingSheets));
  }
}
