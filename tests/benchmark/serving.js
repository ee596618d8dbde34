// Usage: node serving.js. The rows of the benchmark's table for `windoku serve`, on a server of its own.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { recordsOf, samples, startServer } from "../web/support/program.js";

const REQUESTS = Number(process.env.REQUESTS ?? 10_000);
const CLIENTS = 16;
const PUZZLES = 100;
const LONGEST_SECONDS = 300;

const row = (work, result) => console.log(`| ${work} | ${result} |`);
const server = await startServer();
const agent = new Agent({ keepAlive: true });
const signal = AbortSignal.timeout(LONGEST_SECONDS * 1000);

function post(command, question) {
  const target = { host: "127.0.0.1", port: server.port, method: "POST", path: `/api/${command}`, agent };
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    request(target, (response) => resolve(text(response)))
      .on("error", reject)
      .end(JSON.stringify(question));
  });
}

function megabytes(key) {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  return Math.round(new RegExp(`${key}:\\s*(\\d+)`).exec(status)[1] / 1024);
}

function bytesIn(path) {
  if (!statSync(path).isDirectory()) return statSync(path).size;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(`${path}/${name}`), 0);
}

/** The requests of one kind, each with the answer that the command line gives. */
function casesOf(command, flags, puzzles) {
  const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  return recordsOf([command, ...words], puzzles.join("\n")).map((record, index) => ({
    command,
    question: { input: puzzles[index], ...flags },
    expected: JSON.stringify([record]),
  }));
}

async function send({ command, question, expected }) {
  const answer = JSON.stringify(JSON.parse(await post(command, question)));
  if (answer !== expected) throw new Error(`${command} ${JSON.stringify(question)} gave ${answer}`);
}

async function timeEach(work, cases) {
  const times = [];
  for (const one of cases) {
    const start = performance.now();
    await send(one);
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    times[Math.ceil(share * times.length) - 1].toFixed(1),
  );
  row(
    `${work}, ${cases.length} minimal puzzles`,
    `median ${median} ms, 95% within ${high} ms, slowest ${most} ms`,
  );
}

async function load(cases) {
  const memory = [];
  const start = performance.now();
  let sent = 0;
  const client = async () => {
    while (sent < REQUESTS) {
      sent += 1;
      if (sent % (REQUESTS / 5) === 0) memory.push(megabytes("VmRSS"));
      // A prime stride mixes the kinds.
      await send(cases[(sent * 7919) % cases.length]);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  row(
    `${REQUESTS} mixed requests from ${CLIENTS} clients`,
    `all right, in ${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
  row("memory after each fifth of them", `${memory.join(", ")} MB; peak ${megabytes("VmHWM")} MB`);
}

try {
  row(
    "the page",
    `${Math.round(bytesIn(fileURLToPath(new URL("../../web/page", import.meta.url))) / 1000)} KB`,
  );
  const puzzles = samples("minimal.txt")
    .slice(0, PUZZLES)
    .map(([puzzle]) => puzzle);
  const verdicts = casesOf("solve", {}, puzzles);
  const checks = casesOf("check", { engine: "hybrid" }, puzzles);
  const hints = casesOf("explain", { hint: 3 }, puzzles);
  await timeEach("a verdict", verdicts);
  await timeEach("a setter's check", checks);
  await timeEach("a hint", hints);
  const made = recordsOf(["generate", "--seed", "1", "--count", `${PUZZLES}`]).map((record, start) => ({
    command: "generate",
    question: { seed: 1, start },
    expected: JSON.stringify([record]),
  }));
  const counts = casesOf("count", { rules: "classic", limit: 20, engine: "hybrid" }, puzzles);
  await load([...verdicts, ...checks, ...hints, ...made, ...counts, ...casesOf("rate", {}, puzzles)]);
} finally {
  agent.destroy();
  await server.stop();
}
