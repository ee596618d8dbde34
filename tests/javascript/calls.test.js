// The package in Node.js, beside the program.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { WindokuError, load } from "../../build-wasm/package/node.js";
import { EASY, HARD } from "../web/support/fixtures.js";
import { recordsOf, samples, windoku as program } from "../web/support/program.js";

const BLANK = ".".repeat(81);
const BROKEN = `9${HARD.slice(1)}`;
const ENDLESS = { limit: 1e15 };
const linesOf = (name, count) =>
  samples(name)
    .slice(0, count)
    .map(([puzzle]) => puzzle);
const wordsOf = (options) =>
  Object.entries(options).flatMap(([key, value]) => [
    `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    ...(value === true ? [] : [`${value}`]),
  ]);
const failureOf = (call) =>
  call.then(
    (answer) => expect(answer).toBe("a failure"),
    (error) => error,
  );

const windoku = await load();

const REQUESTS = [
  ["solve", linesOf("minimal.txt", 300), {}],
  ["solve", linesOf("eleven.txt", 50), { engine: "hybrid" }],
  ["solve", linesOf("minimal.txt", 5000), { engine: "hybrid" }],
  ["solve", [BROKEN, EASY], { rules: "windoku-x" }],
  ["count", linesOf("minimal.txt", 5), { rules: "classic", limit: 500 }],
  ["count", [`.${HARD.slice(1)}`, BLANK], { engine: "hybrid", limit: 100_000 }],
  ["check", linesOf("typos.txt", 4), { engine: "hybrid" }],
  ["check", [EASY, HARD], {}],
  ["rate", linesOf("minimal.txt", 20), { sort: true }],
  ["rate", linesOf("hard.txt", 2), {}],
  ["explain", [HARD], {}],
  ["explain", [EASY], { hint: 2, noHiddenWindows: true }],
  ["convert", linesOf("minimal.txt", 20), { canonical: true }],
  ["convert", [HARD, EASY, HARD], { distinct: true }],
  ["generate", undefined, { seed: 1, count: 20 }],
  ["generate", undefined, { seed: 2n ** 63n + 5n, count: 3, start: 2 ** 40 }],
  ["generate", undefined, { seed: 2, count: 3, difficulty: "hard", symmetry: "rotate180" }],
  ["generate", undefined, { seed: 3, count: 2, rules: "jigsaw", engine: "hybrid" }],
  ["generate", undefined, { seed: 6, rules: "windoku+killer" }],
  ["generate", undefined, { seed: 7, rules: "windoku+kropki" }],
  ["generate", undefined, { seed: 4, clues: 13, engine: "hybrid" }],
  ["generate", undefined, { seed: 5, rules: "classic+anti-knight", rating: "2.0-4.0" }],
];

test("varied requests give the program's records", async () => {
  for (const [command, input, options] of REQUESTS) {
    const expected = recordsOf([command, ...wordsOf(options)], input?.join("\n"));
    const records = await windoku[command](...(input ? [input] : []), { ...options, onWarning() {} });
    expect(JSON.stringify(records), `${command} ${wordsOf(options)}`).toBe(JSON.stringify(expected));
  }
});

test("texts and files are the program's too", async () => {
  for (const format of ["csv", "grid", "sudokupad"])
    expect(await windoku.convert([HARD, EASY], { format })).toBe(
      program(["convert", "--format", format], `${HARD}\n${EASY}`),
    );
  expect(await windoku.export(HARD, { format: "lp" })).toBe(program(["export", "--format", "lp", HARD]));
  expect(await windoku.export(undefined, { rulesOnly: true })).toBe(program(["export", "--rules-only"]));
  expect(Object.keys((await windoku.prove(HARD)).files)).toEqual([
    "solution.txt",
    "unique.cnf",
    "unique.drat",
  ]);
});

test("one puzzle gives a record, and a list a list with the unreadable in their places", async () => {
  expect(await windoku.solve({ puzzle: HARD, note: "\0\ud800🧩" })).toMatchObject({ status: "unique" });
  expect(await windoku.solve(HARD, { all: true })).toHaveLength(1);
  expect(await windoku.solve([])).toEqual([]);
  expect((await windoku.rules({ rules: "x" })).rules).toBe("x");
  const records = await windoku.solve([
    `${HARD}\n${BROKEN}`,
    HARD.slice(1),
    "",
    { puzzle: EASY, rules: "x" },
  ]);
  expect(records.map(({ status }) => status)).toEqual(["unique", "none", "invalid", "invalid", "none"]);
});

test("a bad call says why, and leaves the module usable", async () => {
  const faults = [
    [/several puzzles; pass a list/, `${HARD}\n${EASY}`],
    [/80 cells/, HARD.slice(1)],
    [/no input/, undefined],
    [/a text or a record/, 7],
    [/a text or a record/, new Set([HARD])],
    [/as an object/, HARD, "x"],
    [/no option time-limit; it takes .*timeLimit/, HARD, { "time-limit": 1 }],
    [/no option threads/, HARD, { threads: 2 }],
    [/not 'NaN'/, HARD, { timeLimit: NaN }],
    [/one of sat/, HARD, { engine: "fast" }],
    [/true or false/, HARD, { all: "yes" }],
    [/no grid/, HARD, { rules: "windoku+anti-knight+anti-king" }],
  ];
  for (const [sentence, ...given] of faults) {
    const error = await failureOf(windoku.solve(...given));
    expect(error).toBeInstanceOf(WindokuError);
    expect(error.message).toMatch(sentence);
    expect((await windoku.solve(HARD)).status).toBe("unique");
  }
});

test("a time limit throws, and keeps what was finished", async () => {
  const counting = await failureOf(windoku.count([HARD, BLANK, EASY], { ...ENDLESS, timeLimit: 1 }));
  expect(counting.message).toContain("the time limit ended the run");
  expect(counting.records.map((record) => record.count_is_exact)).toEqual([true, false]);

  const wanted = { seed: 1, format: "line" };
  const { message, text } = await failureOf(windoku.generate({ ...wanted, count: 1e9, timeLimit: 1 }));
  const count = Number(/--start (\d+)/.exec(message)[1]);
  expect(text).toBe(program(["generate", ...wordsOf({ ...wanted, count })]));
});

test("warnings and a drawn seed reach the caller", async () => {
  const warnings = [];
  const onWarning = (sentence) => warnings.push(sentence);
  await windoku.solve({ puzzle: HARD, rules: "x" }, { rules: "windoku", onWarning });
  await windoku.solve(BLANK, { all: true, limit: 3, onWarning });
  await windoku.convert([HARD, HARD.slice(1)], { format: "line", onWarning });
  let seed;
  const made = await windoku.generate({ onSeed: (drawn) => (seed = drawn), onWarning });
  expect(await windoku.generate({ seed })).toEqual(made);
  const expected = [/replaces the record's own rules/, /--limit ended the list/, /^input:2: .*80 cells/];
  expect(warnings).toEqual(expected.map((words) => expect.stringMatching(words)));
});

test("a long call tells its progress, holds up no other, and can be cancelled", async () => {
  const controller = new AbortController();
  let long;
  const progress = await new Promise((onProgress) => {
    long = failureOf(windoku.count([HARD, BLANK], { ...ENDLESS, signal: controller.signal, onProgress }));
  });
  expect(progress.seconds).toBeGreaterThan(0);
  expect((await windoku.solve(HARD)).status).toBe("unique");
  controller.abort("enough");
  expect(await long).toBe("enough");
  expect(await failureOf(windoku.solve(HARD, { signal: controller.signal }))).toBe("enough");

  // The work itself ends too: the process comes to rest.
  const busyShare = async () => {
    const before = process.cpuUsage();
    await sleep(200);
    return process.cpuUsage(before).user / 200_000;
  };
  await expect.poll(busyShare).toBeLessThan(0.03);
});

test("calls wait their turn, and may be cancelled or closed while they do", async () => {
  const single = await load({ workers: 1 });
  const puzzles = linesOf("minimal.txt", 50);
  const records = await Promise.all(puzzles.map((puzzle) => single.solve(puzzle)));
  expect(records.map(({ puzzle }) => puzzle)).toEqual(puzzles);

  const long = failureOf(single.count(BLANK, ENDLESS));
  const waiting = failureOf(single.solve(HARD));
  expect((await failureOf(single.solve(HARD, { signal: AbortSignal.timeout(200) }))).name).toBe(
    "TimeoutError",
  );
  single.close();
  expect([(await long).message, (await waiting).message]).toEqual(Array(2).fill("this module is closed"));
});

test("a stream works as it is read, and calls may be made meanwhile", async () => {
  const single = await load({ workers: 1 });
  const made = [];
  for await (const record of single.stream.generate({ seed: 1, count: 1e12 })) {
    expect((await single.solve(record)).solution).toBe(record.solution);
    if (made.push(record) === 30) break;
  }
  expect(made).toEqual(await single.generate({ seed: 1, count: 30 }));

  const solutions = new Set();
  for await (const { solution } of single.stream.solve(BLANK, { all: true, engine: "hybrid", ...ENDLESS }))
    if (solutions.add(solution).size === 10_000) break;
  expect((await single.solve(HARD)).status).toBe("unique");
  single.close();
});
