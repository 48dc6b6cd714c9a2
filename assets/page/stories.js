// Fetches the text of a story for the game, and the Forest's before the game has to ask.

/** @type {Map<string, Promise<string>>} */
const storyTexts = new Map();

/** @param {string} id */
async function downloadStory(id) {
  // The single file carries each story in a link.
  const link = document.getElementById(`story-file-${id}`);
  const response = await fetch(link?.getAttribute("href") ?? `stories/${id}.txt`);
  // A wifi's sign-in page can come in its place.
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`The story ${id} did not arrive.`);
  return response.text();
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
