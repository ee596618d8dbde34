// The screen on which a puzzle is set or repaired.
/** @import { StartingPoints } from "../dialogs/generate.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Easel } from "./brushes.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Repair } from "./findings.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { partsBesideFigures, rulesPicker } from "../dialogs/rules-picker.js";
import { BLANKS, CELLS, cellNamed, parsePosition, positionText, toggledAt } from "../model/cells.js";
import { UndoHistory } from "../model/history.js";
import { asSentence, counted, rulesTitle } from "../model/words.js";
import { knownRules, rulesNamed } from "../online/api.js";
import { button, buttonRow, setAvailable } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { announce, clearWarning, tellLoss, warn } from "../ui/notices.js";
import { changeSettings, settingSwitch, settings, watchSettings } from "../ui/settings.js";
import { recall, remember, watchStorage } from "../ui/storage.js";
import { Analyst } from "./analyst.js";
import { BRUSHES, paintedIn } from "./brushes.js";
import { EMPTY_DRAFT, lossBetween } from "./draft.js";
import { rulesOfParts } from "./rules-change.js";

/**
 * Why a player has come to this screen.
 * @typedef {object} Purpose
 * @property {boolean} [hidesDigits] The solution is not to be seen.
 * @property {boolean} [isToRepair] The puzzle was meant to be played.
 */

