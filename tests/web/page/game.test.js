// The clock, the finish, the daily puzzles, and what a second tab or another puzzle must leave alone.
import { EASY, HARD, MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf } from "../support/program.js";
import { test } from "../support/screen.js";

const solutionOf = (puzzle) => recordsOf(["solve"], puzzle)[0].solution;
const NOON = "2027-03-10T12:00";

/** From here on, time passes only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: "2027-03-10T11:00" });
  await page.clock.pauseAt(NOON);
}

test("a finish keeps its time and its digits, and a pause stops the clock", async ({ screen, page }) => {
  await stopClock(page);
  await screen.visit({ play: EASY });
  await page.clock.runFor(69_000);
  await screen.press("Pause");
  await expect(page.locator(".board .digit").first()).toBeHidden();
  await page.clock.runFor(5000);
  await screen.press("Resume");
  await screen.fill(solutionOf(EASY));
  await expect(screen.card).toContainText("Finished in 1:09, with no hints.Your best time!");
  await screen.type("r1c1", "Delete", "1");
  expect(await screen.digits()).toBe(solutionOf(EASY));

  await screen.press("Play again");
  await page.clock.runFor(1000);
  await expect(page.locator(".timer")).toHaveText("0:01");
  await screen.press("Undo that");
  await expect(screen.card).toContainText("Finished in 1:09");
  await screen.press("Play again");
  await screen.fill(solutionOf(EASY));
  await expect(screen.card).toContainText("Your best1:09");
});

test("the finish owns up to a mistake that was found, and to the path", async ({ screen }) => {
  await screen.visit({ play: EASY });
  await screen.type("r1c1", "9", "h");
  await screen.press("Rub out", "Path", "Close");
  await screen.fill(solutionOf(EASY));
  await expect(screen.card).toContainText("with 1 hint and a look at the path.");
  await expect(screen.card).not.toContainText("best");
});

test("a day's puzzle follows from its date, and days in a row make a streak", async ({
  screen,
  page,
  browser,
}) => {
  await page.clock.setFixedTime(NOON);
  await screen.visit();
  const first = await screen.digits();
  await screen.fill(solutionOf(first));
  await expect(screen.card).toContainText("Days in a row1");

  const stranger = await browser.newPage();
  await stranger.clock.setFixedTime(NOON);
  await stranger.goto(screen.server.address);
  await expect(stranger).toHaveURL(page.url());
  await stranger.close();

  const playDaily = async (grade, title) => {
    await screen.dialog.getByRole("button", { name: grade }).click();
    await expect(page.locator(".title")).toContainText(title);
  };
  await page.clock.setFixedTime("2027-03-11T12:00");
  await screen.press("Today");
  await playDaily("Hard", /11 Mar 2027.*Hard/);
  await screen.fill(solutionOf(await screen.digits()));
  await expect(screen.card).toContainText("Days in a row2");

  await page.clock.setFixedTime("2027-03-13T12:00");
  await screen.press("Today");
  await expect(screen.dialog).toContainText("to start a streak");
  // Another version might make another puzzle of the day's seed.
  await page.route("**/api/generate", (route) => route.abort());
  await screen.dialog.getByLabel("An earlier day").fill("2027-03-10");
  await playDaily("Easy solved", "10 Mar 2027");
  expect(await screen.clues()).toBe(first);
});

test("one tap brings another puzzle of the same kind", async ({ screen }) => {
  const [{ puzzle, rules }] = recordsOf([
    "generate",
    "--seed",
    "1",
    "--rules",
    "x+jigsaw",
    "--difficulty",
    "medium",
  ]);
  await screen.visit({ play: puzzle, rules });
  await screen.press("Another");
  await expect.poll(() => screen.digits()).not.toBe(puzzle);
  const other = screen.address;
  expect(other.rules).toMatch(/^x\+jigsaw:/);
  expect(other.rules).not.toBe(rules);
  expect(recordsOf(["rate", "--rules", other.rules], other.play)).toMatchObject([{ difficulty: "medium" }]);
});

test("each puzzle keeps its own undo, and Restart offers the entries back", async ({ screen }) => {
  await screen.visit({ play: MEDIUM });
  await expect(screen.button("9")).toHaveAttribute("title", "8 left");
  await screen.type("r1c1", "9");
  await expect(screen.button("9")).toHaveAttribute("title", "7 left");
  await screen.press("Restart");
  await expect(screen.alert).toContainText("Your entries are cleared");
  await screen.turnTo({ play: HARD });
  await expect(screen.alert).toBeEmpty();
  await screen.type("r9c9", "5");
  await screen.turnTo({ play: MEDIUM });
  await screen.press("Undo");
  await screen.expectCell("r1c1", /^r1c1, 9,/);
});

test("two tabs share one clock, one set of settings and one draft", async ({ screen, page }) => {
  await stopClock(page);
  await screen.visit({ play: MEDIUM });
  await page.clock.runFor(1000);
  const other = await screen.secondTab();
  await other.press("Settings");
  await other.dialog.getByLabel("Theme").selectOption("dark");
  await page.clock.runFor(30_000);
  await expect(other.page.locator(".timer")).toHaveText("0:31");
  await other.press("Close");
  await page.getByRole("button", { name: /timer/ }).dblclick();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await screen.press("Set");
  await screen.type("r1c1", "7");
  await other.press("Set");
  await other.type("r1c2", "8");
  await expect.poll(() => screen.digits()).toMatch(/^78/);
  await other.press("New");
  await expect(screen.alert).toContainText("That took away the draft's clues");
});
