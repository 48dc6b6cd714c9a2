// The styles in the built page and its parts, as questions for a browser's `CSS.supports`.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { DIST } from "./server.js";

/** Parsed here, because a browser's own parser drops what it does not know. */
export function shippedCss() {
  const page = readFileSync(path.join(DIST, "index.html"), "utf8");
  const sheets = [...page.matchAll(/<style[^>]*>(.*?)<\/style>/gs)];
  const inParts = readdirSync(path.join(DIST, "parts")).flatMap((file) => {
    const holder = new WebAssembly.Module(gunzipSync(readFileSync(path.join(DIST, "parts", file))));
    return WebAssembly.Module.customSections(holder, "style").map((css) => Buffer.from(css));
  });
  return postcss.parse([...sheets.map(([, css]) => css), ...inParts].join(""));
}

/**
 * A browser says yes to any value that has a `var()`, so this puts in what the variables hold.
 * One that only the game sets stays as it is.
 * @param {string} value
 * @param {Map<string, string>} variables
 */
function substitute(value, variables) {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== "function" || node.value !== "var") return undefined;
    const [name, comma, ...fallback] = node.nodes;
    const held = variables.get(name.value) ?? "initial";
    if (held !== "initial") return ` ${substitute(held, variables)} `;
    return comma && ` ${substitute(parseValue.stringify(fallback), variables)} `;
  });
}

/**
 * Each entry lists ways to say one thing, such as a property with and without its prefix.
 * A browser must support at least one of them.
 * @returns {string[][]}
 */
export function supportConditions() {
  const sheet = shippedCss();
  const variables = new Map();
  sheet.walkDecls(/^--/, ({ prop, value }) => {
    if (!variables.has(prop)) variables.set(prop, value);
  });
  const conditions = [];
  sheet.walkRules((rule) => {
    if (!/keyframes$/.test(rule.parent.name)) {
      conditions.push(...rule.selectors.map((selector) => [`selector(${selector})`]));
    }
    const ways = new Map();
    rule.walkDecls(/^(?!--)/, ({ prop, value }) => {
      const standard = prop.replace(/^-\w+-/, "");
      const condition = `(${prop}: ${substitute(value, variables)})`;
      ways.set(standard, [...(ways.get(standard) ?? []), condition]);
    });
    conditions.push(...ways.values());
  });
  return conditions;
}
