// Usage: node pack.js COMPILED OUTPUT
// Lays the package out in COMPILED/package, from the engine and licences there, and packs it into OUTPUT.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { declarationsOf } from "./declarations.js";

const [compiled, output] = process.argv.slice(2).map((path) => resolve(path));
const folder = join(compiled, "package");
const source = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const write = (/** @type {string} */ name, /** @type {string} */ text) =>
  writeFileSync(join(folder, name), text);

rmSync(folder, { recursive: true, force: true });
cpSync(source("src"), folder, { recursive: true });
cpSync(source("../../LICENSE"), join(folder, "LICENSE"));
cpSync(source("../../docs/javascript.md"), join(folder, "README.md"));
cpSync(join(compiled, "licences.txt"), join(folder, "licences.txt"));

// Emscripten's own form of an ES module would look for the .wasm file beside it.
write("loader.js", `${readFileSync(join(compiled, "engine.js"), "utf8")}\nexport default Module;`);
const workerScript = execFileSync("esbuild", ["--bundle", "--minify", "--log-level=error", "worker.js"], {
  cwd: folder,
  encoding: "utf8",
});
for (const name of ["built.d.ts", "loader.d.ts", "loader.js", "worker.js"]) rmSync(join(folder, name));
// It is 6% smaller than zlib makes it.
const wasm = execFileSync("libdeflate-gzip", ["-12", "-c", join(compiled, "engine.wasm")], {
  encoding: "base64",
  maxBuffer: Infinity,
});
write(
  "built.js",
  `export const wasm = "${wasm}";\nexport const workerScript = ${JSON.stringify(workerScript)};\n`,
);

const version = /project\(windoku VERSION (\S+)/.exec(
  readFileSync(source("../../CMakeLists.txt"), "utf8"),
)?.[1];
const { name, ...manifest } = JSON.parse(readFileSync(source("package.json"), "utf8"));
write("package.json", `${JSON.stringify({ name, version, ...manifest }, null, 2)}\n`);

const { load } = await import(pathToFileURL(join(folder, "node.js")).href);
write("windoku.d.ts", declarationsOf((await load()).catalogue));

execFileSync("npm", ["pack", "--silent", "--pack-destination", output], { cwd: folder });
console.log(`The npm package: ${join(output, `${name}-${version}.tgz`)}`);
