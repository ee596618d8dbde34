// Cages, lines, dots and outside clues, as the engine describes them (docs/api.md). The page knows no kind.
import { ALL_DIGITS, cellNamed, maskOf } from "./cells.js";

/**
 * @typedef {object} Shape
 * @property {number[][]} points
 * @property {number} [radius]
 * @property {string} [fill]
 * @property {string} [line]
 * @property {number} [width]
 * @property {number[]} [dashes]
 */

/**
 * @typedef {object} FigureDrawing
 * @property {string} ink
 * @property {Shape[]} under
 * @property {Shape[]} over
 * @property {{text: string, centre: number[], size: number, reversed?: boolean}[]} labels
 * @property {string} [headed_cell]
 */

/**
 * @typedef {object} FigureRecord
 * @property {string} spelling
 * @property {string} name
 * @property {string} kind
 * @property {string[]} cells
 * @property {FigureDrawing} drawing
 * @property {{cells: string[], diagram: number}[]} checks
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} noun
 * @property {string} rule
 * @property {string} extent
 * @property {number} fewest_cells
 * @property {number} most_cells
 * @property {FigureDrawing} sample
 * @property {{least: number, most: number, step: number, needed: boolean, lists_digits: boolean, usual?: number}} [value]
 */

/** Whether some path through a diagram's layers agrees with the digits, of which 0 is a blank. */
function admits(/** @type {number[][]} */ layers, /** @type {number[]} */ digits) {
  let reached = new Set([0]);
  layers.forEach((edges, place) => {
    const allowed = maskOf(digits[place]) || ALL_DIGITS;
    const next = new Set();
    for (let at = 0; at < edges.length; at += 3) {
      if (reached.has(edges[at]) && edges[at + 2] & allowed) next.add(edges[at + 1]);
    }
    reached = next;
  });
  return reached.size > 0;
}

export class Figure {
  #checks;

  /**
   * @param {FigureRecord} record
   * @param {number[][][]} diagrams
   */
  constructor({ spelling, name, kind, cells, drawing, checks }, diagrams) {
    this.spelling = spelling;
    this.name = name;
    this.kind = kind;
    this.cells = cells.map(cellNamed);
    this.drawing = drawing;
    this.#checks = checks.map((check) => ({
      cells: check.cells.map(cellNamed),
      layers: diagrams[check.diagram],
    }));
  }

  /** The cells whose digits break it, whatever the blanks may hold. */
  clashes(/** @type {number[]} */ digits) {
    return this.#checks.flatMap(({ cells, layers }) => {
      const filled = cells.filter((cell) => digits[cell]);
      const held = cells.map((cell) => digits[cell]);
      return filled.length && !admits(layers, held) ? filled : [];
    });
  }
}
