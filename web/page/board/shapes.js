// Where things lie in the board's picture.
import { SIDE, columnOf, rowOf } from "../model/cells.js";
import { svg } from "../ui/dom.js";

/** @typedef {{x: number, y: number, squeeze?: number}} Point A disc there is so much narrower. */

export const CELL_SIZE = 60;
export const MARK_RADIUS = 9;
const MARK_PITCH = 18.5;

export function centreOf(/** @type {number} */ cell) {
  return { x: (columnOf(cell) + 0.5) * CELL_SIZE, y: (rowOf(cell) + 0.5) * CELL_SIZE };
}

/** A pencil mark's fixed place, as on a telephone. */
export function placeOf(/** @type {number} */ cell, /** @type {number} */ digit) {
  const { x, y } = centreOf(cell);
  return {
    x: x + (((digit - 1) % 3) - 1) * MARK_PITCH,
    y: y + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH,
  };
}

/**
 * The border of any set of cells as path data, drawn `inset` inside it.
 *
 *   +--->---+     Each free side is walked with its cell on the right. At its end the walk turns right
 *   |  cell | ?   round the cell, goes straight on, or turns left into the cell that lies diagonally ahead.
 * @param {number[]} cells
 */
export function outlineOf(cells, inset = 0) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    x >= 0 && x < SIDE && cells.includes(y * SIDE + x);
  const walked = new Set();
  let path = "";
  for (const cell of cells) {
    for (let [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      let [x, y] = [columnOf(cell), rowOf(cell)];
      if (has(x + dy, y - dx)) continue;
      const corners = [];
      while (!walked.has(`${x} ${y} ${dx} ${dy}`)) {
        walked.add(`${x} ${y} ${dx} ${dy}`);
        const turnsRight = !has(x + dx, y + dy);
        const turnsLeft = !turnsRight && has(x + dx + dy, y + dy - dx);
        const ahead = CELL_SIZE / 2 + (turnsRight ? -inset : inset);
        const aside = CELL_SIZE / 2 - inset;
        const centre = centreOf(y * SIDE + x);
        if (turnsRight || turnsLeft) {
          corners.push(`${centre.x + dx * ahead + dy * aside} ${centre.y + dy * ahead - dx * aside}`);
        }
        if (turnsRight) [dx, dy] = [-dy, dx];
        else if (turnsLeft) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
        else [x, y] = [x + dx, y + dy];
      }
      if (corners.length) path += `M${corners.join("L")}Z`;
    }
  }
  return path;
}

/**
 * @param {number[]} cells
 * @param {string} style
 */
export function area(cells, style, inset = 0) {
  return cells.length > 0 && svg("path", { class: style, d: outlineOf(cells, inset) });
}

/**
 * @param {Point} place
 * @param {string | number} text
 * @param {string} style
 */
export function lettering({ x, y }, text, style) {
  return svg("text", { class: style, x, y, dy: "0.36em" }, text);
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {string} style
 */
export function disc({ x, y, squeeze }, radius, style) {
  const transform = squeeze && `translate(${x * (1 - squeeze)}) scale(${squeeze} 1)`;
  return svg("circle", { class: style, cx: x, cy: y, r: radius, transform });
}
