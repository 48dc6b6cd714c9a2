// What each page needs and looks like, for the wait before its Rust can say so.

/* exported pageAt */

/**
 * @typedef {object} WaitingPage
 * @property {RegExp} address After the `#/`. The first page that fits is meant.
 * @property {string} title
 * @property {string} picture
 * @property {string[]} parts What it needs of the wasm.
 * @property {string[]} [files] What else it needs.
 */

// prettier-ignore
/** @type {WaitingPage[]} */
const PAGES = [
  { address: /^arena.gauntlet/i, title: "The Gauntlet", picture: "cover-gauntlet", parts: ["gauntlet"],
    files: ["art/warriors.svg"] },
  { address: /^arena.lab/i, title: "The Lab", picture: "cover-arena", parts: ["lab"] },
  { address: /^arena.*seed=/i, title: "The Arena", picture: "cover-arena", parts: ["arena", "battle"] },
  { address: /^arena/i, title: "The Arena", picture: "cover-arena", parts: ["arena", "form"] },
  { address: /^forest/i, title: "The Forest of Lyrica", picture: "cover-forest", parts: ["adventure"],
    files: ["stories/forest.txt"] },
  { address: /^story.lost-property/i, title: "Lost Property", picture: "cover-lost-property", parts: ["adventure"],
    files: ["stories/lost-property.txt", "art/lost-property.svg"] },
  { address: /^story/i, title: "A story", picture: "cover-workshop", parts: ["adventure"] },
  { address: /^shared/i, title: "A shared story", picture: "cover-workshop", parts: ["shared"] },
  { address: /^workshop/i, title: "The Workshop", picture: "cover-workshop", parts: ["workshop"] },
];

/** @param {string} address */
function pageAt(address) {
  return PAGES.find((page) => page.address.test(address));
}
