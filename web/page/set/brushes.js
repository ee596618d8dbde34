// The setter's tools beside the clues: a pattern for them, an extra house, a jigsaw's regions, and figures.
/** @import { View } from "../board/board.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Children } from "../ui/dom.js" */
import { BLANKS, CELLS, DIGITS, SIDE, cellName, changedAt, toggledAt } from "../model/cells.js";
import { asSentence, counted, listed } from "../model/words.js";
import { button, buttonRow } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { FigureBrush } from "./figure-brush.js";

/**
 * @typedef {object} Easel
 * @property {Draft} draft
 * @property {Rules} rules
 * @property {number[]} selected
 * @property {() => void} redraw
 * @property {(changes: Partial<Draft>) => void} change
 * @property {(changes: Partial<Draft>) => void} replace Says what it discards.
 * @property {(parts: string[], changes: Partial<Draft>) => void} changeRules
 */

/**
 * What is painted, as a rule.
 * @typedef {object} Painting
 * @property {string[]} parts All the rules, with this one.
 * @property {Partial<Draft>} changes They clear the paint.
 * @property {string} [fault] Why it is not yet a rule.
 */

/**
 * @typedef {object} Brush
 * @property {(easel: Easel) => Painting | undefined} [painting]
 * @property {(easel: Easel, cells: number[], digit: number) => void} paint A digit of 0 erases.
 * @property {(easel: Easel, digit: number) => void} [type] A brush that takes a value has the keys to itself.
 * @property {(easel: Easel) => void} [erase]
 * @property {(easel: Easel) => void} [confirm]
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

/** @returns {Painting | undefined} */
function housePainting(/** @type {Easel} */ { draft, rules }) {
  const cells = paintedIn(draft.house);
  if (!cells.length) return undefined;
  return {
    parts: [...rules.parts, `house:${cells.map(cellName).join("")}`],
    changes: { house: BLANKS },
    fault: cells.length === SIDE ? undefined : `a house needs nine cells, and this one has ${cells.length}`,
  };
}

/** @returns {Painting | undefined} */
function regionsPainting(/** @type {Easel} */ { draft: { regions }, rules }) {
  if (!regions[0]) return undefined;
  const faults = DIGITS.flatMap((label) => {
    const size = regions.filter((other) => other === label).length;
    return size === SIDE ? [] : [`region ${label} has ${size}`];
  });
  return {
    parts: [...rules.parts.filter((part) => !part.startsWith("jigsaw:")), `jigsaw:${regions.join("")}`],
    changes: { regions: BLANKS },
    fault: faults.length ? `each region needs nine cells: ${listed(faults)}` : undefined,
  };
}

/**
 * @param {Easel} easel
 * @param {Painting | undefined} painting
 * @param {string} advice
 * @param {string} verb
 */
function paintingPanel({ changeRules, replace }, painting, advice, verb) {
  return [
    buttonRow(
      button(verb, () => painting && changeRules(painting.parts, painting.changes), {
        disabled: !painting || Boolean(painting.fault),
      }),
      button("Clear the paint", () => painting && replace(painting.changes), { disabled: !painting }),
    ),
    html("p", {}, asSentence(painting?.fault ?? advice)),
  ];
}

/** @type {Record<string, Brush | undefined>} */
export const BRUSHES = {
  Pattern: {
    ...layerBrush("pattern"),
    panel: ({ draft, replace }) => [
      buttonRow(
        button("Copy the clues' pattern", () => replace({ pattern: draft.digits.map(Math.sign) })),
        button("Clear the pattern", () => replace({ pattern: BLANKS })),
      ),
      html(
        "p",
        {},
        `Paint the cells that are to hold clues, then generate. ${counted(paintedIn(draft.pattern).length, "cell")} painted.`,
      ),
    ],
  },

  House: {
    ...layerBrush("house"),
    painting: housePainting,
    panel: (easel) =>
      paintingPanel(
        easel,
        housePainting(easel),
        "paint nine cells that are to hold each digit once",
        "Add the house",
      ),
  },

  Region: {
    paint: (easel, cells, digit) =>
      digit && easel.change({ regions: changedAt(regionsOf(easel), cells, () => digit) }),
    view: (easel) => ({
      regions: regionsOf(easel),
      marks: regionsOf(easel).map((label) => 1 << (label - 1)),
    }),
    painting: regionsPainting,
    panel: (easel) =>
      paintingPanel(
        easel,
        regionsPainting(easel),
        "choose a number, and paint its region",
        "Use these regions",
      ),
  },

  Figure: new FigureBrush(),
};
