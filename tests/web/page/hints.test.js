import { EASY, HARD, expect } from "../support/fixtures.js";
import { recordsOf, samples } from "../support/program.js";
import { test } from "../support/screen.js";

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
  await expect(screen.card.locator(".reason")).toContainText("rows 2, 3 and 4 hold it three times");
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
  await expect(screen.card).toContainText("The digit in r1c3 cannot be right.");
  expect(await screen.cellsWith("at fault")).toEqual(["r1c3"]);
  await screen.press("Rub out", "Check");
  await expect(screen.card).toContainText("The marks in r1c4 leave out the right digit.");
  await screen.press("Put the marks back", "Check");
  await expect(screen.card).toContainText("Nothing is wrong");
  await screen.press("Clear marks");
  await screen.type("r1c4", "Shift+Digit6", "h");
  await expect(screen.card).toContainText("Look at r1c4.");
});

test("a late hint is never shown on a newer board", async ({ screen, page }) => {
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
  await screen.press("Path", "Hardest step", "Play on from here", "Check");
  await expect(screen.card).toContainText("Nothing is wrong");
});

test("every part of a step is drawn", async ({ screen, page }) => {
  for (const technique of ["X-wing", "two strong links", "chain"]) {
    const [puzzle, rules] = samples("techniques.tsv").find((fields) => fields[2] === technique);
    const [{ steps }] = recordsOf(["explain", "--rules", rules], puzzle);
    const index = steps.findIndex((step) => step.technique === technique);
    const {
      eliminations,
      hidden_window_eliminations: hidden,
      cells,
      chains = [],
      strong_links: links = [],
    } = steps[index];
    await screen.visit({ play: puzzle, rules });
    await expect.poll(() => screen.digits()).toBe(puzzle);
    await screen.press("Path");
    await screen.card.getByLabel("Step", { exact: true }).selectOption({ index });
    expect(await screen.cellsWith("pattern cell")).toEqual(cells);
    await expect(page.locator(".board .spot.struck")).toHaveCount(eliminations.length + hidden.length);
    const arrows = chains.flat().flatMap(({ because }) => because).length + Math.max(2 * links.length - 1, 0);
    await expect(page.locator(".board .link")).toHaveCount(arrows);
  }
  await screen.card.getByRole("slider").fill("3");
  await expect(page.locator(".board .link")).toHaveCount(2);
});
