// Undo and redo, over states that are never changed in place. A step holds only what differs, so that many fit in storage.

/** How many steps each way outlast a reload. */
const STEPS_SAVED = 1000;

/** @typedef {Record<string, any>} Patch New values. Those of a list may come as an object, by their places. */

/**
 * @template State
 * @typedef {object} Timeline
 * @property {Patch[]} past
 * @property {State} present
 * @property {Patch[]} future
 * @property {string} [loss] What the change that led here has discarded, in words.
 */

const areEqual = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
  JSON.stringify(one) === JSON.stringify(other);

/** @returns {Patch} */
function patchBetween(/** @type {Patch} */ from, /** @type {Patch} */ to) {
  const changed = Object.entries(to).filter(([key, value]) => !areEqual(value, from[key]));
  return Object.fromEntries(
    changed.map(([key, value]) => [
      key,
      Array.isArray(value) && value.length === from[key]?.length ? patchBetween(from[key], value) : value,
    ]),
  );
}

/** @returns {any} */
function patched(/** @type {Patch} */ state, /** @type {Patch} */ patch) {
  const next = Object.assign(Array.isArray(state) ? [] : {}, state);
  for (const [key, value] of Object.entries(patch))
    next[key] = Array.isArray(state[key]) && !Array.isArray(value) ? patched(state[key], value) : value;
  return next;
}

/** @template {Patch} State */
export class UndoHistory {
  #timeline;
  #onChange;
  /** @type {string | undefined} */
  #run;

  /**
   * @param {Timeline<State>} timeline
   * @param {() => void} onChange
   */
  constructor(timeline, onChange) {
    this.#timeline = timeline;
    this.#onChange = onChange;
  }

  get present() {
    return this.#timeline.present;
  }

  get loss() {
    return this.#timeline.loss;
  }

  get canUndo() {
    return this.#timeline.past.length > 0;
  }

  get canRedo() {
    return this.#timeline.future.length > 0;
  }

  /**
   * A change that changes nothing is no step.
   * @param {Partial<State>} changes
   * @param {{loss?: string, run?: string}} options Changes of one `run`, such as a title's letters, are one step.
   */
  change(changes, { loss, run } = {}) {
    const { past, present } = this.#timeline;
    const next = { ...present, ...changes };
    if (areEqual(next, present)) return;
    const before = run && run === this.#run ? patched(present, past.pop() ?? {}) : present;
    this.#timeline = { past: [...past, patchBetween(next, before)], present: next, future: [], loss };
    this.#run = run;
    this.#onChange();
  }

  undo() {
    this.#move(this.#timeline.past, this.#timeline.future);
  }

  redo() {
    this.#move(this.#timeline.future, this.#timeline.past);
  }

  /** Goes on from what another tab has made of it. */
  adopt(/** @type {Timeline<State>} */ timeline) {
    this.#timeline = timeline;
    this.#run = undefined;
  }

  /** @returns {Timeline<State>} */
  toJSON() {
    const { past, future } = this.#timeline;
    return { ...this.#timeline, past: past.slice(-STEPS_SAVED), future: future.slice(-STEPS_SAVED) };
  }

  #move(/** @type {Patch[]} */ from, /** @type {Patch[]} */ to) {
    const patch = from.pop();
    if (!patch) return;
    const present = patched(this.present, patch);
    to.push(patchBetween(present, this.present));
    this.adopt({ ...this.#timeline, present, loss: undefined });
    this.#onChange();
  }
}
