// What steps do to a position. Nothing here finds a step.
/** @import { Position } from "./cells.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Step } from "./types.js" */
import { cellNamed, maskOf } from "./cells.js";

/** Not as a hint of level 1 or 2 tells it. */
export const isToldInFull = (/** @type {Step} */ step) => step.placements !== undefined;

/** Whether the step is just that a house has one place left for a digit. */
export function isSingleInHouse(/** @type {Step} */ { placements = [], houses, digits = [] }) {
  return placements.length === 1 && houses.length === 1 && digits.length === 1;
}

export function strikesOf(/** @type {Step} */ step) {
  return [...(step.eliminations ?? []), ...(step.hidden_window_eliminations ?? [])];
}

/**
 * The position before each step, and the one after the last.
 * @param {Position} start
 * @param {Step[]} steps
 * @param {Rules} rules
 */
export function positionsAlong(start, steps, rules) {
  const positions = [{ digits: start.digits, marks: rules.candidates(start) }];
  for (const step of steps) {
    const { digits, marks } = structuredClone(positions[positions.length - 1]);
    for (const { cell, digit } of strikesOf(step)) marks[cellNamed(cell)] &= ~maskOf(digit);
    for (const { cell, digit } of step.placements ?? []) digits[cellNamed(cell)] = digit;
    positions.push({ digits, marks: rules.candidates({ digits, marks }) });
  }
  return positions;
}
