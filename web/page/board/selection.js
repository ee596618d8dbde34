// The board as a grid for the pointer, the keyboard and screen readers. It lies unseen over the picture.
/** @import { Point } from "./shapes.js" */
import { CELLS, DIGITS, SIDE, columnOf, rowOf } from "../model/cells.js";
import { dress, html } from "../ui/dom.js";

/** @type {Record<string, number[] | undefined>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In cells: a tap may slide this far, even over an edge, and is still a tap. */
const LONGEST_SLIP = 0.8;

function cellAt(/** @type {Point} */ { x, y }, /** @type {number} */ margin) {
  const isInside = [x, y].every((at) => at >= 0 && at < SIDE && Math.abs((at % 1) - 0.5) <= 0.5 - margin);
  return isInside ? Math.floor(y) * SIDE + Math.floor(x) : undefined;
}

export class CellSelection {
  /** @type {number[]} */
  cells = [];
  cursor = 0;
  /** @type {Point | undefined} Where the pointer went down, while it is down. */
  #origin;
  #elements = CELLS.map((cell) =>
    html("div", { role: "gridcell", "data-cell": cell, tabindex: cell ? -1 : 0 }),
  );

  /**
   * @param {object} listeners
   * @param {() => void} listeners.onChange
   * @param {() => void} listeners.onStroke The pointer has let go.
   * @param {() => void} listeners.onActivate Enter was pressed.
   */
  constructor({ onChange, onStroke, onActivate }) {
    this.onChange = onChange;
    const rows = DIGITS.map((row) =>
      html("div", { role: "row" }, this.#elements.slice((row - 1) * SIDE, row * SIDE)),
    );
    this.element = html(
      "div",
      {
        role: "grid",
        "aria-label": "Board",
        "aria-multiselectable": true,
        onpointerdown: (event) => this.#press(event),
        onpointermove: (event) => this.#drag(event),
        onpointerup: () => this.#origin && onStroke(),
        onlostpointercapture: () => (this.#origin = undefined),
        onmousedown: (event) => event.preventDefault(),
        onkeydown: (event) => event.key === "Enter" && onActivate(),
        onfocusin: (event) => this.#follow(Number(event.target.dataset.cell)),
      },
      rows,
    );
  }

  select(/** @type {number[]} */ cells, cursor = this.cursor) {
    this.cells = [...new Set(cells)];
    this.cursor = cursor;
    this.#elements.forEach((element, cell) =>
      dress(element, { tabindex: cell === cursor ? 0 : -1, "aria-selected": this.cells.includes(cell) }),
    );
    this.onChange();
  }

  focus() {
    this.#elements[this.cursor].focus({ preventScroll: true });
  }

  /** A wave of colour runs over the cells from the corner. */
  ripple() {
    this.#elements.forEach((element, cell) => {
      const distance = rowOf(cell) + columnOf(cell);
      const crest = { background: `hsl(${140 + distance * 18} 85% 60% / 0.6)`, offset: 0.3 };
      element.animate([crest], { duration: 900, delay: distance * 55 });
    });
  }

  describe(/** @type {(cell: number) => string} */ labelOf) {
    this.#elements.forEach((element, cell) => dress(element, { "aria-label": labelOf(cell) }));
  }

  /** Whether the key was one that moves. */
  move(/** @type {KeyboardEvent} */ { key, shiftKey }) {
    const [dx, dy] = MOVES[key] ?? [];
    if (dx === undefined) return false;
    const next =
      ((rowOf(this.cursor) + dy + SIDE) % SIDE) * SIDE + ((columnOf(this.cursor) + dx + SIDE) % SIDE);
    const cursor = this.cells.length ? next : this.cursor;
    this.select(shiftKey ? [...this.cells, cursor] : [cursor], cursor);
    this.focus();
    return true;
  }

  /** Tab and screen readers move the focus by themselves. */
  #follow(/** @type {number} */ cell) {
    if (cell !== this.cursor || !this.cells.length) this.select([cell], cell);
  }

  #press(/** @type {PointerEvent} */ event) {
    const cell = cellAt(this.#pointOf(event), 0);
    if (event.button !== 0 || cell === undefined) return;
    this.element.setPointerCapture(event.pointerId);
    this.#origin = this.#pointOf(event);
    const kept = event.shiftKey || event.ctrlKey || event.metaKey ? this.cells : [];
    this.select(kept.includes(cell) ? kept.filter((other) => other !== cell) : [...kept, cell], cell);
    this.focus();
  }

  #drag(/** @type {PointerEvent} */ event) {
    if (!this.#origin) return;
    const point = this.#pointOf(event);
    const isSlip =
      this.cursor === cellAt(this.#origin, 0) &&
      Math.hypot(point.x - this.#origin.x, point.y - this.#origin.y) < LONGEST_SLIP;
    // A margin lets a diagonal stroke pass between the cells at its sides.
    const cell = isSlip ? undefined : cellAt(point, 0.12);
    if (cell === undefined || cell === this.cursor) return;
    this.select([...this.cells, cell], cell);
    this.focus();
  }

  /** In cells, from the board's corner. */
  #pointOf(/** @type {PointerEvent} */ { clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SIDE, y: ((clientY - top) / height) * SIDE };
  }
}
