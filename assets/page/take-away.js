// The footer's two ways to keep the game: installing it, and downloading it as one file.

/* global showNotice */

addEventListener("beforeinstallprompt", (event) => {
  const button = document.getElementById("install");
  if (!button) return;
  event.preventDefault();
  button.hidden = false;
  button.onclick = () => {
    // An offer can be used once. The browser makes another if the player declines.
    button.hidden = true;
    /** @type {Event & { prompt(): void }} */ (event).prompt();
  };
});

addEventListener("appinstalled", () => document.getElementById("install")?.remove());

/**
 * The single file is not in the offline cache. Left to the browser, a click while offline would
 * fail with no word of why.
 * @param {Event} click
 */
async function downloadSingleFile(click) {
  click.preventDefault();
  try {
    const response = await fetch("lyrica.html", { cache: "no-cache" });
    if (!response.ok) throw new Error(response.statusText);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = "lyrica.html";
    link.click();
  } catch {
    showNotice("alert", "The file could not be downloaded. Try again when you are online.", {
      Close: null,
    });
  }
}

addEventListener("DOMContentLoaded", () => {
  document.getElementById("download")?.addEventListener("click", downloadSingleFile);
});
