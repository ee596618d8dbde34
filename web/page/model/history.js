// Undo and redo, over states that are never changed in place.

/** How many states each way outlast a reload. */
const STATES_SAVED = 200;

/**
 * @template State
 * @typedef {{past: State[], present: State, future: State[]}} Timeline
 */

/** @template State */
export class UndoHistory {
  /**
   * @param {Timeline<State>} timeline
   * @param {() => void} onChange
   */
  constructor({ past, present, future }, onChange) {
    this.past = past;
    this.present = present;
    this.future = future;
    this.onChange = onChange;
  }

  /** A change that changes nothing is no step. */
  change(/** @type {Partial<State>} */ changes) {
    const next = { ...this.present, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.present)) return;
    this.future = [next];
    this.redo();
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /** @returns {Timeline<State>} */
  toJSON() {
    return {
      past: this.past.slice(-STATES_SAVED),
      present: this.present,
      future: this.future.slice(-STATES_SAVED),
    };
  }

  #move(/** @type {State[]} */ from, /** @type {State[]} */ to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.present);
    this.present = next;
    this.onChange();
  }
}
