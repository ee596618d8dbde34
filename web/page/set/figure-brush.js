// The setter's tool for cages, lines, dots and outside clues: choose a kind, select cells, type a value, add.
/** @import { Figure, Kind } from "../model/figures.js" */
/** @import { Brush, Easel } from "./brushes.js" */
import { kindSample } from "../board/figure-picture.js";
import { cellName } from "../model/cells.js";
import { rulesTitle } from "../model/words.js";
import { button, buttonRow, setAvailable } from "../ui/controls.js";
import { dress, html } from "../ui/dom.js";
import { announce, warn } from "../ui/notices.js";
import { GESTURES } from "./figure-cells.js";

function valueAdvice(/** @type {Kind} */ { value, most_cells: most }) {
  if (!value) return "";
  if (value.lists_digits) return `, and type up to ${most} digits`;
  const range = `${value.least} ${value.least + value.step === value.most ? "or" : "to"} ${value.most}`;
  return `, and type its value (${range})${value.usual ? ` unless that is ${value.usual}` : ""}`;
}

const haveSameCells = (/** @type {number[]} */ one, /** @type {number[]} */ other) =>
  one.every((cell) => other.includes(cell)) && other.every((cell) => one.includes(cell));

const figuresAt = (/** @type {Easel} */ { rules, selected }) =>
  rules.figures.filter(({ cells }) => cells.some((cell) => selected.includes(cell)));

/** @implements {Brush} */
export class FigureBrush {
  #kindIndex = 0;
  #typed = "";

  /** A stroke only selects. */
  paint() {}

  /** A value that has grown too large begins anew. */
  type(/** @type {Easel} */ { rules }, /** @type {number} */ digit) {
    const { value } = rules.kinds[this.#kindIndex];
    if (!value) return;
    const longer = Number(this.#typed + digit);
    this.#typed = `${longer > value.most ? digit : longer}`;
    announce(`Value ${this.#typed}`);
  }

  erase(/** @type {Easel} */ easel) {
    if (this.#typed) this.#typed = this.#typed.slice(0, -1);
    else this.#exchange(easel, figuresAt(easel), []);
  }

  /** One of the same kind on the same cells gives way, which is how a value is changed. */
  confirm(/** @type {Easel} */ easel) {
    const kind = easel.rules.kinds[this.#kindIndex];
    const { advice, figuresOf } = GESTURES[kind.extent];
    const lists = figuresOf(easel.selected);
    if (!lists.length || (kind.value?.needed && !this.#typed)) return warn(advice + valueAdvice(kind));
    const spellings = lists.map((cells) =>
      [kind.name, cells.length ? ":" : "", ...cells.map(cellName), this.#typed && `=${this.#typed}`].join(""),
    );
    const replaced = easel.rules.figures.filter(
      (figure) => figure.kind === kind.name && lists.some((cells) => haveSameCells(cells, figure.cells)),
    );
    this.#typed = "";
    this.#exchange(easel, replaced, spellings);
  }

  view() {
    return {};
  }

  panel(/** @type {Easel} */ easel) {
    const { kinds, figures } = easel.rules;
    const kind = kinds[this.#kindIndex];
    const { advice, figuresOf } = GESTURES[kind.extent];
    const add = button(
      `Add the ${kind.noun}${this.#typed && ` of ${this.#typed}`}`,
      () => this.confirm(easel),
      {
        class: "primary",
      },
    );
    setAvailable(add, figuresOf(easel.selected).length > 0);
    const typeZero = () => {
      this.type(easel, 0);
      easel.redraw();
    };
    const removable = [...figuresAt(easel), ...figures.filter(({ cells }) => !cells.length)];
    return [
      buttonRow(kind.value && button("0", typeZero, { class: "zero" }), add),
      html("p", {}, `${advice}${valueAdvice(kind)}. `, html("span", { class: "muted" }, kind.rule)),
      html(
        "div",
        { class: "kinds", role: "group", "aria-label": "Kind of figure" },
        kinds.map((each, index) => this.#kindButton(easel, each, index)),
      ),
      ...removable.map((figure) =>
        button(`Remove ${figure.name}`, () => this.#exchange(easel, [figure], [])),
      ),
    ];
  }

  #kindButton(/** @type {Easel} */ easel, /** @type {Kind} */ kind, /** @type {number} */ index) {
    const label = rulesTitle(kind.name);
    const choose = () => {
      this.#kindIndex = index;
      this.#typed = "";
      easel.redraw();
    };
    const control = button(label, choose, { "aria-pressed": index === this.#kindIndex });
    return dress(control, {}, kindSample(kind));
  }

  #exchange(/** @type {Easel} */ easel, /** @type {Figure[]} */ old, /** @type {string[]} */ spellings) {
    const kept = easel.rules.parts.filter((part) => !old.some(({ spelling }) => spelling === part));
    if (old.length || spellings.length) easel.changeRules([...kept, ...spellings], {});
  }
}
