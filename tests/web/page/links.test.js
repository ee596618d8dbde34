// What Share writes, Open reads.
import { MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf, startServer } from "../support/program.js";
import { test } from "../support/screen.js";

const TITLE = "Früh & spät + 100% #1";
const FORMS = ["This page's address", "SudokuPad", "f-puzzles"];

test("every link of every rule set opens with its rules and its title", async ({ screen }) => {
  const server = await startServer();
  const [{ choices }] = await (await server.post("rules", {})).json();
  await server.stop();
  const composed = ["classic", "windoku-x", "jigsaw+anti-king", "house:r1c1r2c2r3c3r4c4r5c5r6c6r7c7r8c8r9c9"];
  const shared = [];
  for (const name of [...choices, ...composed]) {
    const [{ puzzle, rules = name }] = recordsOf([
      "generate",
      "--seed",
      "1",
      "--clues",
      "40",
      "--rules",
      name,
    ]);
    await screen.turnTo({ play: puzzle, rules, title: TITLE });
    await screen.press("Share");
    const field = screen.dialog.getByRole("textbox");
    const links = [await field.inputValue()];
    for (const form of FORMS.slice(1)) {
      await screen.press(form);
      await expect(field).not.toHaveValue(links.at(-1));
      links.push(await field.inputValue());
    }
    await screen.press("Close");
    const read = recordsOf(["convert"], links.join("\n"));
    expect(read.map((record) => [record.puzzle, record.rules ?? "windoku", record.note])).toEqual(
      FORMS.map(() => [puzzle, rules, TITLE]),
    );
    if (composed.includes(name)) shared.push([links[shared.length % links.length], screen.address]);
  }
  for (const [link, address] of shared) {
    await screen.open(link);
    await expect.poll(() => screen.address).toEqual(address);
  }
});

test("a line that cannot hold the rules says so", async ({ screen }) => {
  await screen.visit({ set: MEDIUM, rules: "x" });
  await screen.press("Share", "One line");
  await expect(screen.dialog.getByRole("alert")).toHaveText(/does not hold the rules x\./);
});

test("a draft's link does not show the answer, and warns that it is local", async ({ screen }) => {
  await screen.visit({ set: MEDIUM });
  await screen.expectCell("r1c1", /marks/);
  await screen.press("Share");
  await expect(screen.dialog).toContainText("works only on this computer");
  const link = await screen.dialog.getByRole("textbox").inputValue();
  expect(link).toContain(`#play=${MEDIUM}`);
  await screen.press("Close", "New");
  await screen.open(link);
  await expect(screen.card).toContainText("Medium");
  expect(await screen.cellsWith("marks")).toEqual([]);
});

test("a damaged link says that it is damaged", async ({ screen }) => {
  await screen.visit({ play: MEDIUM.slice(0, 50) });
  await expect(screen.alert).toContainText("damaged");
  await screen.open(`${screen.server.address}/#play=${MEDIUM}&rules=windoku%2Banti-ki`);
  await expect(screen.dialog).toContainText("damaged");
});
