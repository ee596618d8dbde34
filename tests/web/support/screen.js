// The page as a user meets it: by roles and names.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test as base } from "./fixtures.js";

class Screen {
  /** Console errors that a test means to cause. */
  expectedErrors = /^$/;
  errors = [];

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.card = page.locator(".card:visible").first();
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
  }

  async visit(address = {}, server = this.server) {
    await this.page.goto(`${server.address}/#${new URLSearchParams(address)}`);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  /** The same page in a second tab of the same browser. */
  async secondTab() {
    const other = new Screen(await this.page.context().newPage(), this.server);
    other.page.on("pageerror", (error) => this.errors.push(error.stack));
    await other.page.goto(this.page.url());
    await expect(other.page.getByRole("grid")).toBeVisible();
    return other;
  }

  /** Goes to another puzzle, and waits for it. */
  async turnTo(address) {
    await this.visit(address);
    await expect.poll(() => this.clues()).toBe(address.play ?? address.set);
  }

  get address() {
    return Object.fromEntries(new URLSearchParams(new URL(this.page.url()).hash.slice(1)));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(text) {
    await this.press("Open");
    await this.dialog.getByRole("textbox").fill(text);
    await this.press("Open");
  }

  cell(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  async type(name, ...keys) {
    await this.cell(name).click();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async drag(...names) {
    for (const [index, name] of names.entries()) {
      await this.cell(name).hover();
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async press(...names) {
    for (const name of names) {
      const scope = (await this.dialog.count()) ? this.dialog : this.page;
      await scope.getByRole("button", { name, exact: true }).click();
    }
  }

  expectCell(name, words) {
    return expect(this.cell(name)).toHaveAttribute("aria-label", words);
  }

  labels() {
    return this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  /** The names of the cells whose description has these words. */
  async cellsWith(words) {
    return (await this.labels()).filter((label) => label.includes(words)).map((label) => label.slice(0, 4));
  }

  async digits() {
    return (await this.labels()).map((label) => /^.{6}(?:clue )?(\d)/.exec(label)?.[1] ?? ".").join("");
  }

  async clues() {
    return (await this.labels()).map((label) => /^.{6}clue (\d)/.exec(label)?.[1] ?? ".").join("");
  }

  /** Fills the blanks as a screen reader's user would, by moving the focus. */
  async fill(solution) {
    await this.page.getByRole("gridcell").evaluateAll((cells, solution) => {
      for (const [index, cell] of cells.entries()) {
        if (!cell.ariaLabel.includes("empty")) continue;
        cell.focus();
        cell.dispatchEvent(new KeyboardEvent("keydown", { key: solution[index], bubbles: true }));
      }
    }, solution);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path());
  }

  async expectAccessible() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(
      await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend({
  async screen({ page, server }, use) {
    const screen = new Screen(page, server);
    const { errors } = screen;
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()) || errors.push(request.url()),
    );
    await use(screen);
    expect(errors.filter((error) => !screen.expectedErrors.test(error))).toEqual([]);
  },
});
