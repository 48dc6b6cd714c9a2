// Registers the service worker, says whether the game will work offline, and offers updates.

/* global isOneFile, showNotice, setText */
/* exported startOfflineSupport */

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const NOT_SAVED_OFFLINE = "Not saved for offline play yet. Lyrica will try again later.";

let updateAccepted = false;

/** @param {string} text */
function setOfflineStatus(text) {
  setText("offline-status", text);
}

/** The game cancels this event if it holds play that a reload would lose. */
function isAllSaved() {
  return dispatchEvent(new Event("lyrica:leaving", { cancelable: true }));
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const update = () => {
    updateAccepted = true;
    // Nothing is waiting if another tab has already taken the update.
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  };
  const updateIfAllIsSaved = () => {
    if (isAllSaved()) return update();
    const warning = "Updating would lose the play that is not saved. Export it first.";
    showNotice("status", warning, { Later: null, "Update anyway": update });
  };
  showNotice("status", "A new version of Lyrica is ready.", {
    Update: updateIfAllIsSaved,
    Later: null,
  });
}

async function offerWaitingUpdate() {
  const registration = await navigator.serviceWorker.ready;
  if (registration.waiting) offerUpdate(registration);
}

/**
 * Follows a release as it downloads.
 * @param {ServiceWorkerRegistration} registration
 */
function followInstall(registration) {
  const worker = registration.installing;
  if (!worker) return;
  const isUpdate = registration.active !== null;
  worker.onstatechange = () => {
    if (isUpdate && worker.state === "installed") offerUpdate(registration);
    if (worker.state === "activated") worker.postMessage("check-cache");
    if (worker.state === "redundant" && !registration.active) setOfflineStatus(NOT_SAVED_OFFLINE);
  };
}

/** Installs the worker, or has it repair its cache and looks for a new release. */
async function keepOfflineCopy() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    setOfflineStatus(NOT_SAVED_OFFLINE);
    return;
  }
  registration.onupdatefound = () => followInstall(registration);
  followInstall(registration);
  if (!registration.active) return;
  registration.active.postMessage("check-cache");
  // This fails whenever the player is offline, which is not worth a message.
  registration.update().catch(() => {});
}

/** Some private modes hide service workers, and a sandbox throws at the mere mention of them. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {Promise<void>} pageHasItsFiles Sooner, the worker would download the same files again. */
async function startOfflineSupport(pageHasItsFiles) {
  if (isOneFile()) {
    setOfflineStatus("This file is the whole game. It plays offline.");
    return;
  }
  const workers = serviceWorkers();
  if (!workers) {
    setOfflineStatus("Offline play is not available here. Download the game instead.");
    return;
  }
  setOfflineStatus("Saving for offline play…");
  workers.onmessage = ({ data }) => {
    if (data === "cache-whole") setOfflineStatus("Ready to play offline.");
    if (data === "cache-incomplete") setOfflineStatus(NOT_SAVED_OFFLINE);
    if (data === "not-cached") setOfflineStatus("Development server: nothing is kept offline.");
    if (data === "update-failed") {
      updateAccepted = false;
      showNotice("status", "The update has to wait until you are online.", { Close: null });
      addEventListener("online", offerWaitingUpdate, { once: true });
    }
  };
  workers.oncontrollerchange = () => {
    if (updateAccepted) location.reload();
  };

  await pageHasItsFiles;
  // An installed game may stay open for weeks without a page load.
  setInterval(keepOfflineCopy, UPDATE_CHECK_MS);
  addEventListener("online", keepOfflineCopy);
  document.addEventListener("visibilitychange", () => document.hidden || keepOfflineCopy());

  await keepOfflineCopy();
  await offerWaitingUpdate();
}
