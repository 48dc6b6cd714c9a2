// Says what happened, and what to do, when the wasm has stopped.

/* global showNotice */

let gameHasFailed = false;

/**
 * Reports the first failure. Later ones only follow from it.
 * @param {unknown} cause
 */
function reportCrash(cause) {
  if (gameHasFailed) return;
  gameHasFailed = true;
  // An open dialog would keep the notice out of reach.
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.querySelectorAll("part-loader").forEach((loader) => loader.remove());
  showNotice(
    "alert",
    `Lyrica has stopped because of a fault in the game (${cause}). ` +
      "Reload to carry on from your last save.",
    { Reload: () => location.reload() },
  );
}

addEventListener("lyrica:panic", (event) => reportCrash(/** @type {CustomEvent} */ (event).detail));
