// Once the first page is up, downloads everything else, with what matters most first.

/* global fetchFile, filesOfPart, isOneFile, listedFiles, showAllSheets, startOfflineSupport */
/* global whenDownloadsEnd */

async function fetchTheRest() {
  const forest = [...filesOfPart("adventure"), "stories/forest.txt"];
  const arena = ["arena", "form", "battle"].flatMap(filesOfPart);
  const [first, second] = /arena/i.test(location.hash) ? [arena, forest] : [forest, arena];
  // Export is the only way to keep play that cannot be saved.
  for (const batch of [first, filesOfPart("saves"), second, [...listedFiles.keys()]]) {
    // Each batch lets a part that someone has asked for meanwhile go first.
    await whenDownloadsEnd();
    await Promise.allSettled(batch.map(fetchFile));
  }
}

async function onSettled() {
  // The second frame comes after the page has been painted. A hidden tab has no frames.
  for (let frames = 0; frames < 2 && !document.hidden; frames++) {
    await new Promise(requestAnimationFrame);
  }
  document.getElementById("site-footer")?.removeAttribute("hidden");
  showAllSheets();
  // Also after a failed start, which a new release may be the cure for.
  startOfflineSupport(isOneFile() ? Promise.resolve() : fetchTheRest());
}

addEventListener("lyrica:settled", onSettled, { once: true });
