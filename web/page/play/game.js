// One puzzle in play: the player's sheet, every change to it, and its keeping.
/** @import { Position } from "../model/cells.js" */
/** @import { Timeline } from "../model/history.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord, Step } from "../model/types.js" */
import { BLANKS, CELLS, cellNamed, changedAt, maskOf, parsePosition, toggledAt } from "../model/cells.js";
import { UndoHistory } from "../model/history.js";
import { positionsAlong, strikesOf } from "../model/path.js";
import { settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";

/** @typedef {Position & {colours: number[]}} Sheet */
/** @typedef {{sheet: Sheet, seconds: number, hints: number, isSolved: boolean}} SavedGame */

export const gameKey = (/** @type {PuzzleRecord} */ { puzzle, rules }) => `game:${rules}:${puzzle}`;

/** "solved", "begun" or nothing. */
export function standingOf(/** @type {PuzzleRecord} */ record) {
  /** @type {SavedGame | undefined} */
  const saved = recall(gameKey(record));
  if (saved?.isSolved) return "solved";
  const { digits } = parsePosition(record.puzzle);
  return saved?.sheet.digits.some((digit, cell) => digit !== digits[cell]) ? "begun" : "";
}

export class Game {
  /**
   * Goes on from what is stored of this puzzle.
   * @param {PuzzleRecord} record
   * @param {Rules} rules
   * @param {() => void} onChange
   */
  constructor(record, rules, onChange) {
    this.record = record;
    this.rules = rules;
    this.key = gameKey(record);
    this.given = parsePosition(record.puzzle);

    /** @type {Partial<SavedGame>} */
    const { sheet = this.#freshSheet(), seconds = 0, hints = 0 } = recall(this.key) ?? {};
    this.seconds = seconds;
    this.hints = hints;
    // Every game keeps its sheet, but only the latest its history, which is far larger.
    /** @type {{key?: string, timeline?: Timeline<Sheet>}} */
    const { key, timeline } = recall("history") ?? {};
    const { past = [], future = [] } = (key === this.key && timeline) || {};
    /** @type {UndoHistory<Sheet>} */
    this.history = new UndoHistory({ past, present: sheet, future }, () => {
      remember("history", { key: this.key, timeline: this.history });
      this.save();
      onChange();
    });
  }

  get sheet() {
    return this.history.present;
  }

  get isFull() {
    return !this.sheet.digits.includes(0);
  }

  get isSolved() {
    const { digits } = this.sheet;
    return (
      digits.every((digit, cell) => this.given.marks[cell] & maskOf(digit)) &&
      !this.rules.clashes(digits).length
    );
  }

  /** What the player has found. A cell without marks may be anything that the puzzle allows. */
  get progress() {
    const { digits, marks } = this.sheet;
    return {
      digits,
      marks: this.given.marks.map((given, cell) => (settings.marksBind && marks[cell]) || given),
    };
  }

  save() {
    remember(this.key, {
      sheet: this.sheet,
      seconds: this.seconds,
      hints: this.hints,
      isSolved: this.isSolved,
    });
  }

  enterDigit(/** @type {number[]} */ selected, /** @type {number} */ digit) {
    const cells = selected.filter((cell) => !this.given.digits[cell]);
    const digits = toggledAt(this.sheet.digits, cells, digit);
    this.history.change({ digits, marks: this.#tidied(this.sheet.marks, digits, cells) });
  }

  toggleMark(/** @type {number[]} */ selected, /** @type {number} */ digit) {
    const { digits, marks } = this.sheet;
    const cells = selected.filter((cell) => !digits[cell]);
    const bit = maskOf(digit);
    const allHaveIt = cells.every((cell) => marks[cell] & bit);
    this.history.change({ marks: changedAt(marks, cells, (mask) => (allHaveIt ? mask & ~bit : mask | bit)) });
  }

  toggleColour(/** @type {number[]} */ cells, /** @type {number} */ colour) {
    this.history.change({ colours: toggledAt(this.sheet.colours, cells, colour) });
  }

  /**
   * Clears the first of the layers that has anything to clear in these cells.
   * @param {number[]} cells
   * @param {(keyof Sheet)[]} layers
   */
  erase(cells, layers) {
    const blank = { digits: this.given.digits, marks: BLANKS, colours: BLANKS };
    const shows = (/** @type {keyof Sheet} */ layer, /** @type {number} */ cell) =>
      this.sheet[layer][cell] !== blank[layer][cell] && !(layer === "marks" && this.sheet.digits[cell]);
    const layer = layers.find((layer) => cells.some((cell) => shows(layer, cell)));
    if (layer)
      this.history.change({ [layer]: changedAt(this.sheet[layer], cells, (_, cell) => blank[layer][cell]) });
  }

  /** Takes out wrong digits, and puts back the marks that they rubbed out. */
  retract(/** @type {number[]} */ cells) {
    const digits = changedAt(this.sheet.digits, cells, () => 0);
    const possible = this.rules.candidates({ digits, marks: this.given.marks });
    const marks = cells.reduce((kept, cell) => {
      const bit = maskOf(this.sheet.digits[cell]);
      return changedAt(kept, this.rules.peers[cell], (mask, peer) => mask && mask | (bit & possible[peer]));
    }, this.sheet.marks);
    this.history.change({ digits, marks });
  }

  /** Gives the cells every mark that they could have. */
  resetMarks(/** @type {number[]} */ cells) {
    const possible = this.rules.candidates({ digits: this.sheet.digits, marks: this.given.marks });
    this.history.change({ marks: changedAt(this.sheet.marks, cells, (_, cell) => possible[cell]) });
  }

  /** What the player has struck stays struck. */
  fillMarks() {
    this.history.change({ marks: this.rules.candidates(this.progress) });
  }

  clearMarks() {
    this.history.change({ marks: this.#freshSheet().marks });
  }

  restart() {
    if (this.isSolved) this.seconds = this.hints = 0;
    this.history.change(this.#freshSheet());
  }

  /** Does what the steps say. A cell that loses a candidate gets marks, to show it. */
  apply(/** @type {Step[]} */ steps) {
    const end = positionsAlong(this.progress, steps, this.rules)[steps.length];
    const struck = steps.flatMap(strikesOf).map(({ cell }) => cellNamed(cell));
    const placed = CELLS.filter((cell) => end.digits[cell] !== this.sheet.digits[cell]);
    const marks = changedAt(this.sheet.marks, struck, (_, cell) => end.marks[cell]);
    this.history.change({ digits: end.digits, marks: this.#tidied(marks, end.digits, placed) });
  }

  /** @returns {Sheet} */
  #freshSheet() {
    const { digits, marks } = this.given;
    const hasMarks = this.record.puzzle.length > CELLS.length;
    return { digits, marks: hasMarks ? marks : BLANKS, colours: BLANKS };
  }

  #tidied(/** @type {number[]} */ marks, /** @type {number[]} */ digits, /** @type {number[]} */ entered) {
    if (!settings.tidyMarks) return marks;
    return entered.reduce(
      (left, cell) => changedAt(left, this.rules.peers[cell], (mask) => mask & ~maskOf(digits[cell])),
      marks,
    );
  }
}
