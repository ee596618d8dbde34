// Usage: node --expose-gc webassembly.js [size|start|memory|speed]...
// The rows of the benchmark's table for the site and the JavaScript package.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { load } from "../../build-wasm/package/node.js";
import config from "../web/playwright.config.js";
import { startHost } from "../web/support/host.js";
import { samples, windoku as program } from "../web/support/program.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const CALLS = 100_000;

const row = (work, result) => console.log(`| ${work} | ${result} |`);
const puzzlesIn = (name) => samples(name).map(([puzzle]) => puzzle);
const repeated = (name, times) => `${puzzlesIn(name).join("\n")}\n`.repeat(times);
const host = await startHost();
const windoku = await load();

function size() {
  const bytes = [...host.files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  row("the site, every file gzipped", `${Math.round(bytes / 1000)} kB`);
}

async function start() {
  const browser = await chromium.launch(
    config.projects.find(({ name }) => name === "site").use.launchOptions,
  );
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector(".clue")) window.shownAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(`${host.address}/`);
    times.push(await (await page.waitForFunction(() => window.shownAt)).jsonValue());
    await page.close();
  }
  await browser.close();
  const [least, most] = [Math.min(...times), Math.max(...times)].map(Math.round);
  row("first visit, until the first puzzle is on the board", `${least} to ${most} ms`);
}

/** Of this process with its threads, and of the children that have ended. */
function cpuSeconds() {
  const ticks = readFileSync("/proc/self/stat", "utf8").split(" ").slice(13, 17);
  return ticks.reduce((sum, count) => sum + count / 100, 0);
}

async function timed(work) {
  const begun = cpuSeconds();
  const text = await work();
  return { text, seconds: cpuSeconds() - begun };
}

async function compare(work, command, input, flags) {
  const options = { ...flags, format: "line" };
  const words = [
    command,
    "-j",
    "1",
    ...Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, `${value}`]),
  ];
  let [native, ours] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const expected = await timed(() => program(words, input));
    const got = await timed(() => windoku[command](...(input ? [[input]] : []), options));
    if (got.text !== expected.text) throw new Error(`${work}: the answers differ`);
    [native, ours] = [Math.min(native, expected.seconds), Math.min(ours, got.seconds)];
  }
  row(work, `${ours.toFixed(2)} s of CPU, ${(ours / native).toFixed(2)} times the program's time`);
}

async function speed() {
  await compare("solve minimal.txt, sat", "solve", puzzlesIn("minimal.txt").join("\n"), {});
  await compare("solve eleven.txt five times, sat", "solve", repeated("eleven.txt", 5), {});
  for (const [name, times] of Object.entries({ "minimal.txt": 10, "hard.txt": 50, "eleven.txt": 125 })) {
    await compare(`solve ${name} ${times} times, hybrid`, "solve", repeated(name, times), {
      engine: "hybrid",
    });
  }
  await compare("read and write minimal.txt 10 times", "convert", repeated("minimal.txt", 10), {});
  const many = { seed: 1, count: 10_000, engine: "hybrid" };
  const classic = program([
    "generate",
    "-q",
    "--rules=classic",
    "--engine=hybrid",
    "--seed=1",
    "--count=5000",
  ]);
  await compare("solve 5,000 classic puzzles 20 times, hybrid", "solve", classic.repeat(20), {
    engine: "hybrid",
    rules: "classic",
  });
  await compare("generate 10,000 minimal puzzles, hybrid", "generate", "", many);
  await compare("generate 200 hard puzzles, sat", "generate", "", {
    seed: 1,
    count: 200,
    difficulty: "hard",
  });
  await compare("generate 3 of 11 clues, hybrid", "generate", "", {
    seed: 1,
    count: 3,
    clues: 11,
    engine: "hybrid",
  });
}

async function memory() {
  const puzzles = puzzlesIn("minimal.txt");
  const megabytes = [];
  const { seconds } = await timed(async () => {
    for (let call = 1; call <= CALLS; call++) {
      const engine = call % 10 === 0 ? "sat" : "hybrid";
      const { status } = await windoku.solve(puzzles[call % puzzles.length], { engine });
      if (status !== "unique") throw new Error(`call ${call} gave ${status}`);
      if (call % (CALLS / 5) !== 0) continue;
      globalThis.gc();
      megabytes.push(Math.round(process.memoryUsage.rss() / 2 ** 20));
    }
  });
  row(
    `${CALLS} calls of solve, one in ten on sat`,
    `${Math.round((seconds / CALLS) * 1e6)} µs of CPU a call`,
  );
  row("memory after each fifth of them", `${megabytes.join(", ")} MB`);
}

// Memory comes before the large inputs, since WebAssembly gives none back.
const parts = { size, start, memory, speed };
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
    await parts[name]();
} finally {
  host.stop();
}
