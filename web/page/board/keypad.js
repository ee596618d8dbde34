// The keys on the screen and those of the keyboard, which do the same things.
/** @import { CellSelection } from "./selection.js" */
import { CELLS, DIGITS } from "../model/cells.js";
import { button, iconButton, setAvailable } from "../ui/controls.js";
import { dress, html } from "../ui/dom.js";

/**
 * @typedef {object} Editor
 * @property {(digit: number, isShifted: boolean, isTyped: boolean) => void} enter
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} [onTool]
 * @property {Record<string, (() => unknown) | undefined>} [shortcuts] By the key's name in lower case.
 */

/** By place as well as by symbol, since Shift changes the symbol. */
function digitOfKey(/** @type {KeyboardEvent} */ { key, code }) {
  const symbol = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  return symbol === undefined ? undefined : Number(symbol);
}

/** Whether what is typed or pasted belongs to a field or a dialog. */
export function isTyping(/** @type {Event} */ { target }) {
  return target instanceof Element && target.closest("input[type=text], textarea, select, dialog") !== null;
}

export class Keypad {
  #editor;
  #selection;
  #tools;
  #digits;
  #undo;
  #redo;

  /**
   * @param {string[]} tools
   * @param {CellSelection} selection
   * @param {Editor} editor
   */
  constructor(tools, selection, editor) {
    this.#editor = editor;
    this.#selection = selection;
    this.tool = tools[0];
    this.#tools = new Map(tools.map((tool) => [tool, button(tool, () => this.choose(tool))]));
    this.#digits = DIGITS.map((digit) =>
      button(`${digit}`, () => editor.enter(digit, false, false), { class: `key-${digit}` }),
    );
    this.#undo = iconButton("Undo", "undo", editor.undo);
    this.#redo = iconButton("Redo", "redo", editor.redo);
    this.element = html(
      "div",
      { class: "keypad" },
      html("div", { class: "segments", role: "group", "aria-label": "Tool" }, [...this.#tools.values()]),
      html("div", { class: "digits", role: "group", "aria-label": "Digits" }, this.#digits),
      html("div", { class: "edits" }, iconButton("Erase", "erase", editor.erase), this.#undo, this.#redo),
    );
    this.#showTool();
    document.addEventListener("keydown", (event) => {
      if (selection.element.isConnected && !isTyping(event) && this.#press(event)) event.preventDefault();
    });
  }

  choose(/** @type {string} */ tool) {
    this.tool = tool;
    this.#showTool();
    this.#editor.onTool?.();
  }

  /**
   * @param {{past: unknown[], future: unknown[]}} history
   * @param {(digit: number) => boolean} isMarked Whether a digit's key stands out: it is used up, or in hand.
   */
  show({ past, future }, isMarked) {
    setAvailable(this.#undo, past.length > 0);
    setAvailable(this.#redo, future.length > 0);
    DIGITS.forEach((digit) => this.#digits[digit - 1].classList.toggle("marked", isMarked(digit)));
  }

  #showTool() {
    this.element.dataset.tool = this.tool;
    for (const [tool, control] of this.#tools) dress(control, { "aria-pressed": tool === this.tool });
  }

  /** Whether the key meant anything. */
  #press(/** @type {KeyboardEvent} */ event) {
    if (event.altKey) return false;
    const isOnSlider = event.target instanceof HTMLInputElement && event.target.type === "range";
    if (!isOnSlider && this.#selection.move(event)) return true;
    const action = this.#actionOf(event);
    action?.();
    return action !== undefined;
  }

  #actionOf(/** @type {KeyboardEvent} */ event) {
    const editor = this.#editor;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      const selectAll = () => this.#selection.select(CELLS);
      return { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo, a: selectAll }[key];
    }
    const digit = digitOfKey(event);
    if (digit) return () => editor.enter(digit, event.shiftKey, true);
    if (digit === 0 || key === "delete" || key === "backspace") return editor.erase;
    if (key === " " && this.#selection.element.contains(document.activeElement)) {
      const tools = [...this.#tools.keys()];
      return () => this.choose(tools[(tools.indexOf(this.tool) + 1) % tools.length]);
    }
    return editor.shortcuts?.[key];
  }
}
