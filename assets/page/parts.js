// Runs the wasm, which is split into `main` and parts that `in_part!` asks for.
// A file is named after the parts that need it: parts/arena.lab.<hash>.wasm.
// It is gzipped, and holds several modules and any styles, as packager/src/bundles.rs explains.

/* global wasm_bindgen, downloads, fetchFile, gunzip, listedFiles, once, reportCrash */
/* global likelyAddress, pageAt */
/* exported compilePart, loadParts, require */

const pageIsParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @type {Map<string, Promise<WebAssembly.Module[]>>} */
const modules = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance[]>>} */
const instances = new Map();
/** @type {Promise<GameExports> | undefined} */
let runningGame;
/** Tells of each part that can be called, by an event of its name. */
const loadedParts = new EventTarget();

/** @param {string} part */
function filesOfPart(part) {
  const isWanted = (/** @type {string} */ address) =>
    address.startsWith("parts/") && address.split(/[/.]/).includes(part);
  return [...listedFiles.keys()].filter(isWanted);
}

/**
 * Puts an area's styles in the empty rule that packager/src/styles.rs left for them.
 * @param {ArrayBuffer} bytes
 */
function addStyles(bytes) {
  const css = new TextDecoder().decode(bytes);
  const areaOf = (/** @type {string} */ text) => text.match(/--area: ?(\w+)/)?.[1];
  for (const rule of document.querySelector("style")?.sheet?.cssRules ?? []) {
    const isPlace = rule instanceof CSSSupportsRule && areaOf(rule.conditionText) === areaOf(css);
    if (isPlace) rule.insertRule(css);
  }
}

/** @param {string} address */
function compileFile(address) {
  return once(modules, address, async () => {
    try {
      const unpacked = await gunzip(await fetchFile(address)).catch(() => {
        throw new WebAssembly.CompileError(`${address} is damaged.`);
      });
      const holder = await WebAssembly.compile(unpacked);
      await pageIsParsed;
      WebAssembly.Module.customSections(holder, "style").forEach(addStyles);
      const sections = WebAssembly.Module.customSections(holder, "module");
      return await Promise.all(sections.map((bytes) => WebAssembly.compile(bytes)));
    } catch (error) {
      // The bytes may be damaged, so the next try needs new ones.
      downloads.delete(address);
      throw error;
    }
  });
}

/** @param {string} part */
async function compilePart(part) {
  return (await Promise.all(filesOfPart(part).map(compileFile))).flat();
}

/** @param {WebAssembly.Module} main */
async function runGame(main) {
  await pageIsParsed;
  try {
    return await wasm_bindgen({ module_or_path: main });
  } catch (error) {
    reportCrash(error);
    throw error;
  }
}

/**
 * Downloads whatever is missing, and starts the game if it is not running yet.
 * @param {string[]} parts
 */
async function loadParts(parts) {
  const [[main]] = await Promise.all(["main", ...parts].map(compilePart));
  const imports = { __wasm_split: await (runningGame ??= runGame(main)) };
  const instantiate = (/** @type {string} */ address) =>
    once(instances, address, async () => {
      const compiled = await compileFile(address);
      return Promise.all(compiled.map((module) => WebAssembly.instantiate(module, imports)));
    });
  await Promise.all(parts.flatMap(filesOfPart).map(instantiate));
  parts.forEach((part) => loadedParts.dispatchEvent(new Event(part)));
}

/**
 * How wasm-bindgen's script finds the imports that `in_part!` declares, one for each part:
 * `__wasm_split_load_<part>`. Each calls back once any try at its part has worked.
 */
function require() {
  /** @param {string} part */
  const loader = (part) => (/** @type {number} */ callback, /** @type {number} */ data) => {
    const answer = async () =>
      (await runningGame)?.__indirect_function_table.get(callback)(data, 1);
    loadedParts.addEventListener(part, answer, { once: true });
    // A page's parts arrive as one, or its wait would blink away and begin again for the next.
    const ofPage = pageAt(likelyAddress())?.parts;
    // If anyone is waiting for it, a `<part-loader>` tells them of the failure.
    loadParts(ofPage?.includes(part) ? ofPage : [part]).catch(() => {});
  };
  return new Proxy(
    {},
    { get: (_, name) => loader(String(name).replace("__wasm_split_load_", "")) },
  );
}
