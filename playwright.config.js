import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/e2e/support/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { actionTimeout: 20_000, launchOptions: chromiumOptions(), screenshot: "only-on-failure" },
});
