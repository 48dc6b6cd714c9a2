// Checks the Workshop's text in a worker, which runs the game's own wasm, so that typing never waits.

/* global wasm_bindgen, compiledGame */
/* exported checkStory, stopChecking */

/** Milliseconds that a check of an outdated text may go on for. A new worker costs about as much. */
const PATIENCE = 150;
/** Milliseconds without a change before the page checks a text itself, if no worker will run. */
const LONG_PAUSE = 700;

/** Follows wasm-bindgen's script. The first message is the wasm, and `null` says "ready for more". */
const CHECKER_CODE = `
onmessageerror = () => { throw new Error("The wasm did not arrive."); };
onmessage = ({ data }) => {
  if (typeof data === "string") wasm_bindgen.examineStory(data, (news) => postMessage(news));
  else wasm_bindgen.initSync({ module: data });
  postMessage(null);
};`;

const checking = {
  /** @type {Promise<string> | null} A blob's address, since a file on a disk cannot name a worker. */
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

async function checkerAddress() {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("game-script"));
  const bindings = script.src ? await (await fetch(script.src)).text() : script.text;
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
    checking.address ??= checkerAddress();
    const worker = (checking.worker = new Worker(await checking.address));
    worker.onmessage = ({ data }) => {
      if (data === null) settleChecker("idle");
      else if (checking.waiting === null) tellOfCheck(data);
    };
    worker.onerror = () => {
      const hasRun = checking.state !== "starting";
      if (hasRun && checking.waiting === null) tellOfCheck(null);
      settleChecker(hasRun ? "none" : "refused");
    };
    worker.postMessage(compiledGame);
  } catch {
    checking.address = null;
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
