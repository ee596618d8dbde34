// The packed file, installed in an empty folder outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { HARD } from "../web/support/fixtures.js";
import { built, startHost } from "../web/support/host.js";
import { windoku } from "../web/support/program.js";

const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
let folder;
const write = (name, text) => writeFileSync(join(folder, name), text);

function run(command, ...words) {
  try {
    return execFileSync(command, words, { cwd: folder, encoding: "utf8", timeout: 100_000 });
  } catch (error) {
    throw new Error(error.stdout, { cause: error });
  }
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "windoku-"));
  write("package.json", '{"type": "module"}');
  const [, version] = /windoku (\S+)/.exec(windoku(["--version"]));
  run("npm", "install", "--offline", "--no-audit", built(`windoku-${version}.tgz`));
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the manual's examples print what their comments say, and Node.js then ends", () => {
  const manual = readFileSync(source("docs/javascript.md"), "utf8");
  const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("");
  const promised = [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(promised.length).toBeGreaterThan(5);
  expect(run("env", "-u", "FORCE_COLOR", "node", "--input-type=module", "--eval", code)).toBe(
    promised.join(""),
  );
});

test("the types take right calls and refuse wrong ones", () => {
  cpSync(source("tests/javascript/typed.ts"), join(folder, "typed.ts"));
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  expect(run(source("node_modules/.bin/tsc"), ...flags, "typed.ts")).toBe("");
});

test("a Vite project imports it with no setting", async ({ page }) => {
  write("index.html", '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>');
  write(
    "main.js",
    `import { load } from "windoku";
    load().then(async (windoku) => (document.title = (await windoku.solve("${HARD}")).status));`,
  );
  run(source("node_modules/.bin/vite"), "build", "--base", "./", "--logLevel", "error");
  const host = await startHost(join(folder, "dist"));
  try {
    await page.goto(`${host.address}/`);
    await expect(page).toHaveTitle("unique");
  } finally {
    host.stop();
  }
});
