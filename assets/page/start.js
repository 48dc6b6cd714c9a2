// Shows the home page, or the wait for another, until the game runs and takes the page over.

/* global compilePart, fetchFile, pageAt, pageIsParsed, runningGame */

/** A guess, which gives the download a head start. src/ui/route.rs has the last word. */
function likelyAddress() {
  const isGameFile = document.querySelector("meta[name=lyrica-story]") !== null;
  return isGameFile ? "shared" : location.hash.replace(/^[#/]+/, "");
}

function markPage() {
  document.documentElement.dataset.page = pageAt(likelyAddress()) ? "waiting" : "home";
}

function showWait() {
  markPage();
  document.getElementById("first-wait")?.remove();
  const loader = Object.assign(document.createElement("part-loader"), { id: "first-wait" });
  loader.tabIndex = -1;
  if (pageAt(likelyAddress())) {
    loader.dataset.address = likelyAddress();
    document.getElementById("page")?.append(loader);
  } else {
    // The home page can be used meanwhile, so only a failure is shown.
    loader.dataset.quiet = "";
    document.getElementById("passing-notices")?.append(loader);
  }
}

async function start() {
  markPage();
  const page = pageAt(likelyAddress());
  // The home page needs no wasm, so there nothing competes with its own bytes.
  if (page) {
    const parts = ["main", ...page.parts].map(compilePart);
    Promise.allSettled([...parts, ...(page.files ?? []).map(fetchFile)]);
  }
  await pageIsParsed;
  showWait();
  addEventListener("hashchange", () => {
    if (runningGame) return;
    showWait();
    scrollTo(0, 0);
    // src/ui/mod.rs hands the focus on to the page's heading.
    document.getElementById("first-wait")?.focus({ preventScroll: true });
  });
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
