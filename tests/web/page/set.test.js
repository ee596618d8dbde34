import { execFileSync } from "node:child_process";
import { EASY, HARD, MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf, samples, windoku } from "../support/program.js";
import { test } from "../support/screen.js";

test("each clue brings the verdict, the count, the true digits, the spare clues and the grade", async ({
  screen,
  page,
}) => {
  const loose = HARD.replace("17.2", "1..2");
  const [{ count }] = recordsOf(["count"], loose);
  await screen.visit({ set: loose });
  await expect(screen.card.getByRole("heading").first()).toHaveText(`${count} solutions`);
  const digits = new Set(recordsOf(["solve", "--all"], loose).map(({ solution }) => solution[73]));
  await screen.expectCell("r9c2", new RegExp(`marks ${[...digits].sort().join(" ")}, open cell`));
  await screen.type("r9c2", "7");
  await expect(screen.card).toContainText(/One solution.*Hard 2\.9/);
  expect(await screen.cellsWith("spare clue")).toEqual(
    recordsOf(["check"], HARD)[0].spare_clues.map(({ cell }) => cell),
  );
  await screen.expectAccessible();
  await screen.type("r1c3", "3");
  await expect(screen.card).toContainText("Row 1 holds two 3s");
  await page.reload();
  await screen.press("Undo");
  await screen.press("Play it");
  await expect(page).toHaveURL(new RegExp(`#play=${HARD}`));
});

test("a broken puzzle shows its fault, and a double click makes one repair", async ({ screen, page }) => {
  const [typo] = samples("typos.txt")[0];
  const [
    {
      conflict,
      repairs: [repair],
    },
  ] = recordsOf(["check"], typo);
  await screen.visit({ play: typo });
  await expect(screen.card).toContainText("No solution");
  expect((await screen.cellsWith("at fault")).length).toBeGreaterThan(conflict.length / 2);
  expect(await screen.cellsWith("may be the typo")).toContain(repair.cell);
  await expect(screen.card).toContainText("cannot be played as it is");
  await screen.card.getByRole("button", { name: `Change ${repair.cell}` }).dblclick({ delay: 100 });
  await expect(screen.card).toContainText("One solution");
  await expect(page.locator("body")).not.toContainText("cannot be played");
  expect(await screen.cellsWith("marks")).toEqual([]);
  await screen.press("Undo");
  expect(await screen.digits()).toBe(typo);
});

test("a typo that leaves several solutions can be changed back", async ({ screen }) => {
  await screen.visit({ play: MEDIUM.replace(".4", ".9") });
  await screen.press("Change r1c2 from 9 to 4");
  expect(await screen.digits()).toBe(MEDIUM);
});

test("generating uses the painted regions and keeps the title, and New offers its loss back", async ({
  screen,
  page,
}) => {
  await screen.visit({ set: ".".repeat(81), rules: "classic", title: "Mine" });
  await screen.press("Region", "2");
  await screen.type("r1c3");
  await screen.press("Generate");
  await expect(screen.dialog).toContainText("Your painting is kept, but not used");
  await screen.press("Close");
  await screen.type("r3c4", "1");
  await page.getByLabel("X", { exact: true }).check();
  await expect(page).toHaveURL(/rules=x/);
  await screen.press("Generate");
  await expect(screen.dialog.getByLabel("Jigsaw", { exact: true })).toBeChecked();
  await screen.press("Generate");
  await expect(screen.card).toContainText("One solution");
  await screen.expectCell("r3c4", /region 1/);
  const { address } = screen;
  expect(address.title).toBe("Mine");
  await screen.press("New");
  await expect(screen.alert).toContainText("That took away the draft's clues and title");
  await screen.press("Undo that");
  expect(screen.address).toEqual(address);
});

test("regions that the windows forbid are kept, and the windows are named", async ({ screen }) => {
  await screen.visit({ set: ".".repeat(81) });
  await screen.press("Region", "2");
  await screen.type("r2c3");
  await screen.type("r3c4", "1");
  await screen.press("Use these regions");
  await expect(screen.alert).toContainText("because of the windows");
  await screen.expectCell("r3c4", /painted as region 1/);
});

test("a lost connection takes the old verdict away @program", async ({ screen, page }) => {
  screen.expectedErrors = /net::ERR_/;
  await screen.visit({ set: MEDIUM });
  await expect(screen.card).toContainText("One solution");
  await page.route("**/api/*", (route) => route.abort());
  await screen.type("r1c1", "4");
  await expect(screen.card).toContainText("No verdict");
  await page.unrouteAll();
  await screen.press("Ask again");
  await expect(screen.card).toContainText("No solution");
});

