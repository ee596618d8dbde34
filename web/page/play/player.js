// The screen on which a puzzle is played, with a server or without.
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Adviser } from "./coach.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { SIDE, cellName, digitsIn } from "../model/cells.js";
import { clockText, counted, gradeText, rulesTitle } from "../model/words.js";
import { button, buttonRow, icon, iconButton, setAvailable } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dress, html, refill } from "../ui/dom.js";
import { announce, tellLoss } from "../ui/notices.js";
import { changeSettings, settings, watchSettings } from "../ui/settings.js";
import { watchStorage } from "../ui/storage.js";
import { Coach } from "./coach.js";
import { endingCard, endingText } from "./ending.js";
import { Game } from "./game.js";

/**
 * The page around the screen.
 * @typedef {object} Host
 * @property {Adviser} adviser
 * @property {() => void} onNext Asks for another puzzle.
 * @property {HTMLElement} [chore] A button to stand beside Restart.
 * @property {(record: PuzzleRecord) => Record<string, string>} [featsOf] Figures for the finish, by their names.
 */

export class Player {
  board = new Board();
  #heading = html("div", { class: "title" });
  #timer = html("button", {
    type: "button",
    class: "timer",
    onclick: () => changeSettings({ timer: !settings.timer }),
  });
  #pauseButton = iconButton("Pause", "pause", () => this.#pause());
  #ending = html("div", { class: "ending" });
  #advice = html("div", { class: "advice" });
  #rules = html("p", { class: "muted lines" });
  #keypad = new Keypad(["Digit", "Mark", "Colour"], this.board.selection, {
    enter: (digit, isShifted) => this.#enter(digit, isShifted ? "Mark" : this.#keypad.tool),
    erase: () => this.#edit((cells) => this.#erase(cells)),
    undo: () => this.#move(() => this.game.history.undo()),
    redo: () => this.#move(() => this.game.history.redo()),
    onTool: () => announce(this.#keypad.tool),
    shortcuts: {
      h: () => this.#coach.hint(),
      p: () => this.#pause(),
      escape: () => this.#coach.close(),
      pageup: () => this.#coach.stepper?.turnPage(-1),
      pagedown: () => this.#coach.stepper?.turnPage(1),
    },
  });
  #host;
  #coach;

  /**
   * @param {PuzzleRecord} record
   * @param {Rules} rules
   * @param {Host} host
   */
  constructor(record, rules, host) {
    this.#host = host;
    const help = buttonRow(
      button("Hint", () => this.#coach.hint(), { icon: "hint", class: "primary" }),
      button("Check", () => this.#coach.check(), { icon: "check" }),
      button("Path", () => this.#coach.walk(), { icon: "path" }),
      button("Rules", () => this.#coach.showRules(), { icon: "book" }),
    );
    const chores = buttonRow(
      button("Fill marks", () => this.#edit(() => this.game.fillMarks())),
      button("Clear marks", () => this.#edit(() => this.game.clearMarks())),
      button("Restart", () => this.#edit(() => this.game.restart())),
      host.chore,
    );
    this.element = html(
      "div",
      { class: "screen play" },
      html("div", { class: "heading" }, this.#heading, this.#timer, this.#pauseButton),
      dress(this.board.element, { onpointerdown: () => this.#coach.standBack() }),
      html(
        "div",
        { class: "panel" },
        dress(help, { class: "row help" }),
        this.#keypad.element,
        dress(chores, { class: "row chores" }),
        this.#advice,
        this.#ending,
        this.#rules,
      ),
    );
    this.game = this.#gameOf(record, rules);
    this.#coach = this.#introduce();
    this.#show();

    setInterval(() => this.#tick(), 1000);
    watchSettings((changed) =>
      changed.some((name) => name === "marksBind" || name === "hiddenWindows")
        ? this.#coach.close()
        : this.#show(),
    );
    watchStorage((key) => (this.game.follow(key) ? this.#noteChange() : this.#showTime()));
  }

  open(/** @type {PuzzleRecord} */ record, /** @type {Rules} */ rules) {
    this.#coach.close();
    this.game = this.#gameOf(record, rules);
    this.#coach = this.#introduce();
    this.board.selection.select([]);
    tellLoss();
    this.#show();
  }

  /** @returns {Game} */
  #gameOf(/** @type {PuzzleRecord} */ record, /** @type {Rules} */ rules) {
    return new Game(record, rules, () => this.#noteChange());
  }

  #noteChange() {
    const { game } = this;
    this.#coach.close();
    if (!this.element.isConnected) return;
    tellLoss(game.history);
    if (game.isFull) announce(`${game.isSolved ? "Solved! " : ""}${endingText(game)}`);
    if (game.isSolved) this.board.cheer();
  }

  /** Heads the screen with the game's facts, and gives it a coach. */
  #introduce() {
    const { game } = this;
    const { record, rules } = game;
    const coach = new Coach(game, this.#host.adviser, () => this.#show());
    const clues = counted(game.given.digits.filter(Boolean).length + rules.figures.length, "clue");
    const facts = [record.note && rulesTitle(rules.name), gradeText(record), clues];
    refill(
      this.#heading,
      html("h2", { dir: "auto" }, record.note || rulesTitle(rules.name)),
      html("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    );
    refill(this.#advice, coach.element);
    refill(this.#rules, rules.description);
    return coach;
  }

  #enter(/** @type {number} */ digit, /** @type {string} */ tool) {
    this.#edit((cells) => {
      if (tool === "Colour") this.game.toggleColour(cells, digit);
      else if (tool === "Mark" || cells.length > 1) this.game.toggleMark(cells, digit);
      else this.game.enterDigit(cells, digit);
    });
  }

  #erase(/** @type {number[]} */ cells) {
    this.game.erase(cells, this.#keypad.tool === "Colour" ? ["colours"] : ["digits", "marks", "colours"]);
  }

  /** A solved sheet takes no entries. */
  #edit(/** @type {(cells: number[]) => void} */ change) {
    if (!this.game.isSolved) this.#move(change);
  }

  /** The sheet is never changed while the path hides it. */
  #move(/** @type {(cells: number[]) => void} */ change) {
    if (this.#coach.isWalking) return;
    const { cells, cursor } = this.board.selection;
    change(cells);
    const { digits, marks } = this.game.sheet;
    const { rules } = this.game;
    const broken = [...rules.broken(digits)].flatMap(([{ name }, at]) =>
      at.includes(cursor) ? `breaks ${name}` : [],
    );
    const clash =
      settings.clashes && rules.clashes(digits).includes(cursor) ? [", clash", ...broken].join(", ") : "";
    const content =
      digits[cursor] || (marks[cursor] ? `marks ${digitsIn(marks[cursor]).join(" ")}` : "empty");
    if (!this.game.isFull) announce(`${cellName(cursor)}, ${content}${clash}`);
  }

  /** Any dialog stops the clock; this one also hides the digits. */
  #pause() {
    if (this.game.isSolved) return;
    const resume = button("Resume", () => dialog.close(), { class: "primary", autofocus: true });
    const dialog = dress(openDialog("Paused", resume), { class: "pause" });
  }

  #tick() {
    if (document.hidden || !this.element.isConnected || this.game.isSolved) return;
    if (document.querySelector("dialog[open]")) return;
    this.game.tick();
    this.#showTime();
  }

  #showTime() {
    const time = settings.timer ? clockText(this.game.round.seconds) : "";
    const label = settings.timer ? "Hide the timer" : "Show the timer";
    dress(this.#timer, { title: label, "aria-label": `${time} ${label}`.trim() });
    this.#timer.replaceChildren(time || icon("clock"));
  }

  #show() {
    const { game } = this;
    const { isSolved, sheet } = game;
    const { view, isWalking, isLeading } = this.#coach;
    this.board.show({ rules: game.rules, clues: game.given.digits, isQuiet: isSolved, ...sheet, ...view });
    this.#keypad.show(game.history, {
      leftOf: (digit) => Math.max(SIDE - sheet.digits.filter((other) => other === digit).length, 0),
    });
    this.element.classList.toggle("walking", isWalking);
    this.element.classList.toggle("led", isLeading);
    this.element.classList.toggle("solved", isSolved && !isWalking);
    setAvailable(this.#pauseButton, !isSolved);
    this.#showTime();
    const actions = () =>
      buttonRow(
        button("Next puzzle", this.#host.onNext, { class: "primary" }),
        button("Play again", () => game.restart()),
      );
    refill(this.#ending, game.isFull && endingCard(game, this.#host.featsOf?.(game.record) ?? {}, actions()));
  }
}
