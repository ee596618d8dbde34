// Hints with no server: from the solution and the path that were stored with each puzzle.
/** @import { Step } from "../model/types.js" */
/** @import { Adviser } from "../play/coach.js" */
/** @import { Game } from "../play/game.js" */
import { CELLS, cellName, cellNamed, maskOf } from "../model/cells.js";
import { positionsAlong } from "../model/path.js";

/** @typedef {Step & {hints: string[]}} StoredStep With the words of the first two levels. */

/** The step, less all that this level of hint keeps back. */
function stepAtLevel(/** @type {StoredStep} */ step, /** @type {number} */ level) {
  const { hints, houses, cells, hidden_windows } = step;
  return level > hints.length
    ? step
    : { text: hints[level - 1], houses, cells: houses.length ? [] : cells, hidden_windows };
}

/**
 * @param {(game: Game) => {solution: string, steps: StoredStep[]}} storedOf
 * @returns {Adviser}
 */
export function storedAdviser(storedOf) {
  return {
    path: async (game) => storedOf(game).steps,

    async hint(game, level) {
      const { solution, steps } = storedOf(game);
      const { digits, marks } = game.progress;
      const isWrong = (/** @type {number} */ cell) =>
        !((maskOf(digits[cell]) || marks[cell]) & maskOf(Number(solution[cell])));
      const mistakes = CELLS.filter(isWrong).map(cellName);

      // The path's first digit that the player lacks, after those strikes on the way that are still to be made.
      const last = steps.findIndex((step) => step.placements?.some(({ cell }) => !digits[cellNamed(cell)]));
      const candidates = game.rules.candidates(game.progress);
      const isDue = (/** @type {Step} */ step, /** @type {number} */ index) =>
        index === last ||
        step.eliminations?.some(({ cell, digit }) => candidates[cellNamed(cell)] & maskOf(digit));
      const due = steps.slice(0, last + 1).filter(isDue);
      const known = positionsAlong(
        game.given,
        steps.slice(0, Math.max(steps.indexOf(due[0]), 0)),
        game.rules,
      ).pop();
      const start = { digits, marks: candidates.map((mask, cell) => mask & (known?.marks[cell] ?? mask)) };
      return { mistakes, steps: due.map((step) => stepAtLevel(step, level)), start };
    },
  };
}
