// `<part-loader data-part="arena">` downloads that part. It shows how far that has got, or that it
// failed and can be tried again. With `data-address` it stands for that whole page.

/* global fetchFile, filesOfPart, gameHasFailed, loadParts, pageAt, shareArrived, showSheets */
/* global isAllSaved, WrongAnswer */

/** Milliseconds. A shorter wait is not worth a flash. */
const SHORTEST_WAIT = 200;

/** @param {unknown} error */
const isDamage = (error) => error instanceof Error && error.name === "CompileError";

/** @param {unknown} error */
function whyNotLoaded(error) {
  if (typeof WebAssembly !== "object") {
    return "Lyrica needs WebAssembly, which this browser has not got. Try another browser.";
  }
  if (isDamage(error)) {
    return (
      "Lyrica could not start: the download is damaged, or this browser is too old. " +
      "Reload, and if that does not help, update your browser."
    );
  }
  const message = "Part of Lyrica could not be downloaded. Check your connection, and try again.";
  return error instanceof WrongAnswer
    ? `${message} If that does not help, reload: there may be a new version.`
    : message;
}

class PartLoader extends HTMLElement {
  /** @type {string[]} What it is waiting for. */
  addresses = [];
  timer = 0;
  listening = new AbortController();

  connectedCallback() {
    const { signal } = (this.listening = new AbortController());
    addEventListener("lyrica:progress", () => this.showProgress(), { signal });
    addEventListener("online", () => this.tryAgain(), { signal });
    this.timer = setTimeout(() => this.showWait(), SHORTEST_WAIT);
    this.load();
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
    this.listening.abort();
  }

  get page() {
    return pageAt(this.dataset.address ?? "");
  }

  async load() {
    const parts = [this.dataset.part ?? [], this.page?.parts ?? []].flat();
    const files = this.page?.files ?? [];
    const needed = new Set([...["main", ...parts].flatMap(filesOfPart), ...files]);
    this.addresses = [...needed].filter((address) => shareArrived([address]) < 1);
    showSheets(files);
    // The game itself says so if one of these does not arrive.
    const otherFiles = Promise.allSettled(files.map(fetchFile));
    try {
      await loadParts(parts);
      await otherFiles;
    } catch (error) {
      if (!gameHasFailed) this.showFailure(error);
    }
    dispatchEvent(new Event("lyrica:settled"));
  }

  tryAgain() {
    if (!this.hasAttribute("data-failed")) return;
    delete this.dataset.quiet;
    this.showWait();
    this.load();
  }

  /** @param {string} template The id of what goes below the picture. */
  show(template) {
    const copy = (/** @type {string} */ id) =>
      /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.cloneNode(true);
    const hadFocus = this.contains(document.activeElement);
    this.replaceChildren(copy(template));
    if (this.page) {
      this.prepend(copy("wait-cover"));
      this.querySelector("use")?.setAttribute("href", `#${this.page.picture}`);
      this.querySelector("h1")?.append(this.page.title);
    }
    // Try again has gone from under the focus.
    if (hadFocus) /** @type {HTMLElement} */ (this.lastElementChild).focus();
  }

  showWait() {
    this.toggleAttribute("data-failed", false);
    this.show("wait-progress");
    this.showProgress();
  }

  showProgress() {
    this.querySelector("progress")?.setAttribute("value", String(shareArrived(this.addresses)));
  }

  /** @param {unknown} error */
  showFailure(error) {
    clearTimeout(this.timer);
    this.toggleAttribute("data-failed", true);
    this.show("wait-failure");
    this.dispatchEvent(new Event("failed", { bubbles: true }));
    this.querySelector("p")?.append(whyNotLoaded(error));
    const [again, reload] = this.querySelectorAll("button");
    // With no connection, a reload would take away the parts that do work.
    if (!(error instanceof WrongAnswer || isDamage(error))) reload.remove();
    again.onclick = () => this.tryAgain();
    reload.onclick = () => {
      if (isAllSaved()) return location.reload();
      this.querySelector("p")?.replaceChildren("Reloading would lose the play that is not saved.");
      reload.textContent = "Reload anyway";
      reload.onclick = () => location.reload();
    };
  }
}

customElements.define("part-loader", PartLoader);
