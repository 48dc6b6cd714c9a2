// Makes `lyrica.html` and game files, from the outlines that the packager wrote.
// Nothing is ever read from what the game has drawn, which may show a private draft.

/* global fetchFile, fetchText */
/* exported makeGameFile, makeSingleFile */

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

/**
 * Fills each mark with its file, as `fill` in packager/src/copies.rs does.
 * @param {string} outline
 * @param {(file: Response) => Response} pack
 */
async function fillOutline(outline, pack) {
  // The addresses are at the odd places.
  const pieces = (await fetchText(outline)).split(/\{\{file:([^}]+)\}\}/);
  const filled = pieces.map(async (piece, index) =>
    index % 2 === 0 ? piece : toBase64(await pack(new Response(await fetchFile(piece))).blob()),
  );
  return (await Promise.all(filled)).join("");
}

function makeSingleFile() {
  return fillOutline("outlines/lyrica.txt", (file) => file);
}

/**
 * src/ui/workshop/desk/share.rs calls this.
 * @param {string} hash A story's address. The story is packed in it, so none of it can be markup.
 */
async function makeGameFile(hash) {
  const gzip = (/** @type {Response} */ file) =>
    new Response(file.body?.pipeThrough(new CompressionStream("gzip")));
  const player = await fillOutline("outlines/game.txt", gzip);
  const story = Object.assign(document.createElement("meta"), { name: "lyrica-story" });
  story.content = hash;
  return player.replace("<title>", (title) => story.outerHTML + title);
}
