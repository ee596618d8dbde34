// What is kept of every game, and the best times.
/** @import { Patch } from "../model/history.js" */
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Sheet } from "./game.js" */
import { parsePosition } from "../model/cells.js";
import { rulesTitle } from "../model/words.js";
import { recall, remember } from "../ui/storage.js";

/**
 * @typedef {object} SavedGame
 * @property {Sheet} sheet
 * @property {Patch[]} [past]
 * @property {Patch[]} [future]
 * @property {string} [loss]
 * @property {boolean} isSolved
 * @property {string} [solvedOn] The day of the first finish.
 */

/** Every game keeps its sheet, but storage is too small for the undo of all. */
const GAMES_WITH_UNDO = 50;

export const gameKey = (/** @type {PuzzleRecord} */ { puzzle, rules }) => `game:${rules}:${puzzle}`;

/** @returns {SavedGame | undefined} */
export const savedGame = (/** @type {PuzzleRecord} */ record) => recall(gameKey(record));

export function saveGame(/** @type {PuzzleRecord} */ record, /** @type {SavedGame} */ game) {
  const key = gameKey(record);
  /** @type {string[]} */
  const latest = [...new Set([key, ...(recall("undoable") ?? [])])];
  for (const old of latest.splice(GAMES_WITH_UNDO)) {
    if (recall(old)) remember(old, { ...recall(old), past: [], future: [] });
  }
  remember("undoable", latest);
  remember(key, game);
}

/** "solved", "begun" or nothing. */
export function standingOf(/** @type {PuzzleRecord} */ record) {
  const saved = savedGame(record);
  if (saved?.isSolved || saved?.solvedOn) return "solved";
  const { digits } = parsePosition(record.puzzle);
  return saved?.sheet.digits.some((digit, cell) => digit !== digits[cell]) ? "begun" : "";
}

/** "Windoku + X, hard" */
export const kindOf = (/** @type {PuzzleRecord} */ { rules = "", difficulty }) =>
  [rulesTitle(rules), difficulty].filter(Boolean).join(", ");

/** @returns {Record<string, {seconds: number, game: string} | undefined>} By the kind of puzzle. */
export const bestTimes = () => recall("best") ?? {};

export function enterTime(/** @type {PuzzleRecord} */ record, /** @type {number} */ seconds) {
  if (seconds < (bestTimes()[kindOf(record)]?.seconds ?? Infinity))
    remember("best", { ...bestTimes(), [kindOf(record)]: { seconds, game: gameKey(record) } });
}
