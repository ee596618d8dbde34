import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { startServer } from "./program.js";

export { expect };

export const EASY = "..1..2.3.547.3.6...3.94751....814327.8...5.4..247.398.26.5...73.18.762..3..4.9.61";
export const MEDIUM = ".4....71.2......8.6.5....2..2.6....8..7.8.6..8....7.3..5....9.3.8......1.62....5.";
export const HARD = "38..........8..3..7..31..8.8....96....3..28...1........3..........9...4.17.2...3.";

export const test = base.extend({
  /** Whether the page comes from the static site, and not from `windoku serve`. */
  isSite: [false, { option: true, scope: "worker" }],
  server: [
    async ({ isSite }, use) => {
      const server = await (isSite ? startHost() : startServer());
      await use(server);
      const code = await server.stop();
      // Any other code is a crash, or a sanitizer's finding.
      if (!isSite) expect(code).toBe(130);
    },
    { scope: "worker" },
  ],
});
