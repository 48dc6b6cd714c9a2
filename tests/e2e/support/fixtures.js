// The `test` that every spec imports. Each test gets a server of its own with the build under a
// sub-path, so `page.goto("#/arena")` opens the game. A console error, an uncaught exception or a
// request to another origin fails the test.

import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  basePath: ["/games/lyrica/", { option: true }],

  site: async ({ basePath }, use) => {
    const site = await serve({ base: basePath });
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  // `problems.allow(/pattern/)` excuses an error that the test causes on purpose, and
  // `problems.watch(context)` covers a browser context that the test makes itself.
  problems: async ({ site }, use) => {
    const found = [];
    const allowed = [];
    await use({
      allow: (pattern) => allowed.push(pattern),
      watch(context) {
        context.on("weberror", (error) => found.push(`Uncaught: ${error.error().message}`));
        context.on("console", (message) => {
          if (message.type() === "error") found.push(`${message.text()} ${message.location().url}`);
        });
        context.on("request", (request) => {
          const { protocol, origin, href } = new URL(request.url());
          if (protocol.startsWith("http") && origin !== new URL(site.url).origin) {
            found.push(`Request to another origin: ${href}`);
          }
        });
      },
    });
    const unexpected = found.filter((problem) => !allowed.some((excuse) => excuse.test(problem)));
    expect(unexpected, "errors in the browser").toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    problems.watch(context);
    await use(context);
  },
});
