import { pathToFileURL } from "node:url";
import { EASY, expect } from "../support/fixtures.js";
import { recordsOf, windoku } from "../support/program.js";
import { test } from "../support/screen.js";

const EMPTY = ".".repeat(81);
const [{ solution }] = recordsOf(["solve"], EASY);
const sum = Number(solution[0]) + Number(solution[1]);
const CAGE = `the cage of ${sum} at r1c1`;
const RULES = `windoku+killer:r1c1r1c2=${sum}`;

test("a broken figure is a clash, and a full grid that breaks one is not solved", async ({
  screen,
  page,
}) => {
  // Swapping two digits throughout keeps every house.
  const [one, other] = [solution[0], solution[2]];
  const loose = solution.replace(new RegExp(`[${one}${other}]`, "g"), ".");
  const rules = `windoku+${[...solution]
    .flatMap((digit, cell) =>
      digit === one ? `killer:r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}=${one}` : [],
    )
    .join("+")}`;
  await screen.visit({ play: loose, rules });
  await screen.expectCell("r1c1", new RegExp(`empty, the cage of ${one} at r1c1`));
  await screen.fill([...solution].map((digit) => ({ [one]: other, [other]: one })[digit] ?? digit));
  await expect(screen.card).toContainText("Not yet");
  expect(await screen.cellsWith("clash")).toHaveLength(9);
  await screen.expectCell("r1c1", /clash, breaks the cage/);
  await screen.press("Restart", "Hint", "Hint", "Hint");
  await expect(screen.card).toContainText("cage");
  await expect(page.locator(".board .figure.lit")).toHaveCount(1);
  await screen.fill(solution);
  await expect(screen.card).toContainText("Solved!");
  await expect(page.locator(".board .value")).toHaveCount(9);
});

test("a setter adds a figure of every extent, changes one, removes one and undoes that", async ({
  screen,
  page,
}) => {
  await screen.visit({ set: EMPTY });
  await screen.press("Figure");
  const parts = ["windoku"];
  const expectRules = () =>
    expect.poll(() => screen.address.rules.split("+").sort()).toEqual([...parts].sort());
  for (const [kind, cells, value, spelling] of [
    ["Killer", ["r1c2", "r1c1"], "10", "killer:r1c1r1c2=10"],
    ["Odd", ["r9c9"], "", "odd:r9c9"],
    ["Thermo", ["r5c5", "r4c4", "r4c5"], "", "thermo:r5c5r4c4r4c5"],
    ["Pill", ["r7c2", "r7c1", "r8c1", "r9c1"], "", "pill:r7c1r7c2r8c1r9c1"],
    ["Quadruple", ["r2c8", "r3c7"], "21", "quadruple:r2c7r2c8r3c7r3c8=12"],
    ["Little-killer", ["r2c2", "r3c1"], "15", "little-killer:r1c3r2c2r3c1=15"],
    ["Sandwich", ["r6c4", "r6c3"], "0", "sandwich:r6c1r6c2r6c3r6c4r6c5r6c6r6c7r6c8r6c9=0"],
    ["Negative-XV", ["r5c9"], "", "negative-xv"],
  ]) {
    await screen.press(kind);
    await screen.drag(...cells);
    await page.keyboard.type(`${value}\n`);
    parts.push(spelling);
    await expectRules();
  }
  await screen.expectAccessible();
  await screen.press("Killer");
  await screen.drag("r1c1", "r1c2");
  await screen.press("2", "Add the cage of 2");
  await expect(screen.alert).toContainText(/No digits can fill the cage of 2/i);
  await screen.press("9", "Add the cage of 9");
  parts[1] = "killer:r1c1r1c2=9";
  await expectRules();
  await screen.press("Remove the cage of 9 at r1c1");
  await screen.expectCell("r1c1", /^(?!.*cage)/);
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expectRules();
});

test("an offline file draws and tells its figures @program", async ({ screen, page }, info) => {
  const file = info.outputPath("book.html");
  windoku(["print", "--rules", RULES, "-o", file], EASY);
  await page.goto(pathToFileURL(file).href);
  await screen.expectCell("r1c2", new RegExp(`cell 2 of 2 of ${CAGE}`));
  await screen.press("Rules");
  await expect(screen.card.locator(".illustrated:has(svg)")).toContainText("dashed cage");
});

test("New draws a killer, and Another draws another", async ({ screen }) => {
  await screen.visit({ play: EASY });
  await screen.press("New");
  await screen.dialog.getByRole("checkbox", { name: "New killer" }).check();
  await screen.press("Start");
  await expect.poll(() => screen.address.rules).toContain("killer:");
  const first = screen.address.rules;
  await screen.press("Another");
  await expect.poll(() => screen.address.rules).not.toBe(first);
  expect(screen.address.rules).toContain("killer:");
});
