import { EASY, HARD, expect } from "../support/fixtures.js";
import { recordsOf, startServer, windoku } from "../support/program.js";
import { test } from "../support/screen.js";

const [{ solution }] = recordsOf(["solve"], EASY);

test("a first visit brings a puzzle, and New another by difficulty and rules", async ({ screen, page }) => {
  await screen.visit();
  expect(page.url()).toContain(`play=${await screen.digits()}`);
  await screen.press("New");
  await screen.dialog.getByLabel("Difficulty").selectOption("hard");
  await screen.dialog.getByLabel("Anti-king").check();
  await screen.dialog.getByText("More choices").click();
  await screen.expectAccessible();
  await screen.press("Start");
  await expect(page.getByRole("heading", { name: "Windoku + anti-king" })).toBeVisible();
  expect(recordsOf(["rate", "--rules", "windoku+anti-king"], await screen.digits())).toMatchObject([
    { difficulty: "hard" },
  ]);
  await page.goBack();
  await expect(page.locator(".title")).toContainText("Easy");
});

test("digits, marks and colours, with undo for each and across a reload", async ({ screen, page }) => {
  await screen.visit({ play: HARD });
  await screen.type("r1c1", "5");
  await screen.expectCell("r1c1", /clue 3/);
  await screen.type("r1c3", "3");
  expect(await screen.cellsWith("clash")).toEqual(["r1c1", "r1c3", "r5c3"]);
  await expect(page.locator(".board .equal")).toHaveCount(7);
  await page.keyboard.press("Delete");

  await screen.drag("r1c3", "r1c4", "r1c5");
  await screen.press("Mark", "4", "5", "Colour", "2", "Digit");
  expect(await screen.cellsWith("marks 4 5, colour 2")).toEqual(["r1c3", "r1c4", "r1c5"]);
  await screen.type("r1c3", "5", "ArrowRight", "Shift+Digit6");
  await screen.expectCell("r1c4", /marks 4 6,/);
  await screen.press("Fill marks");
  await screen.expectCell("r9c9", /marks 5 6 8 9,/);
  await screen.expectAccessible();
  const filled = await screen.labels();
  await screen.press("Clear marks", "Restart");
  expect(await screen.digits()).toBe(HARD);

  await page.reload();
  await screen.press("Undo", "Undo");
  expect(await screen.labels()).toEqual(filled);
  await page.keyboard.press("Control+y");
  expect(await screen.cellsWith("marks")).toEqual([]);
});

test("the keyboard alone reaches a clear finish, and the timer can be hidden", async ({ screen, page }) => {
  await screen.visit({ play: EASY });
  const timer = page.getByRole("button", { name: /timer/ });
  await expect(timer).toHaveText(/0:0[1-9]/);
  await timer.press("Enter");
  await expect(timer).toHaveText("");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(screen.cell("r1c1")).toBeFocused();
  await page.keyboard.press(solution[1]);
  await screen.fill(solution);
  await expect(screen.card).toContainText("Not yet");
  await screen.type("r1c1", solution[0]);
  await expect(screen.card).toContainText("Solved!Finished, with no hints.");
});

test("a puzzle is pasted, chosen from a file or typed, and its title stays text", async ({
  screen,
  page,
}) => {
  const title = "<img src=x onerror=alert(1)>";
  await screen.visit({ play: EASY });
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    windoku(["convert", "--format", "sudokupad"], `${HARD} ${title}`),
  );
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  expect(await screen.digits()).toBe(HARD);

  await screen.press("Open");
  const buffer = Buffer.from(`puzzle,name\n${EASY.slice(1)},short\n${EASY},second\n`);
  await page.locator("[type=file]").setInputFiles({ name: "two.csv", mimeType: "text/csv", buffer });
  await expect(screen.dialog).toContainText(/Record 1 cannot be read: .*80 cells/);
  await screen.expectAccessible();
  await screen.dialog.getByRole("button", { name: "second" }).click();
  await expect.poll(() => screen.digits()).toBe(EASY);

  await screen.press("Open");
  await screen.dialog.getByRole("textbox").fill(HARD.replace(/.{9}/g, "$&\n"));
  await screen.press("Open");
  await expect.poll(() => screen.digits()).toBe(HARD);
});

test("a lost server is said plainly, and work outlasts its restart @program", async ({ screen, page }) => {
  screen.expectedErrors = /net::ERR_/;
  const first = await startServer();
  await screen.visit({ play: EASY }, first);
  await first.stop();
  await screen.type("r1c1", solution[0], "h");
  await expect(screen.alert).toContainText("The server is not answering");
  const second = await startServer({ port: first.port });
  await screen.press("Try again");
  await expect(screen.card).toContainText("Where to look");
  await page.goto(second.address);
  await screen.expectCell("r1c1", new RegExp(`^r1c1, ${solution[0]},`));
  await second.stop();
});
