// The setter's draft, and what a change would lose of it.
/** @import { Position } from "../model/cells.js" */
import { BLANKS, CELLS, parsePosition } from "../model/cells.js";
import { listed } from "../model/words.js";

/** @typedef {Position & {rules: string, note: string, pattern: number[], house: number[], regions: number[]}} Draft */

export const EMPTY_DRAFT = {
  ...parsePosition(".".repeat(CELLS.length)),
  note: "",
  pattern: BLANKS,
  house: BLANKS,
  regions: BLANKS,
};

/** In words, or nothing if all of the setter's own work is still there. */
export function lossBetween(/** @type {Draft} */ before, /** @type {Draft} */ after) {
  const loses = (/** @type {"digits" | "pattern" | "house" | "regions"} */ layer) =>
    before[layer].some((value, cell) => value && value !== after[layer][cell]);
  const [drawn, drawnAfter] = [before, after].map(({ rules }) =>
    rules.split("+").filter((part) => part.includes(":")),
  );
  // A painting that has become a rule lives on in it.
  const isUsed = drawnAfter.some((part) => !drawn.includes(part));
  const lost = [
    loses("digits") && "clues",
    before.marks.some((mask, cell) => ~mask & after.marks[cell] && !after.digits[cell]) && "marks",
    before.note !== after.note && before.note && "title",
    loses("pattern") && "pattern",
    loses("house") && !isUsed && "painted house",
    loses("regions") && !isUsed && "painted regions",
    ...drawn.filter((part) => !drawnAfter.includes(part)).map((part) => part.split(":")[0]),
  ].flatMap((part) => part || []);
  return lost.length ? `That took away the draft's ${listed([...new Set(lost)])}` : undefined;
}
