// The screen on which a puzzle is played, with a server or without.
/** @import { Rules } from "../model/rules.js" */
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Adviser } from "./coach.js" */
import { Board } from "../board/board.js";
import { Keypad } from "../board/keypad.js";
import { SIDE, cellName, digitsIn } from "../model/cells.js";
import { clockText, counted, gradeText, rulesTitle } from "../model/words.js";
import { button, buttonRow, card, icon } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { recall, watchStorage } from "../ui/storage.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";

export class Player {
  board = new Board();
  #heading = html("div", { class: "title" });
  #timer = html("button", {
    type: "button",
    class: "timer",
    onclick: () => changeSettings({ timer: !settings.timer }),
  });
  #ending = html("div", { class: "ending" });
  #advice = html("div", { class: "advice" });
  #rules = html("p", { class: "muted lines" });
  #keypad = new Keypad(["Digit", "Mark", "Colour"], this.board.selection, {
    enter: (digit, isShifted) => this.#enter(digit, isShifted ? "Mark" : this.#keypad.tool),
    erase: () => this.#edit((cells) => this.#erase(cells)),
    undo: () => this.#edit(() => this.game.history.undo()),
    redo: () => this.#edit(() => this.game.history.redo()),
    onTool: () => announce(this.#keypad.tool),
    shortcuts: {
      h: () => this.#coach.hint(),
      escape: () => this.#coach.close(),
      pageup: () => this.#coach.stepper?.go(this.#coach.stepper.index - 1),
      pagedown: () => this.#coach.stepper?.go(this.#coach.stepper.index + 1),
    },
  });
  #adviser;
  #onNext;
  #coach;

  /**
   * @param {PuzzleRecord} record
   * @param {Rules} rules
   * @param {Adviser} adviser
   * @param {() => void} onNext Asks for another puzzle.
   */
  constructor(record, rules, adviser, onNext) {
    this.#adviser = adviser;
    this.#onNext = onNext;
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
    );
    const controls = html("div", { class: "controls stack" }, this.#keypad.element, chores);
    this.element = html(
      "div",
      { class: "screen play" },
      html("div", { class: "heading" }, this.#heading, this.#timer),
      this.board.element,
      html(
        "div",
        { class: "panel" },
        this.#ending,
        dress(help, { class: "row help" }),
        controls,
        this.#advice,
        this.#rules,
      ),
    );
    this.game = this.#gameOf(record, rules);
    this.#coach = this.#introduce();
    this.#show();

    setInterval(() => this.#tick(), 1000);
    addEventListener("settings", () => this.#coach.close());
    // Otherwise this tab would write its older sheet over the other's.
    watchStorage((key) => {
      const isStale =
        key === this.game.key && JSON.stringify(recall(key)?.sheet) !== JSON.stringify(this.game.sheet);
      if (isStale) this.open(this.game.record, this.game.rules);
    });
  }

  open(/** @type {PuzzleRecord} */ record, /** @type {Rules} */ rules) {
    this.#coach.close();
    this.game = this.#gameOf(record, rules);
    this.#coach = this.#introduce();
    this.board.selection.select([]);
    this.#show();
  }

  /** @returns {Game} */
  #gameOf(/** @type {PuzzleRecord} */ record, /** @type {Rules} */ rules) {
    return new Game(record, rules, () => this.#coach.close());
  }

  /** Heads the screen with the game's facts, and gives it a coach. */
  #introduce() {
    const { game } = this;
    const { record, rules } = game;
    const coach = new Coach(game, this.#adviser, () => this.#show());
    const clues = counted(game.given.digits.filter(Boolean).length, "clue");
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

  /** The sheet is never changed while the path hides it. */
  #edit(/** @type {(cells: number[]) => void} */ change) {
    if (this.#coach.isWalking) return;
    const { cells, cursor } = this.board.selection;
    change(cells);
    const { digits, marks } = this.game.sheet;
    const clash = settings.clashes && this.game.rules.clashes(digits).includes(cursor) ? ", clash" : "";
    const content =
      digits[cursor] || (marks[cursor] ? `marks ${digitsIn(marks[cursor]).join(" ")}` : "empty");
    if (!this.game.isFull) announce(`${cellName(cursor)}, ${content}${clash}`);
  }

  #tick() {
    if (document.hidden || !this.element.isConnected || this.game.isSolved) return;
    if (document.querySelector("dialog[open]")) return;
    this.game.seconds += 1;
    this.game.save();
    this.#showTime();
  }

  #showTime() {
    const time = settings.timer ? clockText(this.game.seconds) : "";
    const label = settings.timer ? "Hide the timer" : "Show the timer";
    dress(this.#timer, { title: label, "aria-label": `${time} ${label}`.trim() });
    this.#timer.replaceChildren(icon("clock"), time);
  }

  #show() {
    const { game } = this;
    const { digits } = game.sheet;
    this.board.show({
      rules: game.rules,
      clues: game.given.digits,
      isQuiet: game.isSolved,
      ...game.sheet,
      ...this.#coach.view,
    });
    this.#keypad.show(game.history, (digit) => digits.filter((other) => other === digit).length >= SIDE);
    this.element.classList.toggle("walking", this.#coach.isWalking);
    this.element.classList.toggle("solved", game.isSolved && !this.#coach.isWalking);
    this.#showTime();
    this.#showEnding();
  }

  #showEnding() {
    const { isFull, isSolved, seconds, hints } = this.game;
    const time = settings.timer ? ` in ${clockText(seconds)}` : "";
    const text = isSolved
      ? `Finished${time}, with ${hints ? counted(hints, "hint") : "no hints"}.`
      : "The grid is full, but it breaks a rule. Check finds the cells.";
    const heading = /** @type {const} */ ({ title: "Solved!", icon: "check", tone: "good" });
    const next =
      isSolved &&
      buttonRow(
        button("Next puzzle", this.#onNext, { class: "primary" }),
        button("Play again", () => this.game.restart()),
      );
    const ending = card(
      isSolved ? heading : { title: "Not yet", icon: "warning", tone: "bad" },
      html("p", {}, text),
      next,
    );
    refill(this.#ending, isFull && ending);
    if (isFull && !this.#coach.stepper) announce(isSolved ? `Solved! ${text}` : text);
  }
}
