// Finds the browsers and their drivers: a setting first, then .tools/, then PATH.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { PROJECT } from "./server.js";

const TOOLS = path.join(PROJECT, ".tools");

/** @param {string} name */
const onPath = (name) => process.env.PATH.split(path.delimiter).map((it) => path.join(it, name));

/** Ubuntu has stubs that do not run. @param {string | undefined} program */
const runs = (program) => Boolean(program) && spawnSync(program, ["--version"]).status === 0;

const FINDERS = {
  chromium: () =>
    [
      process.env.LYRICA_CHROMIUM,
      ...["google-chrome", "chromium", "chromium-browser"].flatMap(onPath),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ].find(runs),
  firefox: () =>
    [
      process.env.LYRICA_FIREFOX,
      ...["firefox-esr", "firefox"].flatMap(onPath),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
    ].find(runs),
  "firefox-115": () => [path.join(TOOLS, "firefox-115/bin/FirefoxApp/firefox")].find(runs),
  geckodriver: () => [path.join(TOOLS, "bin/geckodriver"), ...onPath("geckodriver")].find(runs),
  // Of no use without its driver and a display.
  webkit: () =>
    ["WebKitWebDriver", "Xvfb"].every((helper) => onPath(helper).some(existsSync))
      ? readdirSync("/usr/lib")
          .map((system) => `/usr/lib/${system}/webkit2gtk-4.1/MiniBrowser`)
          .find(existsSync)
      : undefined,
};

/**
 * @param {keyof typeof FINDERS} name
 * @returns {string | undefined} Its path.
 */
export const findProgram = (name) => FINDERS[name]();

export function chromiumOptions() {
  const executablePath = findProgram("chromium");
  if (!executablePath) throw new Error("No Chromium was found. scripts/test installs it.");
  return { executablePath, args: ["--disable-quic"] };
}
