// Usage: node assemble.js PACKAGE OUTPUT
// Writes OUTPUT/site/ and OUTPUT/windoku.html: web/page/index.html with its styles, its script and the engine inside.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [library, output] = process.argv.slice(2).map((path) => resolve(path));
const here = fileURLToPath(new URL(".", import.meta.url));
const read = (/** @type {string[]} */ ...path) => readFileSync(resolve(here, ...path), "utf8");
const hashOf = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");

/**
 * @param {string[]} words
 * @param {string} [input]
 */
function bundled(words, input) {
  const flags = ["--bundle", "--minify", "--charset=utf8", "--log-level=warning"];
  return execFileSync("esbuild", [...flags, ...words], { cwd: here, input, maxBuffer: Infinity }).toString();
}

const page = read("../page/index.html");
const sheets = [...page.matchAll(/rel="stylesheet" href="(.+?)"/g)].map(([, path]) => `../page/${path}`);
const style = bundled(
  ["--loader=css"],
  [...sheets, "./site.css"].map((path) => `@import "${path}";`).join(""),
);
const script = bundled(["main.js", "--format=esm", `--alias:windoku=${join(library, "browser.js")}`]);
const licences = read(library, "licences.txt");
const icon = read("../page/icon.svg");

// In the oldest JavaScript, for a browser that cannot even read the module. That takes the paragraph away.
const lastResort = `onload = function () {
  var loading = document.getElementById("loading");
  if (loading) loading.firstChild.data = "This browser cannot run Windoku, which needs one of 2024 or later.";
};`;

const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hashOf(script)}' 'sha256-${hashOf(lastResort)}' 'wasm-unsafe-eval'`,
  `style-src 'sha256-${hashOf(style)}'`,
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * @param {string} links
 * @param {string} about For the end of the help.
 */
function pageWith(links, about) {
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon.trim())}" />${links}
<style>${style}</style>
<template id="about">${about}</template>`;
  const body = `<p id="loading">Loading Windoku…</p>
<script>${lastResort}</script>
<script type="module">${script}</script>`;
  return page
    .replace(/ *<(link|script) .*\n/g, "")
    .replace("</head>", (end) => `${head}\n${end}`)
    .replace("</body>", (end) => `${body}\n${end}`);
}

const ICON_SIDES = [192, 512];
const manifest = {
  name: "Windoku",
  start_url: ".",
  display: "standalone",
  background_color: "#f3f4f7",
  icons: ICON_SIDES.map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
};

/** @type {Record<string, string | Buffer>} */
const files = {
  "index.html": pageWith(
    `\n<link rel="manifest" href="manifest.json" />\n<link rel="apple-touch-icon" href="${manifest.icons[0].src}" />`,
    '<p><a href="licences.txt" target="_blank">Licences</a></p>',
  ),
  "licences.txt": `\uFEFF${licences}`, // few hosts say that a text is in UTF-8
  "manifest.json": JSON.stringify(manifest),
};
for (const side of ICON_SIDES)
  files[`icon-${side}.png`] = execFileSync("rsvg-convert", ["--width", `${side}`], { input: icon });
const folder = {
  version: hashOf(Object.values(files).join()),
  files: Object.keys(files).map((name) => name.replace("index.html", ".")),
};
files["service-worker.js"] = bundled(["service-worker.js", `--define:FOLDER=${JSON.stringify(folder)}`]);

const site = join(output, "site");
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
for (const [name, bytes] of Object.entries(files)) writeFileSync(join(site, name), bytes);

const escaped = licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
writeFileSync(
  join(output, "windoku.html"),
  pageWith("", `<details><summary>Licences</summary><pre class="licences">${escaped}</pre></details>`),
);
console.log(`The site: ${site}\nThe one file: ${join(output, "windoku.html")}`);
