import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { EASY, HARD, MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf, windoku } from "../support/program.js";
import { test } from "../support/screen.js";

const TITLE = "</script><b>{style} & Sons";
const solutions = recordsOf(["solve"], `${EASY}\n${HARD}`).map(({ solution }) => solution);

test.beforeEach(async ({ page, context, screen }) => {
  const [input, file] = ["in.txt", "puzzles.html"].map((name) => test.info().outputPath(name));
  const jigsaw = windoku(["generate", "--seed", "1", "--rules", "jigsaw+anti-king", "--clues", "40"]);
  writeFileSync(input, `${EASY} <!--first\n${HARD}\n${jigsaw}`);
  windoku(["print", "--title", TITLE, "-o", file, input]);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  expect(await screen.digits()).toBe(EASY);
});

test("the file plays its collection, and keeps the work @program", async ({ screen, page }) => {
  await expect(page.getByRole("heading")).toHaveText([TITLE, "<!--first"]);
  await screen.type("r1c1", "Shift+Digit4", "Shift+Digit8", "9");
  await screen.press("Check");
  await expect(screen.card).toContainText("The digit in r1c1 cannot be right.");
  await screen.expectAccessible();
  await page.reload();
  await screen.press("Undo");
  await screen.expectCell("r1c1", /marks 4 8/);
  await screen.fill(solutions[0]);
  await screen.press("Next puzzle");
  await expect.poll(() => screen.digits()).toBe(HARD);

  await screen.press("2 of 3");
  await expect(screen.dialog.getByRole("link")).toContainText(["solved", "Puzzle 2", "Puzzle 3"]);
  await screen.dialog.getByRole("link", { name: "Puzzle 3" }).click();
  await screen.expectCell("r1c1", /region 1/);
  await screen.press("Rules");
  await expect(screen.card).toContainText("Cells that touch");
});

test("a dated collection opens at today, and does not list the future @program", async ({ screen, page }) => {
  const [input, file] = ["days.txt", "days.html"].map((name) => test.info().outputPath(name));
  writeFileSync(
    input,
    `${EASY} 2027-01-01 Friday\n${HARD} 2027-01-02 Saturday\n${MEDIUM} 2027-01-03 Sunday\n`,
  );
  windoku(["print", "-o", file, input]);
  await page.clock.setFixedTime("2027-01-02T12:00");
  await page.goto(`${pathToFileURL(file)}#3`);
  expect(await screen.digits()).toBe(HARD);
  await screen.press("2 of 2");
  await expect(screen.dialog.getByRole("link")).toHaveText([/Friday/, /Saturday/]);
  await page.clock.setFixedTime("2026-12-31T12:00");
  await page.reload();
  await expect(page.getByRole("main")).toHaveText("The first puzzle comes on 1 January 2027.");
});

test("a second volume counts on, and names its author @program", async ({ screen, page }) => {
  const file = test.info().outputPath("two.html");
  const flags = ["--title", "Rain", "--subtitle", "Two", "--author", "<Me>", "--first-number", "121"];
  windoku(["print", ...flags, "-o", file], `${EASY}\n${HARD}\n`);
  await page.goto(`${pathToFileURL(file)}#122`);
  await expect(page.getByRole("heading")).toHaveText(["Rain: Two", "Puzzle 122"]);
  await screen.press("2 of 2");
  await expect(screen.dialog).toContainText("<Me>");
  await screen.dialog.getByRole("link", { name: "Puzzle 121" }).click();
  await expect.poll(() => screen.digits()).toBe(EASY);
});

test("flags about paper, and too many puzzles, are refused @program", () => {
  const file = test.info().outputPath("refused.html");
  expect(() => windoku(["print", "--paper", "a5", "-o", file], EASY)).toThrow(/--paper is for paper/);
  expect(() => windoku(["print", "-o", file], `${EASY}\n`.repeat(1001))).toThrow(/up to 1000 puzzles/);
});

test("hints follow the stored path to the end, past the player's own digits @program", async ({
  screen,
  page,
}) => {
  await screen.press("Following puzzle");
  await expect.poll(() => screen.digits()).toBe(HARD);
  await screen.type("r9c9", solutions[1][80], "h");
  await expect(screen.card).toContainText("Look at");
  expect(await screen.cellsWith("placed")).toEqual([]);
  // Inside the page, since some sixty hints take four clicks each.
  await page.evaluate(async () => {
    for (let clicks = 0; clicks < 400 && !document.querySelector(".solved"); clicks += 1) {
      (document.querySelector(".advice .primary") ?? document.querySelector(".help .primary")).click();
      for (let turn = 0; turn < 10; turn += 1) await null;
    }
  });
  expect(await screen.digits()).toBe(solutions[1]);
  await expect(screen.card).toContainText("with 58 hints");
});
