// One puzzle in play: the player's sheet, and every change to it.
/** @import { Position } from "../model/cells.js" */
/** @import { Timeline } from "../model/history.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord, Step } from "../model/types.js" */
import { BLANKS, CELLS, cellNamed, changedAt, maskOf, parsePosition, toggledAt } from "../model/cells.js";
import { today } from "../model/days.js";
import { UndoHistory } from "../model/history.js";
import { positionsAlong, strikesOf } from "../model/path.js";
import { settings } from "../ui/settings.js";
import { recall } from "../ui/storage.js";
import { enterTime, gameKey, saveGame, savedGame } from "./records.js";
import { Tally } from "./tally.js";

/**
 * @typedef {object} Sheet
 * @property {number[]} digits
 * @property {number[]} marks Those in sight.
 * @property {number[]} covered Marks that a digit hides for as long as it sees them. The player has not struck them.
 * @property {number[]} colours
 * @property {number} round Which attempt this is, from 0.
 */

export class Game {
  #tally;
  /** @type {Sheet | undefined} */
  #hinted;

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
    this.#tally = new Tally(this.key);
    /** @type {UndoHistory<Sheet>} */
    this.history = new UndoHistory(this.#storedTimeline(), () => {
      this.#save();
      onChange();
    });
  }

  get sheet() {
    return this.history.present;
  }

  /** The time and the help of this attempt. */
  get round() {
    return this.#tally.of(this.sheet.round);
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
    const { digits, marks, covered } = this.sheet;
    return {
      digits,
      marks: this.given.marks.map((given, cell) =>
        settings.marksBind && marks[cell] ? marks[cell] | covered[cell] : given,
      ),
    };
  }

  /** Takes over what another tab has written under a key, and says whether that was the sheet. */
  follow(/** @type {string} */ key) {
    if (key === this.#tally.key) this.#tally.load();
    if (key === this.key) this.history.adopt(this.#storedTimeline());
    return key === this.key;
  }

  tick() {
    this.#tally.tick(this.sheet.round);
  }

  /** To hear more about the same sheet is no further hint. */
  countHint() {
    if (this.#hinted !== this.sheet) this.#tally.note(this.sheet.round, { hints: this.round.hints + 1 });
    this.#hinted = this.sheet;
  }

  countPath() {
    if (!this.isSolved) this.#tally.note(this.sheet.round, { sawPath: true });
  }

  enterDigit(/** @type {number[]} */ selected, /** @type {number} */ digit) {
    const cells = selected.filter((cell) => !this.given.digits[cell]);
    const digits = toggledAt(this.sheet.digits, cells, digit);
    this.#write({ digits }, this.#tidiedBy(digits));
  }

  toggleMark(/** @type {number[]} */ selected, /** @type {number} */ digit) {
    const { digits, marks } = this.sheet;
    const cells = selected.filter((cell) => !digits[cell]);
    const bit = maskOf(digit);
    const allHaveIt = cells.every((cell) => marks[cell] & bit);
    this.#write(this.#remarked(cells, (mask) => (allHaveIt ? mask & ~bit : mask | bit)));
  }

  toggleColour(/** @type {number[]} */ cells, /** @type {number} */ colour) {
    this.#write({ colours: toggledAt(this.sheet.colours, cells, colour) });
  }

  /**
   * Clears the first of the layers that has anything to clear in these cells.
   * @param {number[]} cells
   * @param {("digits" | "marks" | "colours")[]} layers
   */
  erase(cells, layers) {
    const blank = { digits: this.given.digits, marks: BLANKS, colours: BLANKS };
    const shows = (/** @type {(typeof layers)[0]} */ layer, /** @type {number} */ cell) =>
      this.sheet[layer][cell] !== blank[layer][cell] && !(layer === "marks" && this.sheet.digits[cell]);
    const layer = layers.find((layer) => cells.some((cell) => shows(layer, cell)));
    if (layer === "marks") this.#write(this.#remarked(cells, () => 0));
    else if (layer)
      this.#write({ [layer]: changedAt(this.sheet[layer], cells, (_, cell) => blank[layer][cell]) });
  }

  /** Empties cells of their wrong digit, or else of all their marks: to put one back would give it away. */
  rubOut(/** @type {number[]} */ cells) {
    const { digits } = this.sheet;
    const marked = cells.filter((cell) => !digits[cell]);
    this.#write({ ...this.#remarked(marked, () => 0), digits: changedAt(digits, cells, () => 0) });
  }

  /** What the player has struck stays struck. */
  fillMarks() {
    const marks = this.rules.candidates({ digits: this.given.digits, marks: this.progress.marks });
    const hadNotes = !settings.marksBind && this.sheet.marks.some(Boolean);
    const loss = hadNotes ? "Full marks have replaced your notes" : undefined;
    this.#write({ marks, covered: BLANKS }, this.rules.seen(this.sheet.digits), loss);
  }

  clearMarks() {
    this.history.change(
      { marks: this.#freshSheet().marks, covered: BLANKS },
      { loss: "Your marks are cleared" },
    );
  }

  /** After a finish it is a new attempt, with a clock of its own. */
  restart() {
    const round = this.isSolved
      ? Math.max(this.#tally.rounds.length, this.sheet.round + 1)
      : this.sheet.round;
    this.history.change({ ...this.#freshSheet(), round }, { loss: "Your entries are cleared" });
  }

  playOnFrom(/** @type {Position} */ position) {
    this.history.change({ ...position, covered: BLANKS }, { loss: "The path has replaced your entries" });
  }

  /** Does what the steps say. A cell that loses a candidate gets marks, to show it. */
  apply(/** @type {Step[]} */ steps) {
    const end = positionsAlong(this.progress, steps, this.rules)[steps.length];
    const struck = steps.flatMap(strikesOf).map(({ cell }) => cellNamed(cell));
    const marks = changedAt(this.sheet.marks, struck, (_, cell) => end.marks[cell]);
    this.#write({ digits: end.digits, marks }, this.#tidiedBy(end.digits));
  }

  /**
   * Makes a change, after which each covered mark that no digit sees comes back.
   * @param {Partial<Sheet>} changes
   * @param {number[]} toCover
   * @param {string} [loss]
   */
  #write(changes, toCover = BLANKS, loss) {
    const sheet = { ...this.sheet, ...changes };
    const seen = this.rules.seen(sheet.digits);
    const marks = sheet.marks.map(
      (mask, cell) => (mask & ~toCover[cell]) | (sheet.covered[cell] & ~seen[cell]),
    );
    const covered = sheet.covered.map(
      (mask, cell) => (mask | (sheet.marks[cell] & toCover[cell])) & seen[cell],
    );
    this.history.change({ ...changes, marks, covered }, { loss });
  }

  /** The marks that those of the digits which are new would rub out. */
  #tidiedBy(/** @type {number[]} */ digits) {
    const entered = digits.map((digit, cell) => (digit === this.sheet.digits[cell] ? 0 : digit));
    return settings.tidyMarks ? this.rules.seen(entered) : BLANKS;
  }

  /** A cell that the player leaves without marks has no covered ones either. */
  #remarked(/** @type {number[]} */ cells, /** @type {(mask: number) => number} */ change) {
    const marks = changedAt(this.sheet.marks, cells, change);
    return { marks, covered: changedAt(this.sheet.covered, cells, (mask, cell) => marks[cell] && mask) };
  }

  /** @returns {Sheet} */
  #freshSheet() {
    const { digits, marks } = this.given;
    const hasMarks = this.record.puzzle.length > CELLS.length;
    return { digits, marks: hasMarks ? marks : BLANKS, covered: BLANKS, colours: BLANKS, round: 0 };
  }

  /** @returns {Timeline<Sheet>} */
  #storedTimeline() {
    const { sheet = this.#freshSheet(), past = [], future = [], loss } = savedGame(this.record) ?? {};
    if (sheet.covered) return { past, present: sheet, future, loss };

    // Release 1.1.0 kept the whole sheets of one game's undo, and no note of the marks that digits had rubbed out.
    const renewed = (/** @type {Sheet} */ old) => {
      const possible = this.rules.candidates(this.given);
      const covered = this.rules
        .seen(old.digits)
        .map((seen, cell) => old.marks[cell] && seen & possible[cell]);
      return { ...old, covered, round: 0 };
    };
    const { key, timeline } = recall("history") ?? {};
    const old = key === this.key ? timeline : { past, future };
    return { past: old.past.map(renewed), present: renewed(sheet), future: old.future.map(renewed) };
  }

  /** Only a first finish, with no help, can be a best time. */
  #save() {
    const { present: sheet, ...undo } = this.history.toJSON();
    const { isSolved, round } = this;
    const before = savedGame(this.record);
    const isFirstFinish = isSolved && !sheet.round && !before?.solvedOn;
    if (isFirstFinish && !round.hints && !round.sawPath) enterTime(this.record, round.seconds);
    this.#tally.note(sheet.round, {});
    saveGame(this.record, { sheet, ...undo, isSolved, solvedOn: isFirstFinish ? today() : before?.solvedOn });
  }
}
