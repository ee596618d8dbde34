// The time and the help that a game has taken. Undo takes back neither, and a tick never writes over a sheet.
import { recall, remember } from "../ui/storage.js";

/** @typedef {{seconds: number, hints: number, sawPath?: boolean}} Round One attempt, up to its finish. */

/** A little under a second, as timers are not exact. */
const SHORTEST_TICK_MILLISECONDS = 900;

export class Tally {
  /** @type {Round[]} */
  rounds = [];
  #tickedAt = 0;

  /** @param {string} gameKey */
  constructor(gameKey) {
    this.key = `tally:${gameKey}`;
    // Release 1.1.0 kept them with the sheet.
    const { seconds = 0, hints = 0 } = recall(gameKey) ?? {};
    this.rounds = [{ seconds, hints }];
    this.load();
  }

  load() {
    const { rounds = this.rounds, tickedAt = 0 } = recall(this.key) ?? {};
    this.rounds = rounds;
    this.#tickedAt = tickedAt;
  }

  /** @returns {Round} */
  of(/** @type {number} */ round) {
    return this.rounds[round] ?? { seconds: 0, hints: 0 };
  }

  note(/** @type {number} */ round, /** @type {Partial<Round>} */ changes) {
    this.rounds[round] = { ...this.of(round), ...changes };
    remember(this.key, { rounds: this.rounds, tickedAt: this.#tickedAt });
  }

  /** Two tabs that show one game count each second once. */
  tick(/** @type {number} */ round) {
    if (Math.abs(Date.now() - this.#tickedAt) < SHORTEST_TICK_MILLISECONDS) return;
    this.#tickedAt = Date.now();
    this.note(round, { seconds: this.of(round).seconds + 1 });
  }
}
