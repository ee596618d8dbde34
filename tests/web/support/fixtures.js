import { test as base, expect } from "@playwright/test";
import { startServer } from "./program.js";

export { expect };

export const EASY = "..1..2.3.547.3.6...3.94751....814327.8...5.4..247.398.26.5...73.18.762..3..4.9.61";
export const MEDIUM = ".4....71.2......8.6.5....2..2.6....8..7.8.6..8....7.3..5....9.3.8......1.62....5.";
export const HARD = "38..........8..3..7..31..8.8....96....3..28...1........3..........9...4.17.2...3.";

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      // Any other code is a crash, or a sanitizer's finding.
      expect(await server.stop()).toBe(130);
    },
    { scope: "worker" },
  ],
});
