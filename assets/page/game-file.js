// Makes `lyrica.html`, and the game files that are copies of it with a story to open at.
// Nothing is ever read from what the game has drawn, which may show a private draft.

/* global fetchFile */
/* exported makeGameFile */

const OUTLINE = "lyrica-outline.txt";

const ownStory = document.querySelector("meta[name=lyrica-story]")?.getAttribute("content");
if (ownStory && !location.hash) history.replaceState(null, "", ownStory);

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

/** Fills the marks of the outline, as `fill` in packager/src/single_file.rs does. */
async function makeSingleFile() {
  const outline = await (await fetchFile(OUTLINE)).text();
  // What the marks say is at the odd places.
  const pieces = outline.split(/\{\{file:([^}]+)\}\}/);
  if (!pieces.includes(OUTLINE)) throw new Error("Something else came in place of the outline.");
  const filled = pieces.map(async (piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece === OUTLINE) return toBase64(new Blob([outline]));
    const [address, integrity] = piece.split(" ");
    return toBase64(await (await fetchFile(address, integrity)).blob());
  });
  return (await Promise.all(filled)).join("");
}

/**
 * src/ui/workshop/desk/share.rs calls this.
 * @param {string} hash A story's address. The story is packed in it, so none of it can be markup.
 */
async function makeGameFile(hash) {
  const story = Object.assign(document.createElement("meta"), { name: "lyrica-story" });
  story.content = hash;
  return (await makeSingleFile()).replace("<title>", (title) => story.outerHTML + title);
}
