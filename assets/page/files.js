// Fetches the site's own files: from the server or the offline cache, or out of the single file.

/* exported fetchFile, isSingleFile */

function isSingleFile() {
  return document.querySelector("link[data-file]") !== null;
}

/**
 * @param {string} address
 * @param {string} [integrity] The hash that a file from outside the page must have.
 */
async function fetchFile(address, integrity) {
  // The single file carries each one in a link, exactly as the build wrote it.
  const carried = document.querySelector(`[data-file="${address}"]`)?.getAttribute("href");
  const response = await (carried ? fetch(carried) : fetch(address, { integrity }));
  // A wifi's sign-in page can come in its place.
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${address} did not arrive.`);
  return response;
}
