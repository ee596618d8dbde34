import { EASY, HARD, expect, test } from "../support/fixtures.js";
import { jsonLines, recordsOf, samples, windoku } from "../support/program.js";

const TYPO = samples("typos.txt")[0][0];
const answer = async (server, command, question) => (await server.post(command, question)).json();
const wordsOf = (flags) =>
  Object.entries(flags).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, `${value}`],
  );

for (const [command, input, flags] of [
  ["solve", `${EASY} "first"\n${TYPO}\n`, { engine: "hybrid" }],
  ["count", HARD, { rules: "classic", limit: 7 }],
  ["check", `${HARD}\n${TYPO}`, {}],
  ["rate", `${HARD}\n${EASY}`, { "no-hidden-windows": true }],
  ["explain", HARD, { hint: 2, progress: `385${".".repeat(78)}` }],
  ["convert", `${HARD}\n${HARD}`, { distinct: true }],
  ["generate", "", { seed: 5, count: 3, clues: "24-26", rules: "windoku+anti-king" }],
]) {
  test(`${command} gives the records of the command line`, async ({ server }) => {
    expect(await answer(server, command, { input, ...flags })).toEqual(
      recordsOf([command, ...wordsOf(flags)], input),
    );
  });
}

test("export and other formats give the file itself", async ({ server }) => {
  for (const [command, input, flags] of [
    ["export", HARD, { "block-solution": false }],
    ["export", undefined, { "rules-only": true, format: "lp" }],
    ["convert", HARD, { format: "sudokupad" }],
    ["rate", HARD, { format: "csv" }],
  ]) {
    const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value));
    const response = await server.post(command, { input, ...flags });
    expect(await response.text()).toBe(windoku([command, ...wordsOf(given)], input));
  }
});

test("print gives each kind of file", async ({ server }) => {
  for (const [format, type, start] of [
    [undefined, "application/pdf", "%PDF"],
    ["png", "image/png", "PNG"],
    ["svg", "image/svg+xml", "<svg"],
    ["html", "text/html", "<!doctype html>"],
  ]) {
    const response = await server.post("print", { input: EASY, format });
    expect(response.headers.get("content-type")).toContain(type);
    expect((await response.text()).slice(0, 80)).toContain(start);
  }
});

test("decode and prove are served too", async ({ server }) => {
  const [{ files }] = await answer(server, "prove", { input: EASY });
  expect(Object.keys(files)).toEqual(["solution.txt", "unique.cnf", "unique.drat"]);
  const solution = files["solution.txt"].trim();
  const literals = [...solution].flatMap((digit, cell) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((other) => (cell * 9 + other) * (other === Number(digit) ? 1 : -1)),
  );
  const input = `s SATISFIABLE\nv ${literals.join(" ")} 0\n`;
  expect(await answer(server, "decode", { input, puzzle: EASY })).toMatchObject([{ solution }]);
});

test("candidates are just the digits of all solutions", async ({ server }) => {
  const loose = HARD.replace("17.2", "....");
  const solutions = recordsOf(["solve", "--all"], loose).map(({ solution }) => solution);
  expect(solutions.length).toBeGreaterThan(2);
  const expected = [...loose].map((_, cell) =>
    [...new Set(solutions.map((grid) => grid[cell]))].sort().join(""),
  );
  for (const engine of ["sat", "hybrid"]) {
    const [open, broken] = await answer(server, "candidates", { input: `${loose}\n${TYPO}`, engine });
    expect(open).toMatchObject({ status: "multiple", candidates: expected });
    expect(broken).toMatchObject({ status: "none", candidates: Array(81).fill("") });
  }
});

test("rules lists houses and pairs", async ({ server }) => {
  const [rules] = await answer(server, "rules", { rules: "anti-king+windoku+classic" });
  expect(rules).toMatchObject({ rules: "windoku+anti-king", parts: ["windoku", "anti-king"] });
  expect(rules.houses).toHaveLength(36);
  expect(rules.pairs).toContainEqual(expect.objectContaining({ cells: ["r3c3", "r4c4"] }));
  expect(rules.houses.find(({ name }) => name === "hidden window 4")).toMatchObject({
    look: "hidden",
    within: ["row 2", "row 3", "row 4"],
    without: ["window 1", "window 2"],
  });
  expect(await answer(server, "rules", { rules: "x+windoku" })).toMatchObject([
    { rules: "windoku-x", parts: ["windoku", "x"] },
  ]);
});

test("an unreadable record keeps its place, and messages come in a header", async ({ server }) => {
  const response = await server.post("solve", { input: `${EASY.slice(1)}\n${EASY}` });
  expect((await response.json()).map(({ status }) => status)).toEqual(["invalid", "unique"]);
  expect(JSON.parse(response.headers.get("windoku-messages"))).toEqual([expect.stringContaining("input:1:")]);
});

test("a stream tells progress, and then the records", async ({ server }) => {
  const headers = { Accept: "application/x-ndjson" };
  const done = jsonLines(await (await server.post("solve", { input: EASY }, { headers })).text());
  expect(done.pop().records).toEqual(recordsOf(["solve"], EASY));
  const cut = jsonLines(
    await (await server.post("generate", { clues: 9, "time-limit": 1 }, { headers })).text(),
  );
  expect(cut[0].progress).toMatchObject({ finished: 0 });
  expect(cut.pop().error).toContain("time limit");
});

test("the catalogue lists the flags that a request can give", async ({ server }) => {
  const { commands } = await (
    await fetch(`${server.address}/api`, { headers: { Connection: "close" } })
  ).json();
  const { flags } = commands.find(({ name }) => name === "count");
  expect(flags).toContainEqual(
    expect.objectContaining({ name: "engine", choices: ["sat", "hybrid"], default: "sat" }),
  );
  expect(flags.map(({ name }) => name)).not.toContain("output");
});
