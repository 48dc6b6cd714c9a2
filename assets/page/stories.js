// Fetches the text of a story for the game, and the Forest's before the game has to ask.

/* global fetchFile */

/** @type {Map<string, Promise<string>>} */
const storyTexts = new Map();

/** @param {string} id */
async function downloadStory(id) {
  return (await fetchFile(`stories/${id}.txt`)).text();
}

/**
 * Downloads a story once, or again if that failed. src/ui/stories.rs calls this.
 * @param {string} id
 */
function fetchStory(id) {
  const text = storyTexts.get(id) ?? downloadStory(id);
  storyTexts.set(id, text);
  text.catch(() => storyTexts.delete(id));
  return text;
}

// Beside the game if it is wanted at once, and otherwise after it.
addEventListener(/forest/i.test(location.hash) ? "DOMContentLoaded" : "lyrica:settled", () => {
  if (!document.documentElement.hasAttribute("data-too-old")) fetchStory("forest");
});
