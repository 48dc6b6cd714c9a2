// Checks the Workshop's text in a worker, which runs the game's own wasm, so that typing never waits.
// It is handed the compiled wasm, so nothing is downloaded twice and it works from a file.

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

/** @type {string | undefined} A blob's address, since a file on a disk cannot name a worker. */
let checkerAddress;

/** Checks one text at a time, and tells what it finds by an event on the window. */
class Checker {
  /** @type {Worker | null} */
  worker = null;
  /** @type {"none" | "starting" | "idle" | "busy" | "refused"} */
  state = "none";
  /** @type {string | null} The latest text, until its check begins. */
  waiting = null;
  timer = 0;

  /** @param {string} event */
  constructor(event) {
    /** @param {string | null} news `null` if the check broke down. */
    this.tell = (news) => dispatchEvent(new CustomEvent(event, { detail: news }));
  }

  /** @param {"none" | "idle" | "refused"} state */
  settle(state) {
    if (state !== "idle" && this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
      this.worker = null;
    }
    this.state = state;
    clearTimeout(this.timer);
    if (this.waiting !== null) this.check(this.waiting);
  }

  async start() {
    this.state = "starting";
    try {
      const wasm = [...(await compilePart("main")), ...(await compilePart("workshop"))];
      const code = [document.getElementById("game-script")?.textContent ?? "", CHECKER_CODE];
      checkerAddress ??= URL.createObjectURL(new Blob(code, { type: "text/javascript" }));
      const worker = (this.worker = new Worker(checkerAddress));
      worker.onmessage = ({ data }) => {
        if (data === null) this.settle("idle");
        else if (this.waiting === null) this.tell(data);
      };
      worker.onerror = () => {
        const hasRun = this.state !== "starting";
        if (hasRun && this.waiting === null) this.tell(null);
        this.settle(hasRun ? "none" : "refused");
      };
      worker.postMessage(wasm);
    } catch {
      this.settle("refused");
    }
  }

  /** @param {string} text */
  check(text) {
    const isFirstToWait = this.waiting === null;
    this.waiting = text;
    if (this.state === "none") {
      this.start();
    } else if (this.state === "idle") {
      this.state = "busy";
      this.waiting = null;
      this.worker?.postMessage(text);
    } else if (this.state === "busy" && isFirstToWait) {
      this.timer = setTimeout(() => this.settle("none"), PATIENCE);
    } else if (this.state === "refused") {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => wasm_bindgen.examineStory(text, this.tell), LONG_PAUSE);
    }
  }
}

/** @type {Map<string, Checker>} The editor and My stories have one each. */
const checkers = new Map();

/**
 * Checks `text`, and tells nothing more by `event` of any earlier one. src/ui/workshop/check.rs calls this.
 * @param {string} event
 * @param {string} text
 */
function checkStory(event, text) {
  if (!checkers.has(event)) checkers.set(event, new Checker(event));
  checkers.get(event)?.check(text);
}

/**
 * Gives the worker's memory back.
 * @param {string} event
 */
function stopChecking(event) {
  const checker = checkers.get(event);
  if (!checker) return;
  checker.waiting = null;
  if (checker.state !== "starting") checker.settle("none");
}
