import { execFileSync } from "node:child_process";

const chromium = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

const browser = {
  actionTimeout: 20_000,
  viewport: { width: 1280, height: 800 },
  launchOptions: { executablePath: chromium(), args: ["--disable-gpu", "--disable-quic"] },
};

export default {
  outputDir: "../../build/tests/web/results",
  reporter: "list",
  workers: 1,
  // Generous, since the tests share the machine: nothing here measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "api", testDir: "api" },
    { name: "page", testDir: "page", use: browser },
    // These three need scripts/site. The first leaves out the tests that are about `serve` or the program alone.
    {
      name: "page-on-site",
      testDir: "page",
      grepInvert: /@program/,
      use: { ...browser, isSite: true, serviceWorkers: "block" },
    },
    { name: "site", testDir: "site", use: { ...browser, isSite: true } },
    { name: "javascript", testDir: "../javascript", use: browser },
  ],
};
