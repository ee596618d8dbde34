// The page as a user meets it: by roles and names.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test as base } from "./fixtures.js";

const blanksOf = (puzzle) => [...puzzle].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));

class Screen {
  /** Console errors that a test means to cause. */
  expectedErrors = /^$/;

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

  /** Fills the blanks as a screen reader's user would, by moving the focus. */
  async fill(solution) {
    for (const cell of blanksOf(await this.digits())) {
      await this.page.evaluate((index) => document.querySelectorAll("[role=gridcell]")[index].focus(), cell);
      await this.page.keyboard.press(solution[cell]);
    }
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
    const errors = [];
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
