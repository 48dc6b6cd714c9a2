// Starts Firefox and WebKit through WebDriver. Playwright can drive only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram } from "./browsers.js";

/** @param {string} binary */
function startFirefox(binary) {
  const options = new firefox.Options()
    .setBinary(binary)
    .addArguments("--headless")
    // Only the service worker may answer once the server is stopped.
    .setPreference("browser.cache.disk.enable", false)
    .setPreference("browser.cache.memory.enable", false);
  const service = new firefox.ServiceBuilder(findProgram("geckodriver")).build();
  return firefox.Driver.createSession(options, service);
}

/** WebKit has no headless mode, so it gets a display of its own. @param {string} binary */
async function startWebKit(binary) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1100x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const home = mkdtempSync(path.join(tmpdir(), "lyrica-webkit-"));
  const service = new remote.DriverService.Builder("WebKitWebDriver")
    .setHostname("127.0.0.1")
    .setEnvironment({ PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(display)}` })
    .build();
  const cleanUp = async () => {
    await service.kill();
    screen.kill();
    await once(screen, "exit");
    rmSync(home, { recursive: true, force: true });
  };
  const client = service.start().then((url) => new http.HttpClient(url));
  const wanted = new Capabilities({
    "webkitgtk:browserOptions": { binary, args: ["--automation"] },
  });
  return WebDriver.createSession(new http.Executor(client), wanted, cleanUp);
}

const STARTERS = { firefox: startFirefox, "firefox-115": startFirefox, webkit: startWebKit };

export const ENGINES = Object.keys(STARTERS);

/**
 * @param {keyof typeof STARTERS} engine
 * @returns {Promise<WebDriver>} Its `quit()` stops all that was started.
 */
export const startEngine = async (engine) => STARTERS[engine](findProgram(engine));
