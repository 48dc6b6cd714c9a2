// Finds the browsers: a setting first, then PATH, then the copy that scripts/test downloads.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const FINDER = fileURLToPath(new URL("../../../scripts/lib/browsers.sh", import.meta.url));

/** @param {"chromium" | "firefox"} name */
export function browserPath(name) {
  const found = spawnSync("bash", ["-c", `. "$0" && find_${name}`, FINDER], { encoding: "utf8" });
  if (found.status !== 0) throw new Error(`No ${name} was found. scripts/test installs it.`);
  return found.stdout.trim();
}

export function chromiumOptions() {
  return { executablePath: browserPath("chromium"), args: ["--disable-quic"] };
}
