import { EASY, HARD, MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf, samples } from "../support/program.js";
import { test } from "../support/screen.js";

/** Opens the path of a technique's sample, at its first use. */
async function showStep(screen, technique) {
  const [puzzle, rules] = samples("techniques.tsv").find((fields) => fields[2] === technique);
  const [{ steps }] = recordsOf(["explain", "--rules", rules], puzzle);
  const index = steps.findIndex((step) => step.technique === technique);
  await screen.turnTo({ play: puzzle, rules });
  await screen.press("Path");
  await screen.card.getByLabel("Step", { exact: true }).selectOption({ index });
  return { ...steps[index], index };
}

test("a hint comes in three levels, and gives nothing away before the last", async ({ screen, page }) => {
  const [
    {
      steps: [step],
    },
  ] = recordsOf(["explain", "--hint", "3"], HARD);
  const [{ cell, digit }] = step.placements;
  await screen.visit({ play: HARD });
  await screen.press("Hint");
  await expect(screen.card).toContainText("Look at");
  expect(await screen.cellsWith("where to look")).toHaveLength(9 * step.houses.length);
  await expect(screen.alert).toBeEmpty();
  await screen.press("Tell me more");
  await expect(screen.card).toContainText(step.technique, { ignoreCase: true });
  expect(await screen.cellsWith("placed")).toEqual([]);
  await page.keyboard.press("h");
  await screen.expectCell(cell, new RegExp(`${digit} placed`));
  await screen.expectAccessible();

  await screen.press("Why hidden window 4?");
  await expect(screen.card.locator(".reason")).toContainText("Rows 2, 3 and 4 hold each digit three times");
  expect(await screen.cellsWith("hidden window")).toEqual([
    "r2c1",
    "r2c5",
    "r2c9",
    "r3c1",
    "r3c5",
    "r3c9",
    "r4c1",
    "r4c5",
    "r4c9",
  ]);
  await screen.press("Apply it");
  await screen.expectCell(cell, new RegExp(`^${cell}, ${digit},`));
});

test("mistakes in digits and marks come first, and a lone mark is the next hint", async ({ screen }) => {
  await screen.visit({ play: HARD });
  await screen.press("Fill marks");
  await screen.type("r1c3", "2");
  await screen.type("r1c4", "Shift+Digit6", "h");
  await expect(screen.card).toContainText(
    "The digit in r1c3 cannot be right. The marks in r1c4 leave out the right digit.",
  );
  expect(await screen.cellsWith("at fault")).toEqual(["r1c3", "r1c4"]);
  await screen.press("Rub out");
  // To put the missing mark back would give it away.
  await screen.expectCell("r1c4", /empty, box/);
  await screen.press("Check");
  await expect(screen.card).toContainText("Nothing is wrong");
  await screen.press("Clear marks");
  await screen.type("r1c4", "Shift+Digit6", "h");
  await expect(screen.card).toContainText("Look at r1c4.");
  await screen.type("r1c3", "Shift+Digit2", "h");
  await screen.press("My marks are only notes", "Fill marks");
  await expect(screen.alert).toContainText("replaced your notes");
});

test("marks that a digit hid come back, and the player's own strikes do not", async ({ screen }) => {
  await screen.visit({ play: MEDIUM });
  await screen.press("Fill marks");
  const filled = await screen.labels();
  await screen.type("r1c1", "9");
  await screen.expectCell("r1c4", /marks 2 3 5 8,/);
  await screen.press("Clear marks", "Fill marks");
  await screen.type("r1c1", "Delete");
  expect(await screen.labels()).toEqual(filled);
  await screen.press("Check");
  await expect(screen.card).toContainText("Nothing is wrong");

  await screen.type("r1c4", "Shift+Digit9");
  await screen.type("r1c6", "Shift+Digit9");
  const struck = await screen.labels();
  await screen.type("r1c1", "9", "h");
  await screen.press("Rub out");
  expect(await screen.labels()).toEqual(struck);
});

