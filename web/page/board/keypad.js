// The keys on the screen and those of the keyboard, which do the same things.
/** @import { CellSelection } from "./selection.js" */
import { CELLS, DIGITS } from "../model/cells.js";
import { button, iconButton, setAvailable } from "../ui/controls.js";
import { dress, html } from "../ui/dom.js";

/**
 * @typedef {object} Editor
 * @property {(digit: number, isShifted: boolean, isTyped: boolean) => void} enter
 * @property {() => void} erase
 * @property {() => void} [zero] By default, 0 erases.
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} [onTool]
 * @property {Record<string, (() => unknown) | undefined>} [shortcuts] By the key's name in lower case.
 */

/** What a key stands for, in lower case: by its place where Shift, Num Lock or another alphabet changes its symbol. */
function meaningOf(/** @type {KeyboardEvent} */ { key, code }) {
  if (code === "NumpadDecimal") return "delete";
  const byPlace = /^[ -~]+$/.test(key) ? /^(?:Digit|Numpad)(\d)$/ : /^(?:Digit|Key)(.)$/;
  return (/^\d$/.test(key) ? key : (byPlace.exec(code)?.[1] ?? key)).toLowerCase();
}

/** Windows hides Shift on the numeric pad, and sends the key as if Num Lock were off. */
function isShifted(/** @type {KeyboardEvent} */ event) {
  const isLocked = event.code.startsWith("Numpad") && event.getModifierState("NumLock");
  return event.shiftKey || (isLocked && !/^\d$/.test(event.key));
}

const isWithin = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether what is typed or pasted belongs to a field or a dialog. */
export const isTyping = (/** @type {Event} */ event) =>
  isWithin(event, "input[type=text], textarea, select, dialog");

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
      button(`${digit}`, () => editor.enter(digit, false, false), {
        class: `key-${digit}`,
        "aria-label": digit,
      }),
    );
    this.#undo = iconButton("Undo", "undo", editor.undo);
    this.#redo = iconButton("Redo", "redo", editor.redo);
    this.element = html(
      "div",
      { class: "keypad" },
      html("div", { class: "segments", role: "group", "aria-label": "Tool" }, [...this.#tools.values()]),
      this.#undo,
      this.#redo,
      html("div", { class: "digits", role: "group", "aria-label": "Digits" }, this.#digits),
      iconButton("Erase", "erase", editor.erase),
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
   * @param {{canUndo: boolean, canRedo: boolean}} history
   * @param {{leftOf?: (digit: number) => number, inHand?: number}} digits
   */
  show({ canUndo, canRedo }, { leftOf, inHand }) {
    setAvailable(this.#undo, canUndo);
    setAvailable(this.#redo, canRedo);
    for (const digit of DIGITS) {
      const left = leftOf?.(digit);
      const key = dress(this.#digits[digit - 1], { "data-left": left, title: leftOf && `${left} left` });
      key.classList.toggle("in-hand", digit === inHand);
    }
  }

  #showTool() {
    this.element.dataset.tool = this.tool;
    for (const [tool, control] of this.#tools) dress(control, { "aria-pressed": tool === this.tool });
  }

  /** Whether the key meant anything. */
  #press(/** @type {KeyboardEvent} */ event) {
    if (event.altKey) return false;
    const action = this.#actionOf(event);
    action?.();
    return action !== undefined || (!isWithin(event, ".scroller") && this.#selection.move(event));
  }

  #actionOf(/** @type {KeyboardEvent} */ event) {
    const editor = this.#editor;
    const key = meaningOf(event);
    if (event.ctrlKey || event.metaKey) {
      const selectAll = () => this.#selection.select(CELLS);
      return { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo, a: selectAll }[key];
    }
    if (/^[1-9]$/.test(key)) return () => editor.enter(Number(key), isShifted(event), true);
    if (key === "0") return editor.zero ?? editor.erase;
    if (["delete", "backspace"].includes(key)) return editor.erase;
    if (key === " " && isWithin(event, "[role=grid]")) {
      const tools = [...this.#tools.keys()];
      return () => this.choose(tools[(tools.indexOf(this.tool) + 1) % tools.length]);
    }
    if (key !== "escape") return editor.shortcuts?.[key];
    return () => {
      this.#selection.select([]);
      editor.shortcuts?.escape?.();
    };
  }
}
