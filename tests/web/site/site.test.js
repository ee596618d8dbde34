// What only the static site does. The page's own tests run on it too, as the project page-on-site.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { EASY, HARD, expect } from "../support/fixtures.js";
import { built, startHost } from "../support/host.js";
import { recordsOf } from "../support/program.js";
import { test } from "../support/screen.js";

const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf }).toString().split("\f");
const digitsIn = (text) => text.replace(/\D/g, "");

test("the one file plays from a disk, asks for nothing, and has the licences", async ({ screen, page }) => {
  const address = pathToFileURL(built("windoku.html")).href;
  const asked = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await page.goto(address);
  await expect(page).toHaveURL(/#play=/);
  expect(recordsOf(["solve"], await screen.digits())[0].status).toBe("unique");
  await screen.press("Hint");
  await expect(page.getByText("Look at")).not.toHaveCount(0);
  await screen.press("Help");
  await screen.dialog.getByText("Licences").click();
  for (const name of ["Armin Biere", "Victor Zverovich", "Niels Lohmann", "Apache License", "Rich Felker"])
    await expect(screen.dialog).toContainText(name);
  expect(asked).toEqual([address]);
});

test("it can be installed, works offline, and a new version keeps the game", async ({
  screen,
  page,
  context,
}) => {
  const host = await startHost();
  const stored = () => page.evaluate(() => caches.keys());
  await screen.visit({ play: EASY }, host);
  await screen.type("r1c1", "8");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ src }) => host.files.get(src).readUInt32BE(16))).toEqual([192, 512]);

  const [first] = await stored();
  const edit = (name, ...change) => host.files.set(name, `${host.files.get(name)}`.replace(...change));
  edit("index.html", "<html", "<html data-newer");
  edit("service-worker.js", first.split(" ").at(-1), "newer");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(stored).toEqual([first.replace(/\S+$/, "newer")]);

  host.stop();
  await page.goto(`${host.address}/index.html?from=home`);
  await expect(page.locator("html")).toHaveAttribute("data-newer");
  await screen.expectCell("r1c1", /^r1c1, 8/);
  await screen.press("Hint");
  await expect(page.getByText("Look at")).not.toHaveCount(0);
});

test("a long job shows progress, holds up no other question, and ends when cancelled", async ({
  screen,
  page,
}) => {
  await screen.visit({ play: HARD });
  await screen.press("New");
  await screen.dialog.getByText("More choices").click();
  await screen.dialog.getByLabel("Clues", { exact: true }).fill("9"); // there is no such puzzle
  await screen.dialog.getByLabel("Time limit").fill("100");
  await screen.press("Start");
  await expect(screen.dialog.getByRole("status")).toContainText(/Searching for [1-9]/);
  // The dialog is modal, so only a script can reach the button behind it.
  await page.locator("main button", { hasText: /^Hint$/ }).dispatchEvent("click");
  await expect(page.getByText("Look at")).not.toHaveCount(0);
  await expect(screen.dialog.getByRole("status")).toContainText("Searching");
  const working = page.workers().length;
  await screen.press("Cancel");
  await expect.poll(() => page.workers().length).toBe(working - 1);
});

test("Book prints the boards, and then their answers", async ({ screen, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await screen.visit({ play: EASY });
  await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await screen.press("Book");
  const choices = { Title: "<b>Ours</b>", Easy: "5", Medium: "1", Hard: "0" };
  for (const [label, value] of Object.entries(choices))
    await screen.dialog.getByLabel(label, { exact: true }).fill(value);
  await screen.press("Make the book");
  await expect(screen.dialog).toContainText("The windoku program makes the typeset book");
  expect(await page.evaluate(() => window.prints)).toBe(1);
  await screen.expectAccessible();

  const boards = await page.locator(".sheets svg").evaluateAll((pictures) =>
    pictures.map((picture) => {
      const cells = Array(81).fill(".");
      const line = (length) => Math.floor(length.baseVal[0].value / 60);
      for (const digit of picture.querySelectorAll("text"))
        cells[9 * line(digit.y) + line(digit.x)] = digit.textContent;
      return cells.join("");
    }),
  );
  const rated = recordsOf(["rate"], boards.slice(0, 6).join("\n"));
  expect(rated.map(({ difficulty }) => difficulty)).toEqual([...Array(5).fill("easy"), "medium"]);
  expect(boards.slice(6)).toEqual(
    recordsOf(["solve"], boards.slice(0, 6).join("\n")).map(({ solution }) => solution),
  );

  for (const format of ["A4", "Letter"]) {
    const pages = pagesOf(await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) }));
    const headings = ["Easy", "Easy", "Medium", "Answers"].map((part) => `<b>Ours</b> · ${part}`);
    expect(pages.map((text) => text.trim().split("\n")[0])).toEqual([...headings, ""]);
    expect(pages[0]).toContain("window");
    expect(digitsIn(pages[3])).toHaveLength(6 * 82);
  }
  await screen.press("Close");
  await expect(page.locator(".sheets")).toHaveCount(0);
});

test("a picture has the clues, the title and the rules that cannot be drawn", async ({ screen, page }) => {
  const [{ puzzle, rules }] = recordsOf(["generate", "--rules", "x+anti-king", "--seed", "1"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await screen.visit({ play: puzzle, rules, title: "Tom & <Jerry>" });
  await screen.press("Share");
  const picture = `${await screen.download("SVG picture")}`;
  const texts = [...picture.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  expect(texts.filter((text) => text.length === 1).join("")).toBe(digitsIn(puzzle));
  expect(texts).toContain("Tom &amp; &lt;Jerry&gt;");
  expect(texts.join("")).toContain("Cells that touch");
  expect(picture).toContain('fill="rgb(255, 255, 255)"');
  const png = await screen.download("PNG picture");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > 1000]).toEqual(["PNG", true]);
});

test("a browser that cannot run it is told so", async ({ screen, page, server }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${server.address}/`);
  await expect(screen.alert).toContainText("This browser cannot run the solver");

  // As one would, to which the script's syntax is too new.
  const body = `${server.files.get("index.html")}`.replace('type="module"', 'type="too/new"');
  await page.route("**/old.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${server.address}/old.html`);
  await expect(page.locator("body")).toContainText("This browser cannot run Windoku");
});

test("Firefox makes a puzzle and gives a hint, from the site and from the one file", async ({ server }) => {
  const executablePath =
    process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await firefox.newPage();
    for (const address of [`${server.address}/`, pathToFileURL(built("windoku.html")).href]) {
      await page.goto(address);
      await page.waitForFunction(() => location.hash.startsWith("#play="));
      const puzzle = await page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("play"));
      expect(recordsOf(["rate"], puzzle)[0]).toMatchObject({ status: "unique", difficulty: "easy" });
      await page.keyboard.press("h");
      await page.waitForFunction(() => document.body.textContent.includes("Look at"));
    }
  } finally {
    await firefox.close();
  }
});
