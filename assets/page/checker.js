// Checks the Workshop's text in a worker, which runs the game's own wasm, so that typing never waits.

/* global wasm_bindgen, compilePart */
/* exported checkStory, stopChecking */

/** Milliseconds that a check of an outdated text may go on for. A new worker costs about as much. */
const PATIENCE = 150;
/** Milliseconds without a change before the page checks a text itself, if no worker will run. */
const LONG_PAUSE = 700;

/**
 * Follows wasm-bindgen's script. The first message is all the wasm that it needs, so `require` has
 * nothing to wait for. `null` says "ready for more".
 */
const CHECKER_CODE = `
let game;
function require() {
  return new Proxy({}, { get: () => (callback, data) => game.__indirect_function_table.get(callback)(data, 1) });
}
onmessageerror = () => { throw new Error("The wasm did not arrive."); };
onmessage = ({ data }) => {
  if (typeof data === "string") {
    wasm_bindgen.examineStory(data, (news) => postMessage(news)).then(() => postMessage(null));
    return;
  }
  const [main, ...parts] = data;
  game = wasm_bindgen.initSync({ module: main });
  for (const part of parts) new WebAssembly.Instance(part, { __wasm_split: game });
  postMessage(null);
};`;

const checking = {
  /** @type {string | null} A blob's address, since a file on a disk cannot name a worker. */
  address: null,
  /** @type {Worker | null} */
  worker: null,
  /** @type {"none" | "starting" | "idle" | "busy" | "refused"} */
  state: "none",
  /** @type {string | null} The latest text, until its check begins. */
  waiting: null,
  timer: 0,
};

/** @param {string | null} news `null` if the check broke down. */
function tellOfCheck(news) {
  dispatchEvent(new CustomEvent("lyrica:checked", { detail: news }));
}

function checkerAddress() {
  const bindings = document.getElementById("game-script")?.textContent ?? "";
  return URL.createObjectURL(new Blob([bindings, CHECKER_CODE], { type: "text/javascript" }));
}

/** @param {"none" | "idle" | "refused"} state */
function settleChecker(state) {
  if (state !== "idle" && checking.worker) {
    checking.worker.onmessage = checking.worker.onerror = null;
    checking.worker.terminate();
    checking.worker = null;
  }
  checking.state = state;
  clearTimeout(checking.timer);
  if (checking.waiting !== null) checkStory(checking.waiting);
}

async function startChecker() {
  checking.state = "starting";
  try {
    const wasm = [...(await compilePart("main")), ...(await compilePart("workshop"))];
    const worker = (checking.worker = new Worker((checking.address ??= checkerAddress())));
    worker.onmessage = ({ data }) => {
      if (data === null) settleChecker("idle");
      else if (checking.waiting === null) tellOfCheck(data);
    };
    worker.onerror = () => {
      const hasRun = checking.state !== "starting";
      if (hasRun && checking.waiting === null) tellOfCheck(null);
      settleChecker(hasRun ? "none" : "refused");
    };
    worker.postMessage(wasm);
  } catch {
    settleChecker("refused");
  }
}

/**
 * Checks `text`, and tells nothing more of any earlier one. src/ui/workshop/check.rs calls this.
 * @param {string} text
 */
function checkStory(text) {
  const isFirstToWait = checking.waiting === null;
  checking.waiting = text;
  if (checking.state === "none") {
    startChecker();
  } else if (checking.state === "idle") {
    checking.state = "busy";
    checking.waiting = null;
    checking.worker?.postMessage(text);
  } else if (checking.state === "busy" && isFirstToWait) {
    checking.timer = setTimeout(() => settleChecker("none"), PATIENCE);
  } else if (checking.state === "refused") {
    clearTimeout(checking.timer);
    checking.timer = setTimeout(() => wasm_bindgen.examineStory(text, tellOfCheck), LONG_PAUSE);
  }
}

/** Gives the worker's memory back when the Workshop is left. */
function stopChecking() {
  checking.waiting = null;
  if (checking.state !== "starting") settleChecker("none");
}
