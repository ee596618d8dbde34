// The screen on which a puzzle is set or repaired.
/** @import { Position } from "../model/cells.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Easel } from "./brushes.js" */
/** @import { Repair } from "./findings.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { rulesName, rulesPicker } from "../dialogs/form.js";
import { BLANKS, CELLS, cellNamed, parsePosition, positionText, toggledAt } from "../model/cells.js";
import { UndoHistory } from "../model/history.js";
import { counted, rulesTitle } from "../model/words.js";
import { knownRules, rulesNamed } from "../online/api.js";
import { button, buttonRow, setAvailable } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { announce, clearWarning, warn } from "../ui/notices.js";
import { changeSettings, settingSwitch, settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { Analyst } from "./analyst.js";
import { BRUSHES, paintedIn } from "./brushes.js";

/** @typedef {Position & {rules: string, note: string, pattern: number[], house: number[], regions: number[]}} Draft */

const EMPTY_DRAFT = {
  ...parsePosition(".".repeat(CELLS.length)),
  note: "",
  pattern: BLANKS,
  house: BLANKS,
  regions: BLANKS,
};

export class Setter {
  /** The region that the brush paints. */
  #region = 1;
  #board = new Board(() => this.#paint(this.#region));
  /** @type {Keypad} */
  #keypad = new Keypad(["Clue", ...Object.keys(BRUSHES)], this.#board.selection, {
    enter: (digit, _, isTyped) => this.#enter(digit, isTyped),
    erase: () => this.#enter(0, true),
    undo: () => this.#history.undo(),
    redo: () => this.#history.redo(),
    onTool: () => {
      announce(this.#keypad.tool);
      this.#show();
    },
  });
  #analyst = new Analyst(
    () => this.#show(),
    (repair) => this.#repair(repair),
  );
  #rulesErrand = new Errand();
  #title = html("input", { type: "text", "aria-label": "Title", placeholder: "Untitled", dir: "auto" });
  #facts = html("p", { class: "muted" });
  #brushPanel = html("div", { class: "stack brush" });
  #rulesPanel = html("div", { class: "stack" });
  #digitsSwitch = settingSwitch("trueDigits", "Show the digits that some solution has");
  #play;
  #history;
  #onChange;
  #defaultRules;

  /**
   * @param {Rules} rules The default ones.
   * @param {{onChange: () => void, onPlay: () => void, onGenerate: () => void}} listeners
   */
  constructor(rules, { onChange, onPlay, onGenerate }) {
    this.rules = this.#defaultRules = rules;
    this.#onChange = onChange;
    const timeline = recall("draft") ?? {
      past: [],
      present: { ...EMPTY_DRAFT, rules: rules.name },
      future: [],
    };
    /** @type {UndoHistory<Draft>} */
    this.#history = new UndoHistory(timeline, () => {
      remember("draft", this.#history);
      this.refresh();
    });
    this.#title.addEventListener("change", () => this.#history.change({ note: this.#title.value.trim() }));
    this.#play = button("Play it", () => this.#analyst.found.diagnosis?.status === "unique" && onPlay(), {
      icon: "next",
    });
    const actions = buttonRow(button("Generate", onGenerate, { icon: "plus", class: "primary" }), this.#play);
    this.element = html(
      "div",
      { class: "screen set" },
      html("div", { class: "heading" }, html("div", { class: "title" }, this.#title, this.#facts)),
      this.#board.element,
      html(
        "div",
        { class: "panel" },
        html("div", { class: "controls stack" }, this.#keypad.element, this.#brushPanel),
        dress(actions, { class: "row help" }),
        this.#analyst.element,
        this.#digitsSwitch,
        this.#rulesPanel,
      ),
    );
    this.#showRules();
    addEventListener("settings", () => this.#show());
  }

  /** @returns {PuzzleRecord} */
  get record() {
    const draft = this.#history.present;
    return { puzzle: positionText(draft), rules: draft.rules, note: draft.note || undefined };
  }

  /** What `generate` could go on from. */
  get startingPoints() {
    const { digits, pattern } = this.#history.present;
    const grid = (/** @type {number[]} */ cells) =>
      paintedIn(cells).length ? cells.map((digit) => digit || ".").join("") : undefined;
    return {
      from: grid(digits) && this.record.puzzle,
      pattern: grid(pattern),
      solution: this.#analyst.solution,
    };
  }

  /**
   * As one step, so that undo brings back the draft that was there.
   * @param {PuzzleRecord} record
   * @param {{hidesDigits?: boolean}} options For a player, who does not want to see the solution.
   */
  load({ puzzle, rules = this.#defaultRules.name, note = "" }, { hidesDigits } = {}) {
    if (hidesDigits) changeSettings({ trueDigits: false });
    this.#history.change({ ...parsePosition(puzzle), rules, note, regions: BLANKS });
    this.#keypad.choose("Clue");
  }

  clear(/** @type {{hidesDigits?: boolean}} */ { hidesDigits } = {}) {
    if (hidesDigits) changeSettings({ trueDigits: false });
    this.#history.change(EMPTY_DRAFT);
    this.#keypad.choose("Clue");
  }

  refresh() {
    const { rules: name, note } = this.#history.present;
    this.#rulesErrand.cancel();
    this.#title.value = note;
    this.#onChange();
    this.#analyst.study(this.record);
    const rules = knownRules.get(name);
    if (!rules)
      this.#rulesErrand.run(
        () => rulesNamed(name),
        () => this.refresh(),
      );
    else if (rules !== this.rules) {
      this.rules = rules;
      this.#showRules();
    }
    this.#show();
  }

  /** @returns {Easel} */
  get #easel() {
    return {
      draft: this.#history.present,
      rules: this.rules,
      change: (changes) => this.#history.change(changes),
      changeRules: (parts, changes) => this.#changeRules(parts, changes),
    };
  }

  #enter(/** @type {number} */ digit, /** @type {boolean} */ isTyped) {
    // With a brush, a key on the screen only chooses what the next stroke paints.
    if (digit && BRUSHES[this.#keypad.tool]) this.#region = digit;
    if (!BRUSHES[this.#keypad.tool]) {
      this.#history.change({
        digits: toggledAt(this.#history.present.digits, this.#board.selection.cells, digit),
      });
    } else if (isTyped) this.#paint(digit);
    this.#show();
  }

  #paint(/** @type {number} */ digit) {
    const brush = BRUSHES[this.#keypad.tool];
    brush?.paint(this.#easel, this.#board.selection.cells, digit);
    return brush !== undefined;
  }

  #repair(/** @type {Repair} */ { changes = [], rules = this.record.rules }) {
    const digits = [...this.#history.present.digits];
    for (const { cell, digit } of changes) digits[cellNamed(cell)] = digit;
    clearWarning();
    this.#history.change({ digits, rules });
  }

  /** The server names the rules, and refuses those that no grid keeps. */
  #changeRules(/** @type {string[]} */ parts, /** @type {Partial<Draft>} */ changes) {
    clearWarning();
    const use = (/** @type {Rules} */ rules) => {
      this.#history.change({ ...changes, rules: rules.name });
      this.#showRules();
    };
    this.#rulesErrand.run(
      () => rulesNamed(rulesName(parts)),
      use,
      (message) => {
        warn(message);
        this.#showRules();
      },
    );
  }

  #showRules() {
    const { element, chosen } = rulesPicker(this.rules);
    element.addEventListener("change", () => this.#changeRules(chosen(), { regions: BLANKS }));
    refill(this.#rulesPanel, element, html("p", { class: "muted lines" }, this.rules.description));
  }

  #show() {
    const { rules, record } = this;
    const { digits, marks: given } = this.#history.present;
    const brush = BRUSHES[this.#keypad.tool];
    const drawing = this.#analyst.show(record, rules);
    const binding = record.puzzle.length > CELLS.length ? given : BLANKS;
    const marks = settings.trueDigits && !brush ? this.#analyst.marks : binding;
    this.#board.show({ rules, clues: digits, digits, marks, drawing, ...brush?.view(this.#easel) });
    this.#keypad.show(this.#history, (digit) => this.#keypad.tool === "Region" && digit === this.#region);
    refill(this.#brushPanel, ...(brush?.panel(this.#easel) ?? []));
    refill(this.#facts, `${rulesTitle(rules.name)} · ${counted(paintedIn(digits).length, "clue")}`);
    setAvailable(this.#play, this.#analyst.found.diagnosis?.status === "unique");
    for (const input of this.#digitsSwitch.querySelectorAll("input")) input.checked = settings.trueDigits;
  }
}
