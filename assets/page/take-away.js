// The footer's two ways to keep the game: installing it, and downloading it as one file.

/* global makeSingleFile, showNotice */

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
 * Left to the browser, the link would save whatever came, even a wifi's sign-in page.
 * @param {Event} click
 */
async function downloadSingleFile(click) {
  click.preventDefault();
  try {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([await makeSingleFile()], { type: "text/html" }));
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