export class Setter {
  /** The region that the brush paints. */
  #region = 1;
  #board = new Board(
    (isEnter) => {
      if (isEnter) this.#brush?.confirm?.(this.#easel);
      return this.#paint(this.#region);
    },
    () => this.#brush?.confirm && this.#showBrush(),
  );
  /** @type {Keypad} */
  #keypad = new Keypad(["Clue", ...Object.keys(BRUSHES)], this.#board.selection, {
    enter: (digit, _, isTyped) => this.#enter(digit, isTyped),
    zero: () => this.#enter(0, true),
    erase: () => {
      if (!this.#brush?.erase) return this.#enter(0, true);
      this.#brush.erase(this.#easel);
      this.#show();
    },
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
  #isToRepair = false;
  #play;
  /** @type {UndoHistory<Draft>} */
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
    this.#history = new UndoHistory(timeline, () => {
      remember("draft", this.#history);
      this.#noteChange();
    });
    this.#title.addEventListener("input", () =>
      this.#history.change({ note: this.#title.value.trim() }, { run: "title" }),
    );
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
        this.#keypad.element,
        this.#brushPanel,
        dress(actions, { class: "row help" }),
        this.#analyst.element,
        this.#digitsSwitch,
        this.#rulesPanel,
      ),
    );
    watchSettings(() => this.#show());
    watchStorage((key) => {
      if (key !== "draft" || !recall(key)) return;
      this.#history.adopt(recall(key));
      this.#noteChange();
    });
  }

  /** @returns {PuzzleRecord} */
  get record() {
    const draft = this.#history.present;
    return { puzzle: positionText(draft), rules: draft.rules, note: draft.note || undefined };
  }

  /**
   * Makes rules of the paintings that are ready, and hands on what `generate` could start from.
   * @param {(points: StartingPoints) => void} use
   */
  prepare(use) {
    const { digits, pattern } = this.#history.present;
    const grid = (/** @type {number[]} */ cells) =>
      paintedIn(cells).length ? cells.map((digit) => digit || ".").join("") : undefined;
    const goOn = (/** @type {string | undefined} */ fault) =>
      use({
        from: grid(digits) && this.record.puzzle,
        pattern: grid(pattern),
        solution: this.#analyst.solution,
        remark: fault && `Your painting is kept, but not used. ${asSentence(fault)}`,
      });
    const paintings = Object.values(BRUSHES).flatMap((brush) => brush?.painting?.(this.#easel) ?? []);
    const ready = paintings.find(({ fault }) => !fault);
    if (ready)
      this.#changeRules(ready.parts, ready.changes, (refusal) =>
        refusal ? goOn(refusal) : this.prepare(use),
      );
    else goOn(paintings[0]?.fault);
  }

  /**
   * @param {PuzzleRecord} record
   * @param {Purpose} [purpose]
   */
  load({ puzzle, rules = this.#defaultRules.name, note = "" }, purpose) {
    this.#begin({ ...parsePosition(puzzle), rules, note }, purpose);
  }

  /** With a generated puzzle, under the draft's own title. */
  fill(/** @type {PuzzleRecord} */ record) {
    this.load({ ...record, note: this.record.note });
  }

  /** @param {Purpose} [purpose] */
  clear(purpose) {
    this.#begin(EMPTY_DRAFT, purpose);
  }

  tellLoss() {
    tellLoss(this.#history);
  }

  refresh() {
    const { rules: name, note } = this.#history.present;
    this.#rulesErrand.cancel();
    if (this.#title.value.trim() !== note) this.#title.value = note;
    this.#onChange();
    this.#analyst.study(this.record);
    const rules = knownRules.get(name);
    if (!rules)
      this.#rulesErrand.run(
        () => rulesNamed(name),
        () => this.refresh(),
      );
    else if (rules !== this.rules || !this.#rulesPanel.hasChildNodes()) {
      this.rules = rules;
      this.#showRules();
    }
    this.#show();
  }

  #noteChange() {
    if (!this.element.isConnected) return;
    this.tellLoss();
    this.refresh();
  }

  #begin(
    /** @type {Partial<Draft>} */ changes,
    /** @type {Purpose} */ { hidesDigits, isToRepair = false } = {},
  ) {
    if (hidesDigits) changeSettings({ trueDigits: false });
    this.#isToRepair = isToRepair;
    this.#replace(changes);
    this.#keypad.choose("Clue");
  }

  /** A change that is not made cell by cell says what it discards. */
  #replace(/** @type {Partial<Draft>} */ changes) {
    const draft = this.#history.present;
    this.#history.change(changes, { loss: lossBetween(draft, { ...draft, ...changes }) });
  }

  get #brush() {
    return BRUSHES[this.#keypad.tool];
  }

  /** @returns {Easel} */
  get #easel() {
    return {
      draft: this.#history.present,
      rules: this.rules,
      selected: this.#board.selection.cells,
      redraw: () => this.#show(),
      change: (changes) => this.#history.change(changes),
      replace: (changes) => this.#replace(changes),
      changeRules: (parts, changes) => this.#changeRules(parts, changes),
    };
  }

  #enter(/** @type {number} */ digit, /** @type {boolean} */ isTyped) {
    // With a brush, a key on the screen only chooses what the next stroke paints.
    if (digit && this.#brush) this.#region = digit;
    this.#brush?.type?.(this.#easel, digit);
    if (!this.#brush) {
      this.#history.change({
        digits: toggledAt(this.#history.present.digits, this.#board.selection.cells, digit),
      });
    } else if (isTyped) this.#paint(digit);
    this.#show();
  }

  #paint(/** @type {number} */ digit) {
    this.#brush?.paint(this.#easel, this.#board.selection.cells, digit);
    return this.#brush !== undefined;
  }

  #repair(/** @type {Repair} */ { changes = [], rules = this.record.rules }) {
    const digits = [...this.#history.present.digits];
    for (const { cell, digit } of changes) digits[cellNamed(cell)] = digit;
    if (changes.length) this.#history.change({ digits });
    else this.#replace({ rules });
  }

  /**
   * @param {string[]} parts
   * @param {Partial<Draft>} changes Made with them, unless they are refused.
   * @param {(refusal?: string) => unknown} then
   */
  #changeRules(parts, changes, then = (refusal) => refusal && warn(refusal)) {
    clearWarning();
    const end = (/** @type {string | undefined} */ refusal) => {
      this.#showRules();
      then(refusal);
    };
    const use = (/** @type {Rules} */ rules) => {
      this.#replace({ ...changes, rules: rules.name });
      end(undefined);
    };
    this.#rulesErrand.run(() => rulesOfParts(parts, partsBesideFigures(this.rules)), use, end);
  }

  #showRules() {
    const { element, chosen } = rulesPicker(this.rules);
    element.addEventListener("change", () => this.#changeRules(chosen(), {}));
    refill(this.#rulesPanel, element, html("p", { class: "muted lines" }, this.rules.description));
  }

  #showBrush() {
    refill(this.#brushPanel, ...(this.#brush?.panel(this.#easel) ?? []));
  }

  #show() {
    const { rules, record } = this;
    const { digits, marks: given } = this.#history.present;
    const brush = this.#brush;
    const drawing = this.#analyst.show(record, rules, this.#isToRepair);
    const binding = record.puzzle.length > CELLS.length ? given : BLANKS;
    const marks = settings.trueDigits && !brush ? this.#analyst.marks : binding;
    this.#board.show({ rules, clues: digits, digits, marks, drawing, ...brush?.view(this.#easel) });
    this.#keypad.show(this.#history, { inHand: this.#keypad.tool === "Region" ? this.#region : 0 });
    this.#showBrush();
    refill(
      this.#facts,
      `${rulesTitle(rules.name)} · ${counted(paintedIn(digits).length + rules.figures.length, "clue")}`,
    );
    setAvailable(this.#play, this.#analyst.found.diagnosis?.status === "unique");
    for (const input of this.#digitsSwitch.querySelectorAll("input")) input.checked = settings.trueDigits;
  }
}
