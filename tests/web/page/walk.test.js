// Seeded random walks over all that a player and a setter can do, with reloads and a second tab.
// WINDOKU_WALK_STEPS and WINDOKU_WALK_SEED choose a longer walk, or another.
import { MEDIUM, expect } from "../support/fixtures.js";
import { recordsOf } from "../support/program.js";
import { test } from "../support/screen.js";

const STEPS = Number(process.env.WINDOKU_WALK_STEPS ?? 50);
const [{ solution }] = recordsOf(["solve"], MEDIUM);
const BLANKS = [...MEDIUM].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));
const DIGITS = [..."123456789"];

class Walk {
  #seed = Number(process.env.WINDOKU_WALK_SEED ?? 1);

  constructor(screen, stateOf) {
    this.screen = screen;
    this.stateOf = stateOf;
  }

  pick(items) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return items[this.#seed % items.length];
  }

  /** Without the checks of a real click, which would take most of the time. */
  async press(...names) {
    await this.screen.page.evaluate(async (names) => {
      for (const name of names) {
        [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
        while (document.querySelector("[aria-busy=true]")) await new Promise((wake) => setTimeout(wake, 5));
      }
    }, names);
  }

  async type(cell, key) {
    const target = this.screen.page.locator(`[data-cell="${cell}"]`);
    await target.blur();
    await target.focus();
    await this.screen.page.keyboard.press(key);
  }

  /**
   * An action returns a test for the parts of the state that it is meant to change. Any other part that goes must be
   * owned up to, with an Undo that brings it back.
   */
  async run(actions) {
    let other = await this.screen.secondTab();
    const start = await this.stateOf(this.screen);
    const moves = {
      ...actions,
      undo: () => this.press("Undo").then(() => () => true),
      redo: () => this.press("Redo").then(() => () => true),
      reload: () => this.screen.page.reload().then(() => this.screen.button("Undo").waitFor()),
      changeTabs: async () => void ([this.screen, other] = [other, this.screen]),
    };
    for (let step = 0; step < STEPS; step += 1) {
      const name = this.pick(Object.keys(moves));
      const before = await this.stateOf(this.screen);
      const isMeant = (await moves[name]()) ?? (() => false);
      const after = await this.stateOf(this.screen);
      const gone = before.filter((part) => !after.includes(part) && !isMeant(part));
      if (gone.length) {
        await expect(this.screen.button("Undo that"), `${name} took ${gone}`).toBeVisible();
        await this.press("Undo that");
        expect(await this.stateOf(this.screen)).toEqual(before);
        await this.press("Redo");
      }
      await expect.poll(() => this.stateOf(other), { intervals: [10] }).toEqual(after);
    }
    await this.screen.button("Undo").evaluate((undo) => {
      while (undo.ariaDisabled === "false") undo.click();
    });
    expect(await this.stateOf(this.screen)).toEqual(start);
  }
}

const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const inCell = (cell) => (part) => part.startsWith(nameOf(cell));

/** Each digit, mark and colour in sight, such as "r1c1 mark 3". */
async function sheetOf(screen) {
  return (await screen.labels()).flatMap((label) => {
    const parts = (kind, pattern) =>
      (pattern.exec(label)?.[1].split(" ") ?? []).map((digit) => `${label.slice(0, 4)} ${kind} ${digit}`);
    return [
      ...parts("digit", /^.{6}(\d)/),
      ...parts("mark", /marks ([\d ]+)/),
      ...parts("colour", /colour (\d)/),
    ];
  });
}

test("a player loses nothing unsaid, and is never blamed for marks that were only hidden", async ({
  screen,
}) => {
  await screen.visit({ play: MEDIUM });
  const walk = new Walk(screen, sheetOf);
  const hides = (cell, digit) => (part) => inCell(cell)(part) || part.endsWith(`mark ${digit}`);
  const enter = async (cell, digit) => {
    await walk.type(cell, digit);
    return hides(cell, digit);
  };
  const holding = async (kind) => (await sheetOf(walk.screen)).filter((part) => part.includes(kind));
  const cellOf = (part) => (part[1] - 1) * 9 + (part[3] - 1);
  const check = async () => {
    await walk.press("Check");
    await expect(walk.screen.card).toContainText(/Nothing is wrong|cannot be right/);
    await expect(walk.screen.card).not.toContainText("marks");
  };
  await walk.run({
    anyDigit: () => enter(walk.pick(BLANKS), walk.pick(DIGITS)),
    trueDigit: (cell = walk.pick(BLANKS)) => enter(cell, solution[cell]),
    async erase() {
      const cell = cellOf(walk.pick(await holding("digit")) ?? "r1c1");
      await walk.type(cell, "Delete");
      return inCell(cell);
    },
    async strike() {
      const mark = walk.pick(
        (await holding("mark")).filter((part) => part.at(-1) !== solution[cellOf(part)]),
      );
      if (mark) await walk.type(cellOf(mark), `Shift+Digit${mark.at(-1)}`);
      return (part) => part === mark;
    },
    async colour(cell = walk.pick(BLANKS)) {
      await walk.press("Colour");
      await walk.type(cell, walk.pick(DIGITS));
      await walk.press("Digit");
      return inCell(cell);
    },
    fill: () => walk.press("Fill marks"),
    fillAgain: () => walk.press("Fill marks"),
    discard: () => walk.press(walk.pick(["Clear marks", "Restart"])),
    async playOn() {
      await walk.press("Path", "Next step", "Play on from here");
    },
    async check() {
      await check();
      await walk.press("Close");
    },
    async hint() {
      await check();
      const isRight = (await walk.screen.button("Rub out").count()) === 0;
      await walk.press(...(isRight ? ["Hint", "Tell me more", "Show the step"] : []));
      await walk.screen.card.locator(".primary").dispatchEvent("click");
      // A step strikes only false marks, and Rub out takes only false digits.
      return (part) =>
        !part.includes("colour") && (part.at(-1) !== solution[cellOf(part)] || part.includes("mark"));
    },
  });
});

/** Each clue, rule and painted cell, and the title. The painting of every brush is in storage alone. */
async function draftOf(screen) {
  // From the page itself, since Playwright learns of a new address a little later.
  const [{ set, rules, title }, { present = {} }] = await screen.page.evaluate(() => [
    Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
    JSON.parse(localStorage["windoku:draft"] ?? "{}"),
  ]);
  const layers = {
    clue: [...set].map(Number),
    pattern: present.pattern,
    house: present.house,
    region: present.regions,
  };
  return [
    ...Object.entries(layers).flatMap(([kind, values = []]) =>
      values.flatMap((value, cell) => (value ? [`${nameOf(cell)} ${kind} ${value}`] : [])),
    ),
    `rules ${rules}`,
    ...(title ? [`title ${title}`] : []),
  ];
}

test("a setter loses nothing unsaid", async ({ screen }) => {
  await screen.visit({ set: ".".repeat(81) });
  const walk = new Walk(screen, draftOf);
  const paint = (tool) => async () => {
    const cell = walk.pick(BLANKS);
    await walk.press(tool);
    await walk.type(cell, tool === "Clue" ? solution[cell] : walk.pick(DIGITS));
    return inCell(cell);
  };
  await walk.run({
    ...Object.fromEntries(["Clue", "Pattern", "House", "Region"].map((tool) => [tool, paint(tool)])),
    async title() {
      await walk.screen.page.getByLabel("Title").fill(`Draft ${walk.pick(DIGITS)}`);
      return (part) => part.startsWith("title");
    },
    async rule() {
      const { rules } = walk.screen.address;
      await walk.screen.page.getByLabel("X", { exact: true }).dispatchEvent("click");
      await expect.poll(() => walk.screen.address.rules, { intervals: [10] }).not.toBe(rules);
      return (part) => part.startsWith("rules");
    },
    async generate() {
      await walk.press("Generate");
      await walk.screen.dialog.waitFor();
      for (const tick of await walk.screen.dialog.getByLabel(/^(Put|Keep) the/).all()) await tick.uncheck();
      await walk.screen.press("Generate");
      await expect(walk.screen.dialog).toHaveCount(0);
    },
    async open() {
      await walk.screen.open(MEDIUM);
      await expect
        .poll(() => walk.screen.address, { intervals: [10] })
        .toEqual({ set: MEDIUM, rules: "windoku" });
      return (part) => part.startsWith("rules");
    },
    clear: () => walk.press("New"),
    clearPattern: () => walk.press("Pattern", "Clear the pattern"),
  });
});
