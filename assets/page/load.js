// Starts the game, and says what happened and what to do when it cannot run.

/* global wasm_bindgen, showNotice, setText */

const pageIsParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

let gameHasFailed = false;

/** @type {WebAssembly.Module} The game, once it has been compiled. checker.js runs it too. */
let compiledGame;

/**
 * Reports the first failure. Later ones only follow from it.
 * @param {string} message
 */
function reportFailure(message) {
  if (gameHasFailed) return;
  gameHasFailed = true;
  setText("loading-status", "");
  // An open dialog would keep the notice out of reach.
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  showNotice("alert", message, { Reload: () => location.reload() });
}

/** @param {unknown} cause */
function reportCrash(cause) {
  reportFailure(
    `Lyrica has stopped because of a fault in the game (${cause}). ` +
      "Reload to carry on from your last save.",
  );
}

/** Compiles the wasm as it arrives. Throws unless all of the game does. */
async function downloadGame() {
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("game-wasm"));
  const response = await fetch(link.href);
  if (!response.ok) throw new Error("The wasm is missing.");
  // Streaming needs this type, which not every static server sends.
  const headers = { "Content-Type": "application/wasm" };
  const wasm = await WebAssembly.compileStreaming(new Response(response.body, { headers }));
  await pageIsParsed;
  if (typeof wasm_bindgen !== "function") throw new Error("The script is missing.");
  return wasm;
}

async function startGame() {
  if (typeof WebAssembly !== "object") {
    await pageIsParsed;
    reportFailure("Lyrica needs WebAssembly, which this browser has not got. Try another browser.");
    return;
  }
  try {
    compiledGame = await downloadGame();
  } catch (error) {
    await pageIsParsed;
    reportFailure(
      error instanceof WebAssembly.CompileError
        ? "Lyrica could not start: the download is damaged, or this browser is too old. " +
            "Reload, and if that does not help, update your browser."
        : "Lyrica could not be downloaded. Check your connection, then reload.",
    );
    return;
  }
  try {
    await wasm_bindgen({ module_or_path: compiledGame });
  } catch (error) {
    reportCrash(error);
    return;
  }
  document.getElementById("site-footer")?.removeAttribute("hidden");
}

addEventListener("lyrica:panic", (event) => reportCrash(/** @type {CustomEvent} */ (event).detail));
if (!document.documentElement.hasAttribute("data-too-old")) {
  startGame().then(() => dispatchEvent(new Event("lyrica:settled")));
}
