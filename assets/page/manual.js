// Fetches the Workshop's guide and reference, which `packager manual` has made from docs/.

/* global fetchFile */
/* exported fetchManual */

/**
 * src/ui/workshop/manual.rs calls this.
 * @param {string} name
 */
async function fetchManual(name) {
  const page = await (await fetchFile(`manual/${name}.txt`)).text();
  if (!page.startsWith("<article>")) throw new Error(`No ${name} arrived.`);
  return page;
}
