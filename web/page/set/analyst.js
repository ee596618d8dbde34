// Asks the server about each new draft, and shows the answers as they come.
/** @import { Drawing } from "../board/drawing.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { Diagnosis, PuzzleRecord } from "../model/types.js" */
/** @import { Repair } from "./findings.js" */
import { legendOf } from "../board/drawing.js";
import { BLANKS, CELLS, maskOfAll, parsePosition } from "../model/cells.js";
import { asSentence } from "../model/words.js";
import { askAbout } from "../online/api.js";
import { button, buttonRow, card, scroller } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { announce } from "../ui/notices.js";
import { settings } from "../ui/settings.js";
import { diagnosisDrawing, factsView, faultView, repairsView, verdictOf } from "./findings.js";

const CANNOT_BE_PLAYED = "This puzzle cannot be played as it is. Repair it, then press “Play it”.";

export class Analyst {
  element = html("div", { class: "findings" });
  /** @type {{diagnosis?: Diagnosis, grade?: PuzzleRecord, candidates?: string[]}} All of the draft in hand. */
  found = {};
  #subject = "";
  #errands = { check: new Errand(), candidates: new Errand(), rate: new Errand() };
  #onChange;
  #onRepair;

  /**
   * @param {() => void} onChange
   * @param {(repair: Repair) => void} onRepair
   */
  constructor(onChange, onRepair) {
    this.#onChange = onChange;
    this.#onRepair = onRepair;
  }

  /** Each cell's digits that some solution has. */
  get marks() {
    return this.found.candidates?.map((digits) => maskOfAll([...digits].map(Number))) ?? BLANKS;
  }

  /** The one solution, if that is known. */
  get solution() {
    return this.found.diagnosis?.status === "unique" ? this.found.candidates?.join("") : undefined;
  }

  study(/** @type {PuzzleRecord} */ record) {
    const subject = `${record.rules} ${record.puzzle}`;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.found = {};
    for (const errand of Object.values(this.#errands)) errand.cancel();
    // The old findings stay in sight, so that the panel does not jump, but cannot be acted on.
    dress(this.element, { "aria-busy": true });

    const learn = (/** @type {typeof this.found} */ facts) => {
      Object.assign(this.found, facts);
      this.#onChange();
    };
    const rate = () =>
      this.#errands.rate.run(
        (signal) => askAbout("rate", record, signal),
        (grade) => learn({ grade }),
      );
    // `check` takes no pencil marks.
    const command = record.puzzle.length > CELLS.length ? "count" : "check";
    const ask = async (/** @type {AbortSignal} */ signal) => {
      const diagnosis = await askAbout(command, record, signal, { limit: 1000 });
      this.#errands.candidates.run(
        (later) => askAbout("candidates", record, later),
        ({ candidates }) => learn({ candidates }),
      );
      return diagnosis;
    };
    const use = (/** @type {Diagnosis} */ diagnosis) => {
      learn({ diagnosis });
      announce(verdictOf(diagnosis).title);
      if (diagnosis.status === "unique") rate();
    };
    this.#errands.check.run(ask, use, (message) => this.#showFailure(message, record));
  }

  /**
   * Shows the findings, and returns their drawing.
   * @param {PuzzleRecord} record
   * @param {Rules} rules
   * @param {boolean} isToRepair
   * @returns {Drawing}
   */
  show(record, rules, isToRepair) {
    const { diagnosis, grade } = this.found;
    if (!diagnosis) return {};
    const { digits } = parsePosition(record.puzzle);
    const drawing = diagnosisDrawing(diagnosis, digits, rules, settings.trueDigits);
    const apply = (/** @type {Repair} */ repair) =>
      this.found.diagnosis === diagnosis && this.#onRepair(repair);
    const repairs = repairsView(diagnosis, digits, apply);
    const refusal = isToRepair && html("p", {}, CANNOT_BE_PLAYED);
    const facts = [factsView(diagnosis, grade), legendOf(drawing)];
    const findings =
      diagnosis.status === "unique" ? [facts, repairs] : [refusal, faultView(diagnosis), repairs, facts];
    this.#present(card(verdictOf(diagnosis), scroller("Findings", ...findings)));
    return drawing;
  }

  /** The verdict on an earlier draft must not stand for this one. */
  #showFailure(/** @type {string} */ message, /** @type {PuzzleRecord} */ record) {
    this.#subject = "";
    const retry = buttonRow(button("Ask again", () => this.study(record)));
    this.#present(card({ title: "No verdict", icon: "warning" }, html("p", {}, asSentence(message)), retry));
    announce(message);
  }

  #present(/** @type {HTMLElement} */ view) {
    refill(dress(this.element, { "aria-busy": false }), view);
  }
}
