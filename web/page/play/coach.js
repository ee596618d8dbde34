// Checking, hints, the whole path and the rules: one card at a time, with its drawing.
/** @import { View } from "../board/board.js" */
/** @import { Drawing } from "../board/drawing.js" */
/** @import { Position } from "../model/cells.js" */
/** @import { Step } from "../model/types.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
import { BLANKS, cellNamed } from "../model/cells.js";
import { counted, listed } from "../model/words.js";
import { button, buttonRow, card, scroller } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { announce } from "../ui/notices.js";
import { changeSettings } from "../ui/settings.js";
import { rulesView } from "./rules-view.js";
import { Stepper } from "./stepper.js";

/**
 * Where hints come from: the server, or a stored path.
 * @typedef {object} Adviser
 * @property {(game: Game, level: number, signal: AbortSignal) => Promise<Advice>} hint
 * @property {(game: Game, signal: AbortSignal) => Promise<Step[]>} path
 */

/**
 * @typedef {object} Advice
 * @property {string[]} mistakes Cells with a wrong digit, or whose marks lack the right one.
 * @property {Step[]} steps
 * @property {Position} start What the steps begin from.
 */

const FULL_HINT = 3;
const HINT_TITLES = ["", "Where to look", "What to look for", "The step in full"];

export class Coach {
  element = html("div", { class: "coach" });
  /** @type {Partial<View>} What the board shows in place of the sheet. */
  view = {};
  /** @type {Stepper | undefined} */
  stepper;
  /** Whether the board shows the path, not the player's sheet. */
  isWalking = false;
  /** Whether the card explains something, and so may take the keypad's place on a small screen. */
  isLeading = false;
  #level = 0;
  #errand = new Errand(this.element);
  #game;
  #adviser;
  #onChange;

  /**
   * @param {Game} game
   * @param {Adviser} adviser
   * @param {() => void} onChange
   */
  constructor(game, adviser, onChange) {
    this.#game = game;
    this.#adviser = adviser;
    this.#onChange = onChange;
  }

  /** Also calls off any question that is still out. */
  close() {
    this.#errand.cancel();
    this.#level = 0;
    this.stepper = undefined;
    this.isWalking = this.isLeading = false;
    refill(this.element);
    this.#draw({});
  }

  /** The player has turned to the board, and needs the keypad. */
  standBack() {
    if (!this.isLeading || this.isWalking) return;
    this.isLeading = false;
    this.#onChange();
  }

  check() {
    this.#advise(1, () => {
      const left = this.#game.sheet.digits.filter((digit) => !digit).length;
      const text = `Nothing is wrong, with ${counted(left, "cell")} to go.`;
      this.#present({ title: "All right so far", icon: "check", tone: "good" }, html("p", {}, text));
      announce(text);
    });
  }

  /** The next level of the hint. */
  hint() {
    if (this.#level === FULL_HINT || this.#game.isSolved) return;
    const level = this.#level + 1;
    const index = this.#level ? (this.stepper?.index ?? 0) : 0;
    this.#advise(level, ({ steps, start }) => {
      this.#game.countHint();
      const stepper = new Stepper(steps, start, this.#game.rules, (view) => this.#draw(view));
      const apply = steps.length > 1 ? `Apply all ${steps.length} steps` : "Apply it";
      const next =
        level < FULL_HINT
          ? button(level === 1 ? "Tell me more" : "Show the step", () => this.hint(), { class: "primary" })
          : button(apply, () => this.#game.apply(steps), { class: "primary" });
      const gauge = html("span", { class: "muted" }, `Hint ${level} of ${FULL_HINT}`);
      this.#present({ title: HINT_TITLES[level], icon: "hint" }, stepper.elements, buttonRow(next, gauge));
      this.isLeading = true;
      this.#level = level;
      this.stepper = stepper;
      stepper.go(Math.min(index, steps.length - 1));
    });
  }

  walk() {
    const game = this.#game;
    this.#errand.run(
      (signal) => this.#adviser.path(game, signal),
      (steps) => {
        const show = (/** @type {Partial<View>} */ view) =>
          this.#draw({ marks: BLANKS, colours: BLANKS, ...view });
        const stepper = new Stepper(steps, game.given, game.rules, show);
        const ratings = steps.map((step) => step.rating ?? 0);
        const actions = buttonRow(
          button("Hardest step", () => stepper.go(ratings.indexOf(Math.max(...ratings)))),
          button("Play on from here", () => {
            game.playOnFrom(stepper.position);
            this.close();
          }),
        );
        this.#present({ title: "The whole path", icon: "path" }, stepper.elements, actions);
        this.isWalking = this.isLeading = true;
        this.stepper = stepper;
        game.countPath();
        stepper.go(0);
        stepper.focus();
      },
    );
  }

  showRules() {
    const draw = (/** @type {Drawing | undefined} */ drawing) =>
      this.#draw(drawing ? { drawing, marks: BLANKS, isQuiet: true } : {});
    this.#present({ title: "The rules", icon: "book" }, rulesView(this.#game.rules, draw));
    this.isLeading = true;
    draw(undefined);
    announce(this.#game.rules.description);
  }

  /** Mistakes come first, and alone: any step might give their digits away. */
  #advise(/** @type {number} */ level, /** @type {(advice: Advice) => void} */ use) {
    this.#errand.run(
      (signal) => this.#adviser.hint(this.#game, level, signal),
      (advice) => (advice.mistakes.length ? this.#showMistakes(advice.mistakes) : use(advice)),
    );
  }

  #showMistakes(/** @type {string[]} */ mistakes) {
    const game = this.#game;
    const cells = mistakes.map(cellNamed);
    const digits = mistakes.filter((name) => game.sheet.digits[cellNamed(name)]);
    const marks = mistakes.filter((name) => !digits.includes(name));
    const treatAsNotes = () => {
      changeSettings({ marksBind: false });
      this.hint();
    };
    const text = [
      digits.length && `The ${digits.length > 1 ? "digits" : "digit"} in ${listed(digits)} cannot be right.`,
      marks.length && `The marks in ${listed(marks)} leave out the right digit.`,
    ]
      .filter(Boolean)
      .join(" ");
    game.countHint();
    this.#present(
      { title: counted(cells.length, "mistake"), icon: "warning", tone: "bad" },
      scroller("The mistakes", html("p", {}, text)),
      buttonRow(
        button("Rub out", () => game.rubOut(cells), { class: "primary" }),
        marks.length > 0 && button("My marks are only notes", treatAsNotes),
      ),
    );
    this.#draw({
      drawing: { areas: cells.map((cell) => ({ role: "wrong", cells: [cell] })) },
      isQuiet: true,
    });
    announce(text);
  }

  #present(/** @type {Parameters<typeof card>[0]} */ heading, /** @type {Children} */ ...children) {
    const hadFocus = this.element.contains(document.activeElement);
    this.close();
    refill(this.element, card({ ...heading, onClose: () => this.close() }, ...children));
    const primary = this.element.querySelector(".primary");
    if (hadFocus && primary instanceof HTMLElement) primary.focus({ preventScroll: true });
  }

  #draw(/** @type {Partial<View>} */ view) {
    this.view = view;
    this.#onChange();
  }
}