test("a late hint is never shown on a newer board @program", async ({ screen, page }) => {
  await screen.visit({ play: EASY });
  const held = new Promise((resolve) => page.route("**/api/explain", resolve, { times: 1 }));
  await screen.press("Hint");
  const route = await held;
  await screen.type("r1c1", "Shift+Digit4", "Shift+Digit8");
  await route.continue();
  await page.evaluate(() => fetch("api").then((response) => response.text()));
  await expect(screen.card).toHaveCount(0);
  await screen.expectCell("r1c1", /marks 4 8, box/);
});

test("the path is stepped both ways, and leaves the player's sheet alone", async ({ screen, page }) => {
  const [{ steps }] = recordsOf(["explain"], HARD);
  await screen.visit({ play: HARD });
  await screen.type("r9c9", "1");
  const own = await screen.digits();
  await screen.press("Path", "Next step", "Next step", "Previous step");
  await expect(screen.card).toContainText(steps[1].text.split("\n").pop());
  await screen.card.getByLabel("Step", { exact: true }).selectOption({ index: steps.length - 1 });
  expect((await screen.digits()).replace(/\d/g, "")).toBe(".");
  await page.keyboard.press("Escape");
  expect(await screen.digits()).toBe(own);
  await screen.press("Path", "Hardest step", "Play on from here");
  await expect(screen.alert).toContainText("The path has replaced your entries");
  await screen.press("Undo that");
  expect(await screen.digits()).toBe(own);
  await screen.press("Redo", "Check");
  await expect(screen.card).toContainText("Nothing is wrong");
});

test("every part of a step is drawn", async ({ screen, page }) => {
  for (const technique of ["X-wing", "two strong links", "chain"]) {
    const step = await showStep(screen, technique);
    const {
      eliminations,
      hidden_window_eliminations: hidden,
      cells,
      chains = [],
      strong_links: links = [],
    } = step;
    expect(await screen.cellsWith("pattern cell")).toEqual(cells);
    await expect(page.locator(".board .spot.struck")).toHaveCount(eliminations.length + hidden.length);
    const arrows = chains.flat().flatMap(({ because }) => because).length + Math.max(2 * links.length - 1, 0);
    await expect(page.locator(".board .link")).toHaveCount(arrows);
  }
  await screen.card.getByRole("slider").fill("3");
  await expect(page.locator(".board .link")).toHaveCount(2);
});

test("a direct step draws its strike, and an intersection the houses that it acts through", async ({
  screen,
}) => {
  await showStep(screen, "direct pointing");
  expect(await screen.cellsWith("1 struck")).toContain("r2c8");
  await showStep(screen, "direct hidden pair");
  expect(await screen.cellsWith("3 struck")).toEqual(["r2c9"]);
  // r2c4 sees two places of box 1 along row 2, and two through window 1.
  await showStep(screen, "intersection");
  expect(await screen.cellsWith("acts through")).toEqual(
    "r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 r2c7 r2c8 r2c9 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4".split(" "),
  );
});

test("each hidden window's proof is drawn: three lines, less two windows", async ({ screen }) => {
  await screen.visit({ play: MEDIUM });
  await screen.press("Rules");
  for (const number of [1, 2, 3, 4, 5]) {
    await screen.press(`Why hidden window ${number}?`);
    const [lines, taken, left] = await Promise.all(
      ["where to look", "taken away", "hidden window"].map((words) => screen.cellsWith(words)),
    );
    expect([lines.length, taken.length]).toEqual([27, 18]);
    expect(lines.filter((cell) => !taken.includes(cell))).toEqual(left);
  }
});

test("on a phone a long step keeps its title and buttons in sight, and keys scroll it", async ({
  screen,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { index } = await showStep(screen, "chain");
  await page.getByRole("button", { name: /timer/ }).click();
  const words = page.getByRole("group", { name: "The step in words" });
  await words.press("ArrowDown");
  await expect.poll(() => words.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await words.press("PageDown");
  await expect(screen.card.getByLabel("Step", { exact: true })).toHaveValue(`${index}`);
  for (const part of [page.getByRole("grid"), screen.card.locator("h2"), screen.button("Hardest step")])
    await expect(part).toBeInViewport({ ratio: 1 });
});
