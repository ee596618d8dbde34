// Hints from the server, which reasons from the player's own digits and marks.
/** @import { Step } from "../model/types.js" */
/** @import { Adviser } from "../play/coach.js" */
import { cellName, digitsIn, positionText } from "../model/cells.js";
import { settings } from "../ui/settings.js";
import { askAbout } from "./api.js";

/**
 * The API reads a lone mark as a digit already entered, and so would never tell the player to enter it.
 * @param {string} cell
 * @param {number} digit
 * @param {number} level
 * @returns {Step}
 */
function loneMarkStep(cell, digit, level) {
  const texts = [`Look at ${cell}.`, "Your marks leave it one digit.", `So ${cell} is ${digit}.`];
  const step = { text: texts.slice(0, level).join(" "), houses: [], cells: [cell], hidden_windows: [] };
  return level < texts.length
    ? step
    : { ...step, digits: [digit], eliminations: [], placements: [{ cell, digit }] };
}

const knowledge = () => ({ "no-hidden-windows": !settings.hiddenWindows });

/** @type {Adviser} */
export const serverAdviser = {
  path: async (game, signal) => (await askAbout("explain", game.record, signal, knowledge())).steps,

  async hint(game, level, signal) {
    const start = game.progress;
    const progress = positionText(start);
    // The server warns of a progress that has made none.
    const flags = {
      hint: level,
      progress: progress === positionText(game.given) ? undefined : progress,
      ...knowledge(),
    };
    const { mistakes = [], steps } = await askAbout("explain", game.record, signal, flags);
    const shown = settings.marksBind ? game.sheet.marks.map(digitsIn) : [];
    const lone = shown.findIndex((digits, cell) => digits.length === 1 && !start.digits[cell]);
    return {
      mistakes,
      steps: lone < 0 ? steps : [loneMarkStep(cellName(lone), shown[lone][0], level)],
      start,
    };
  },
};
