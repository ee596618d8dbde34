// A cell is its index by rows, a digit is 1 to 9 or 0 for none, and a set of digits is a mask of nine bits.

export const SIDE = 9;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
export const DIGITS = Array.from({ length: SIDE }, (_, index) => index + 1);
export const ALL_DIGITS = (1 << SIDE) - 1;
export const BLANKS = CELLS.map(() => 0);

export const rowOf = (/** @type {number} */ cell) => Math.floor(cell / SIDE);
export const columnOf = (/** @type {number} */ cell) => cell % SIDE;
export const cellName = (/** @type {number} */ cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellNamed = (/** @type {string} */ name) => (Number(name[1]) - 1) * SIDE + Number(name[3]) - 1;

export const maskOf = (/** @type {number} */ digit) => (digit ? 1 << (digit - 1) : 0);
export const maskOfAll = (/** @type {number[]} */ digits) =>
  digits.reduce((mask, digit) => mask | maskOf(digit), 0);
export const digitsIn = (/** @type {number} */ mask) => DIGITS.filter((digit) => mask & maskOf(digit));

/**
 * A copy of `values` in which each of `cells` is changed.
 * @param {number[]} values
 * @param {number[]} cells
 * @param {(value: number, cell: number) => number} change
 */
export function changedAt(values, cells, change) {
  return values.map((value, cell) => (cells.includes(cell) ? change(value, cell) : value));
}

/**
 * Gives `cells` the value, or takes it away if all of them have it.
 * @param {number[]} values
 * @param {number[]} cells
 * @param {number} value
 */
export function toggledAt(values, cells, value) {
  const allHaveIt = cells.every((cell) => values[cell] === value);
  return changedAt(values, cells, () => (allHaveIt ? 0 : value));
}

/**
 * The digits of a grid, and those that each empty cell may take.
 * @typedef {{digits: number[], marks: number[]}} Position
 */

/**
 * Reads 81 cells, or pencil marks as 729 characters, in which a lone mark is a digit.
 * @param {string} text
 * @returns {Position}
 */
export function parsePosition(text) {
  const width = text.length / CELLS.length;
  const listed = CELLS.map((cell) =>
    [...text.slice(cell * width, (cell + 1) * width)].map(Number).filter(Boolean),
  );
  return {
    digits: listed.map((digits) => (digits.length === 1 ? digits[0] : 0)),
    marks: listed.map((digits) => (width === 1 || digits.length === 1 ? ALL_DIGITS : maskOfAll(digits))),
  };
}

/** The reverse of `parsePosition`, in the short form where that says it all. */
export function positionText(/** @type {Position} */ { digits, marks }) {
  if (CELLS.every((cell) => digits[cell] || marks[cell] === ALL_DIGITS)) {
    return digits.map((digit) => digit || ".").join("");
  }
  const masks = CELLS.map((cell) => maskOf(digits[cell]) || marks[cell]);
  return masks.flatMap((mask) => DIGITS.map((digit) => (mask & maskOf(digit) ? digit : "."))).join("");
}