test("a painted pattern is met, and clues are completed", async ({ screen }) => {
  await screen.visit({ set: HARD });
  await screen.press("Pattern", "Copy the clues' pattern");
  await screen.drag("r5c8", "r5c9");
  const painted = await screen.cellsWith("painted");
  expect(painted).toHaveLength(24);
  await screen.press("Generate", "Generate");
  await expect(screen.dialog).toHaveCount(0);
  await expect(screen.card).toContainText("One solution");
  expect(await screen.cellsWith(", clue")).toEqual(painted);

  await screen.press("New");
  await screen.type("r1c1", "7", "ArrowRight", "2");
  await screen.press("Generate", "Generate");
  await expect(screen.card).toContainText("One solution");
  expect(await screen.digits()).toMatch(/^72/);
});

test("houses and regions are painted, and impossible rules are refused", async ({ screen, page }) => {
  await screen.visit({ set: ".".repeat(81), rules: "classic" });
  await screen.press("House");
  await screen.drag(..."r2c3 r2c4 r2c5 r3c5 r3c4 r3c3 r4c3 r4c4 r4c5".split(" "));
  await screen.press("Add the house");
  await expect(page).toHaveURL(/house%3Ar2c3r2c4r2c5r3c3/);
  await screen.press("Region", "2");
  await screen.type("r1c3");
  await expect(page.locator(".brush")).toContainText("region 1 has 8 and region 2 has 10");
  await screen.type("r3c4", "1");
  await screen.press("Use these regions", "Clue");
  await screen.expectCell("r3c4", /region 1/);
  await screen.press("Generate", "Generate");
  await expect(screen.card).toContainText("One solution");
  const rules = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("rules");
  expect(recordsOf(["solve", "--rules", rules], await screen.digits())).toMatchObject([{ status: "unique" }]);

  await screen.visit({ set: ".".repeat(81), rules: "windoku+anti-king" });
  await expect(page.getByLabel("Anti-king")).toBeChecked();
  await page.getByLabel("Anti-knight").click();
  await expect(screen.alert).toContainText("have no solution");
  await expect(page.getByLabel("Anti-knight")).not.toBeChecked();
});

test("generating names its own controls, shows progress, and can be cancelled", async ({ screen }) => {
  await screen.visit({ set: EASY });
  await screen.press("Generate");
  await screen.dialog.getByLabel("Keep the clues").uncheck();
  await screen.dialog.getByText("More choices").click();
  await screen.dialog.getByLabel("Clues", { exact: true }).fill("9");
  await screen.press("Generate");
  await expect(screen.dialog).toContainText("proved to be 11); give “Time limit” to search");
  await screen.dialog.getByLabel("Time limit").fill("0.05");
  await screen.press("Generate");
  await expect(screen.dialog.getByRole("status")).toHaveText(/^The time limit ended the run[^;]*$/);
  await screen.dialog.getByLabel("Time limit").fill("500");
  await screen.dialog.getByRole("button", { name: "Generate" }).dblclick();
  await expect(screen.dialog).toContainText(/Searching for \d+ s/);
  await screen.press("Cancel");
  await expect(screen.dialog).toContainText("Cancelled");
  await screen.press("Close");
  expect(await screen.digits()).toBe(EASY);
});

test("a puzzle is handed on as a link, DIMACS or a picture", async ({ screen }) => {
  await screen.visit({ set: HARD });
  await screen.press("Share", "SudokuPad");
  const link = screen.dialog.getByRole("textbox");
  await expect(link).toHaveValue(/sudokupad/);
  expect(recordsOf(["convert"], await link.inputValue())).toMatchObject([{ puzzle: HARD }]);
  expect(`${await screen.download("DIMACS")}`).toBe(windoku(["export"], HARD));
  expect(`${await screen.download("PNG picture")}`.slice(1, 4)).toBe("PNG");
});

test("a book is a web page or a PDF @program", async ({ screen }) => {
  await screen.visit({ set: HARD });
  await screen.press("Book");
  for (const grade of ["Easy", "Medium", "Hard"])
    await screen.dialog.getByLabel(grade, { exact: true }).fill("2");
  await screen.dialog.getByLabel("Language").selectOption("de");
  await screen.dialog.getByLabel("Kind of file").selectOption("html");
  expect(`${await screen.download("Make the book")}`).toContain("<!doctype html>");
  await screen.press("Book");
  await screen.dialog.getByLabel("Kind of file").selectOption("pdf");
  await expect(screen.dialog.getByLabel("Language")).toHaveValue("de");
  await screen.dialog.getByLabel("Language").selectOption("en");
  await screen.expectAccessible();
  const text = execFileSync("pdftotext", ["-", "-"], {
    input: await screen.download("Make the book"),
  }).toString();
  expect(text).toMatch(/6 Windoku puzzles.*Easy.*Medium.*Hard.*Answers/s);
});

test("a book's form is checked before its puzzles are made @program", async ({ screen }) => {
  screen.expectedErrors = /status of 400/;
  await screen.visit({ play: EASY });
  await screen.press("Book");
  // These would take far longer than a test may.
  await screen.dialog.getByLabel("Extreme").fill("900");
  await screen.dialog.getByLabel("Paper", { exact: true }).fill("napkin");
  await screen.press("Make the book");
  await expect(screen.dialog).toContainText("Unknown paper 'napkin'");
});
