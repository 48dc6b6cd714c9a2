// Fetches the Workshop's guide and reference, which `packager manual` has made from docs/.

/* exported fetchManual */

/**
 * src/ui/workshop/manual.rs calls this.
 * @param {string} name
 */
async function fetchManual(name) {
  // The single file carries each page in a link.
  const link = document.getElementById(`manual-file-${name}`);
  const response = await fetch(link?.getAttribute("href") ?? `manual/${name}.txt`);
  const page = await response.text();
  // A wifi's sign-in page can come in its place.
  if (!response.ok || !page.startsWith("<article>")) throw new Error(`No ${name} arrived.`);
  return page;
}
