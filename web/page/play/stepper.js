// Steps one at a time, both ways: their words here, and their drawing on the board.
/** @import { View } from "../board/board.js" */
/** @import { Position } from "../model/cells.js" */
/** @import { House, Rules } from "../model/rules.js" */
/** @import { Step } from "../model/types.js" */
import { legendOf } from "../board/drawing.js";
import { stepDrawing } from "../board/step-drawing.js";
import { ALL_DIGITS, BLANKS, maskOfAll } from "../model/cells.js";
import { isSingleInHouse, isToldInFull, positionsAlong, strikesOf } from "../model/path.js";
import { capitalised } from "../model/words.js";
import { iconButton, scroller, select, setAvailable } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { reasonsView } from "./rules-view.js";

/** The terminal's indentation becomes a style, and a step's title is set in bold. Why a hidden house holds is drawn instead. */
function proseOf(/** @type {string} */ text, /** @type {House[]} */ hidden) {
  const reasons = hidden.map(({ reason }) => reason);
  const lines = text
    .split("\n")
    .filter((line) => !reasons.includes(line))
    .map((line) => {
      const [, indent = "", title, rest] = /^( *)([^.:]+ \(\d+\.\d\):)?(.*)$/.exec(line) ?? [];
      return html(
        "p",
        { class: `indent-${Math.min(indent.length / 2, 3)}` },
        title && html("strong", {}, title),
        rest,
      );
    });
  return html("div", { class: "prose" }, lines);
}

/** A single in a house is plainer without pencil marks, unless strikes have led to it. */
function needsMarks(
  /** @type {Step} */ step,
  /** @type {Position} */ { digits },
  /** @type {Rules} */ rules,
) {
  if (!isSingleInHouse(step)) return isToldInFull(step);
  const unstruck = rules.candidates({ digits, marks: digits.map(() => ALL_DIGITS) });
  const places = rules
    .named(step.houses)[0]
    .cells.filter((cell) => unstruck[cell] & maskOfAll(step.digits ?? []));
  return places.length > 1 + strikesOf(step).length;
}

export class Stepper {
  index = 0;
  #body = scroller("The step in words");
  #steps;
  #rules;
  #positions;
  #show;
  #list;
  #back;
  #forth;

  /**
   * @param {Step[]} steps
   * @param {Position} start
   * @param {Rules} rules
   * @param {(view: Partial<View>) => void} show
   */
  constructor(steps, start, rules, show) {
    this.#steps = steps;
    this.#rules = rules;
    this.#positions = positionsAlong(start, steps, rules);
    this.#show = show;
    const titles = steps.map(({ technique, rating }, index) => [
      `${index}`,
      `${index + 1} of ${steps.length}${technique ? `: ${capitalised(technique)} ${rating?.toFixed(1)}` : ""}`,
    ]);
    this.#list = select({ "aria-label": "Step", onchange: () => this.go(this.#list.selectedIndex) }, titles);
    this.#back = iconButton("Previous step", "previous", () => this.go(this.index - 1));
    this.#forth = iconButton("Next step", "next", () => this.go(this.index + 1));
    const controls = html("div", { class: "stepper" }, this.#back, this.#list, this.#forth);
    this.elements = [steps.length > 1 && controls, this.#body];
  }

  get position() {
    return this.#positions[this.index];
  }

  go(/** @type {number} */ index) {
    const step = this.#steps[index];
    if (!step) return;
    this.index = this.#list.selectedIndex = index;
    setAvailable(this.#back, index > 0);
    setAvailable(this.#forth, index < this.#steps.length - 1);

    const drawing = stepDrawing(step, this.position, this.#rules);
    const view = { drawing, isQuiet: isToldInFull(step), digits: this.position.digits };
    if (needsMarks(step, this.position, this.#rules)) Object.assign(view, this.position);
    const hidden = this.#rules.named(step.hidden_windows);
    refill(
      this.#body,
      this.#chainSlider(step, view),
      proseOf(step.text, hidden),
      legendOf(drawing),
      reasonsView(hidden, this.#rules, (reason) =>
        this.#show(reason ? { ...view, drawing: reason, marks: BLANKS } : view),
      ),
    );
    this.#body.scrollTop = 0;
    announce(step.text);
    this.#show(view);
  }

  /** So that the arrow keys scroll the words. */
  focus() {
    this.#body.focus({ preventScroll: true });
  }

  /** Through a long step's words first, and then to the step before (-1) or after (1). */
  turnPage(/** @type {number} */ direction) {
    const { scrollTop, clientHeight } = this.#body;
    this.#body.scrollTop += direction * clientHeight * 0.85;
    if (Math.abs(this.#body.scrollTop - scrollTop) < 1) this.go(this.index + direction);
  }

  /** Draws a chain only as far as the slider stands, since a long one is a thicket. */
  #chainSlider(/** @type {Step} */ step, /** @type {Partial<View>} */ view) {
    const statements = (step.chains ?? []).flat();
    if (!statements.length) return undefined;
    const end = statements.length + 1;
    const saying = html("output", {}, "Follow the chain");
    const slide = () => {
      const fact = statements[slider.valueAsNumber - 1];
      const words =
        fact && `${fact.because.length ? "Then" : "Suppose"} ${fact.cell} is ${fact.holds ? "" : "not "}`;
      refill(saying, fact ? words + fact.digit : "The whole chain");
      const reach = fact && slider.valueAsNumber;
      this.#show({ ...view, drawing: stepDrawing(step, this.position, this.#rules, reach) });
    };
    const slider = html("input", {
      type: "range",
      "aria-label": "Follow the chain",
      min: 1,
      max: end,
      value: end,
      oninput: slide,
    });
    return html("div", { class: "chain" }, slider, saying);
  }
}
