// "Save as a game": the single file, with the address of the story that it opens at.

/* exported makeGameFile */

const ownStory = document.querySelector("meta[name=lyrica-story]")?.getAttribute("content");
if (ownStory && !location.hash) history.replaceState(null, "", ownStory);

/**
 * A file cannot fetch itself, so the single file keeps a copy from before the game has drawn on it.
 * @type {Element | undefined}
 */
let untouchedPage;

addEventListener("DOMContentLoaded", () => {
  if (!document.getElementById("inline-art")) return;
  untouchedPage = /** @type {Element} */ (document.documentElement.cloneNode(true));
  untouchedPage.querySelector("meta[name=lyrica-story]")?.remove();
});

/** @param {string} address */
async function fetchPiece(address) {
  const response = await fetch(address);
  // A wifi's sign-in page can come in its place.
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${address} did not arrive.`);
  return response;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** Fills the marks that packager/src/outline.rs left, with files from the offline cache. */
async function assembleSingleFile() {
  const outline = await (await fetchPiece("lyrica-outline.txt")).text();
  // What the marks say is at the odd places.
  const pieces = outline.split(/\{\{((?:base64|text):[^}]+)\}\}/).map(async (piece, index) => {
    if (index % 2 === 0) return piece;
    const [form, address] = piece.split(":");
    const response = await fetchPiece(address);
    return form === "text" ? response.text() : toBase64(await response.blob());
  });
  return (await Promise.all(pieces)).join("");
}

/**
 * src/ui/workshop/desk/share.rs calls this.
 * @param {string} hash A story's address. The story is packed in it, so none of it can be markup.
 */
async function makeGameFile(hash) {
  const page = untouchedPage
    ? `<!doctype html><html lang="en">${untouchedPage.innerHTML}</html>`
    : await assembleSingleFile();
  const story = Object.assign(document.createElement("meta"), { name: "lyrica-story" });
  story.content = hash;
  return page.replace("<title>", (title) => story.outerHTML + title);
}
