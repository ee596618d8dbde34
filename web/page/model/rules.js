// The rules as the server describes them. The page knows no variant: only houses, pairs and figures.
/** @import { HouseRecord, RulesRecord } from "./types.js" */
/** @import { Position } from "./cells.js" */
import { CELLS, cellNamed, maskOfAll } from "./cells.js";
import { Figure } from "./figures.js";

/** @typedef {Omit<HouseRecord, "cells"> & {cells: number[]}} House */

export class Rules {
  /** @param {RulesRecord} record */
  constructor(record) {
    this.name = record.rules;
    this.parts = record.parts;
    this.choices = record.choices;
    this.description = record.description;
    this.figures = record.figures.map((figure) => new Figure(figure, record.diagrams));
    this.kinds = record.kinds;
    this.margins = record.margins;
    /** @type {House[]} */
    this.houses = record.houses.map((house) => ({ ...house, cells: house.cells.map(cellNamed) }));

    /** @type {House[]} */
    this.pairs = record.pairs.map(({ name, cells }) => ({
      name,
      look: "plain",
      cells: cells.map(cellNamed),
    }));

    const groups = [...this.houses, ...this.pairs]
      .filter(({ look }) => look !== "hidden")
      .map(({ cells }) => cells);
    /** The cells that each cell sees under the rules as a player reads them. */
    this.peers = CELLS.map((cell) =>
      [...new Set(groups.filter((group) => group.includes(cell)).flat())].filter((peer) => peer !== cell),
    );
  }

  named(/** @type {string[]} */ names = []) {
    return [...this.houses, ...this.pairs].filter((house) => names.includes(house.name));
  }

  looking(/** @type {House["look"][]} */ ...looks) {
    return this.houses.filter((house) => looks.includes(house.look));
  }

  spelt(/** @type {string[]} */ spellings = []) {
    return this.figures.filter((figure) => spellings.includes(figure.spelling));
  }

  /** The figures that the digits break, each with the cells that do it. */
  broken(/** @type {number[]} */ digits) {
    const clashes = this.figures.map((figure) => /** @type {const} */ ([figure, figure.clashes(digits)]));
    return new Map(clashes.filter(([, cells]) => cells.length));
  }

  /** The cells that see their own digit, or that break a figure. */
  clashes(/** @type {number[]} */ digits) {
    const breaking = [...this.broken(digits).values()].flat();
    return CELLS.filter(
      (cell) =>
        breaking.includes(cell) ||
        (digits[cell] && this.peers[cell].some((peer) => digits[peer] === digits[cell])),
    );
  }

  /** The digits that each cell sees. */
  seen(/** @type {number[]} */ digits) {
    return this.peers.map((peers) => maskOfAll(peers.map((peer) => digits[peer])));
  }

  /** The marks of the empty cells, less the digits that they see. */
  candidates(/** @type {Position} */ { digits, marks }) {
    return this.seen(digits).map((seen, cell) => (digits[cell] ? 0 : marks[cell] & ~seen));
  }
}
