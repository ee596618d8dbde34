// What released versions left in a browser, recorded from them as they were used.
import { readFileSync, writeFileSync } from "node:fs";
import { EASY, HARD, expect } from "../support/fixtures.js";
import { windoku } from "../support/program.js";
import { test } from "../support/screen.js";

const recorded = (name) => readFileSync(new URL(`../../release/1.1.0/${name}`, import.meta.url), "utf8");
const [solved, marked, begun, draft] = recorded("addresses.txt").split("\n");

test("what 1.1.0 stored in a browser opens whole @program", async ({ screen, page, server }) => {
  await page.addInitScript(
    (stored) => localStorage.length || Object.assign(localStorage, stored),
    JSON.parse(recorded("storage.json")),
  );
  await page.goto(server.address);
  await expect(page).toHaveURL(`${server.address}/${begun}`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".title")).toContainText("Früh & spät + 100%");
  await screen.expectCell("r1c3", /empty, marks 1 5, colour 4/);
  await screen.press("Redo");
  await screen.expectCell("r1c5", /^r1c5, 5,/);
  await screen.press("Undo", "Undo", "Undo");
  await screen.expectCell("r1c2", /empty, marks 1 5 6 9, box/);

  await screen.press("New");
  await expect(screen.dialog.getByLabel("Clues", { exact: true })).toHaveValue("22-26");
  await screen.press("Close", "Book");
  await expect(screen.dialog.getByLabel("Title", { exact: true })).toHaveValue("My book");
  await expect(screen.dialog.getByLabel("Language")).toHaveValue("de");
  await screen.press("Close", "Set", "Pattern");
  await expect(page).toHaveURL(`${server.address}/${draft}`);
  expect(await screen.cellsWith("painted")).toEqual(["r1c1", "r2c2"]);
  await screen.press("Region");
  await screen.expectCell("r1c3", /painted as region 2/);
  await screen.press("Undo");
  await screen.expectCell("r1c3", /painted as region 1/);

  await page.goto(`${server.address}/${solved}`);
  await expect(screen.card).toContainText("Finished in 0:03, with 1 hint.");
  await page.goto(`${server.address}/${marked}`);
  await screen.expectCell("r1c3", /marks 2 5 9,/);

  const [input, path] = ["in.txt", "puzzles.html"].map((name) => test.info().outputPath(name));
  writeFileSync(input, `${HARD}\n${EASY}\n`);
  windoku(["print", "-o", path, input]);
  await page.route("**/puzzles.html", (route) => route.fulfill({ path }));
  await page.goto(`${server.address}/puzzles.html`);
  await expect(page).toHaveURL(/#2$/);
  await expect(screen.card).toContainText("Solved!");
});

test("the addresses that 1.1.0 wrote open in a new browser", async ({ page, server }) => {
  for (const address of [solved, marked, begun, draft]) {
    await page.goto(`${server.address}/${address}`);
    await expect(page).toHaveTitle(`${new URLSearchParams(address).get("title")} – Windoku`);
    await expect(page).toHaveURL(`${server.address}/${address}`);
  }
});
