// What the footer offers: installing the game, downloading it as one file, and its licences.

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
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
function saveFile(name, type, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
}

async function downloadSingleFile() {
  try {
    saveFile("lyrica.html", "text/html", await makeSingleFile());
  } catch {
    showNotice("alert", "The file could not be downloaded. Try again when you are online.", {
      Close: null,
    });
  }
}

addEventListener("click", (click) => {
  const address = /** @type {Element} */ (click.target).closest("a")?.getAttribute("href");
  // A copy that is one file has them inside it.
  const notices = document.getElementById("licence-notices");
  if (address === "lyrica.html") {
    // Left to the browser, the link would save whatever came, even a wifi's sign-in page.
    click.preventDefault();
    downloadSingleFile();
  } else if (address === "licences.txt" && notices) {
    click.preventDefault();
    saveFile(address, "text/plain;charset=utf-8", notices.textContent ?? "");
  }
});
