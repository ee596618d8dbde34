// The setter's three ways to paint: a pattern for clues, an extra house, and a jigsaw's regions.
/** @import { View } from "../board/board.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { Draft } from "./setter.js" */
/** @import { Children } from "../ui/dom.js" */
import { BLANKS, CELLS, DIGITS, SIDE, cellName, changedAt, toggledAt } from "../model/cells.js";
import { counted, listed } from "../model/words.js";
import { button, buttonRow } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/**
 * @typedef {object} Easel
 * @property {Draft} draft
 * @property {Rules} rules
 * @property {(changes: Partial<Draft>) => void} change
 * @property {(parts: string[], changes: Partial<Draft>) => void} changeRules
 */

/**
 * @typedef {object} Brush
 * @property {(easel: Easel, cells: number[], digit: number) => void} paint A digit of 0 erases.
 * @property {(easel: Easel) => Partial<View>} view
 * @property {(easel: Easel) => Children} panel
 */

export const paintedIn = (/** @type {number[]} */ layer) => CELLS.filter((cell) => layer[cell]);

/** @returns {Omit<Brush, "panel">} */
function layerBrush(/** @type {"pattern" | "house"} */ layer) {
  return {
    paint: ({ draft, change }, cells, digit) =>
      change({ [layer]: toggledAt(draft[layer], cells, Math.sign(digit)) }),
    view: ({ draft }) => ({
      drawing: { areas: paintedIn(draft[layer]).map((cell) => ({ role: "paint", cells: [cell] })) },
    }),
  };
}

/** Painting begins from the boxes or regions of the rules. */
function regionsOf(/** @type {Easel} */ { draft, rules }) {
  const frames = rules.looking("frame");
  return draft.regions[0]
    ? draft.regions
    : CELLS.map((cell) => frames.findIndex(({ cells }) => cells.includes(cell)) + 1);
}

/** @type {Record<string, Brush | undefined>} */
export const BRUSHES = {
  Pattern: {
    ...layerBrush("pattern"),
    panel: ({ draft, change }) => [
      html(
        "p",
        {},
        `Paint the cells that are to hold clues, then generate. ${counted(paintedIn(draft.pattern).length, "cell")} painted.`,
      ),
      buttonRow(
        button("Copy the clues' pattern", () => change({ pattern: draft.digits.map(Math.sign) })),
        button("Clear the pattern", () => change({ pattern: BLANKS })),
      ),
    ],
  },

  House: {
    ...layerBrush("house"),
    panel({ draft, rules, changeRules }) {
      const cells = paintedIn(draft.house);
      const add = () =>
        changeRules([...rules.parts, `house:${cells.map(cellName).join("")}`], { house: BLANKS });
      return [
        html(
          "p",
          {},
          `Paint nine cells that are to hold each digit once. ${cells.length} of ${SIDE} painted.`,
        ),
        buttonRow(button("Add the house", add, { disabled: cells.length !== SIDE })),
      ];
    },
  },

  Region: {
    paint: (easel, cells, digit) =>
      digit && easel.change({ regions: changedAt(regionsOf(easel), cells, () => digit) }),
    view: (easel) => ({
      regions: regionsOf(easel),
      marks: regionsOf(easel).map((label) => 1 << (label - 1)),
    }),
    panel(easel) {
      const regions = regionsOf(easel);
      const faults = DIGITS.flatMap((label) => {
        const size = regions.filter((other) => other === label).length;
        return size === SIDE ? [] : [`region ${label} has ${size}`];
      });
      const others = easel.rules.parts.filter((part) => !part.startsWith("jigsaw:"));
      const use = () => easel.changeRules([...others, `jigsaw:${regions.join("")}`], { regions: BLANKS });
      return [
        html(
          "p",
          {},
          `Choose a number, and paint its region. Each needs nine cells${faults.length ? `: ${listed(faults)}` : ""}.`,
        ),
        buttonRow(
          button("Use these regions", use, { disabled: faults.length > 0 || !easel.draft.regions[0] }),
        ),
      ];
    },
  },
};
