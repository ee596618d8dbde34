// From the cells that a setter has selected, in order, to those of a figure.
import { CELLS, SIDE, columnOf, rowOf } from "../model/cells.js";

/**
 * @typedef {object} Gesture
 * @property {string} advice
 * @property {(selected: number[]) => number[][]} figuresOf The cells of each. The engine refuses a misfit.
 */

const LINE = "Drag along it";

const asSelected = (/** @type {number[]} */ selected) => (selected.length ? [selected] : []);

/** The straight line through the first and the last cell, from edge to edge and in their direction. */
function straightThrough(/** @type {number[]} */ selected) {
  const [first, last] = [selected[0], selected[selected.length - 1]];
  if (first === last) return asSelected(selected);
  const [down, across] = [rowOf(last) - rowOf(first), columnOf(last) - columnOf(first)];
  const cells = CELLS.filter(
    (cell) => (rowOf(cell) - rowOf(first)) * across === (columnOf(cell) - columnOf(first)) * down,
  );
  return [last > first ? cells : cells.reverse()];
}

function aroundCorner(/** @type {number[]} */ selected) {
  const [rows, columns] = [rowOf, columnOf].map((lineOf) => [...new Set(selected.map(lineOf))]);
  return asSelected(rows.flatMap((row) => columns.map((column) => row * SIDE + column)));
}

/** @type {Record<string, Gesture>} By a kind's extent. */
export const GESTURES = {
  whole_grid: { advice: "It needs no cells", figuresOf: () => [[]] },
  area: { advice: "Drag over its cells", figuresOf: asSelected },
  cell: { advice: "Select any cells", figuresOf: (selected) => selected.map((cell) => [cell]) },
  line: { advice: `${LINE} from its start`, figuresOf: asSelected },
  either_way: { advice: LINE, figuresOf: asSelected },
  pill_and_line: {
    advice: "Drag over its two-cell start, and on along its line",
    figuresOf: (selected) =>
      asSelected([...selected.slice(0, 2).sort((one, other) => one - other), ...selected.slice(2)]),
  },
  neighbours: { advice: "Drag from one cell to its neighbour", figuresOf: asSelected },
  corner: { advice: "Drag across its corner", figuresOf: aroundCorner },
  diagonal: { advice: "Drag along the diagonal, away from its number", figuresOf: straightThrough },
  row_or_column: { advice: "Drag along the row or column", figuresOf: straightThrough },
};
