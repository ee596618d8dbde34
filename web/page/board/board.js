// Shows a view. It keeps nothing but the selection.
/** @import { Drawing } from "./drawing.js" */
/** @import { Figure } from "../model/figures.js" */
/** @import { Rules } from "../model/rules.js" */
import { CELLS, DIGITS, cellName, digitsIn } from "../model/cells.js";
import { html, refill, svg } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { MEANINGS, areasPicture, spotsPicture } from "./drawing.js";
import { extentOf, figureWords, figuresPicture, markPlaces } from "./figure-picture.js";
import { groundPicture, linesPicture } from "./rules-picture.js";
import { CellSelection } from "./selection.js";
import { CELL_SIZE, MARK_RADIUS, area, centreOf, disc, lettering } from "./shapes.js";

/**
 * @typedef {object} View
 * @property {Rules} rules
 * @property {number[]} clues
 * @property {number[]} digits With the clues.
 * @property {number[]} marks
 * @property {number[]} [colours]
 * @property {number[]} [regions] Labels to draw in place of the rules' boxes.
 * @property {Drawing} [drawing]
 * @property {boolean} [isQuiet] The selection is left out until it changes, so that the drawing stands alone.
 */

/**
 * @typedef {object} Stress
 * @property {number[]} clashes
 * @property {Map<Figure, number[]>} broken
 * @property {number} equal
 */

/** Each colour also has a notch in a place of its own. */
function colourPicture(/** @type {number} */ colour, /** @type {number} */ cell) {
  const { x, y } = centreOf(cell);
  const notch = `M${x + (colour - 5) * 6 - 4} ${y + CELL_SIZE / 2}l4-6 4 6z`;
  return colour ? [area([cell], `tint tint-${colour}`), svg("path", { class: "notch", d: notch })] : [];
}

/**
 * @param {View} view
 * @param {number} cell
 * @param {Stress} stress
 * @param {ReturnType<typeof markPlaces>} placeOf
 */
function contentPicture({ clues, digits, marks, drawing }, cell, { clashes, equal }, placeOf) {
  const centre = centreOf(cell);
  if (digits[cell]) {
    const clash = clashes.includes(cell);
    return [
      digits[cell] === equal && disc(centre, 23, "equal"),
      lettering(centre, digits[cell], `digit ${clues[cell] ? "clue" : "entry"} ${clash ? "clash" : ""}`),
      clash &&
        svg("path", {
          class: "squiggle",
          d: `M${centre.x - 15} ${centre.y + 22}${"l3.75-4 3.75 4".repeat(4)}`,
        }),
    ];
  }
  if (drawing?.digits?.some((spot) => spot.cell === cell)) return [];
  return digitsIn(marks[cell]).flatMap((digit) => [
    digit === equal && disc(placeOf(cell, digit), MARK_RADIUS, "equal"),
    lettering(placeOf(cell, digit), digit, "mark"),
  ]);
}

/**
 * All that the picture shows in a cell, in words.
 * @param {View} view
 * @param {number} cell
 * @param {Stress} stress
 */
function cellLabel(
  { rules, clues, digits, marks, colours, regions, drawing = {} },
  cell,
  { clashes, broken },
) {
  const houses = rules
    .looking("frame", "shade", "line", "badge")
    .filter((house) => house.cells.includes(cell));
  const spots = [...(drawing.marks ?? []), ...(drawing.digits ?? [])].filter((spot) => spot.cell === cell);
  const parts = [
    cellName(cell),
    digits[cell] ? `${clues[cell] ? "clue " : ""}${digits[cell]}` : "empty",
    !digits[cell] && marks[cell] && `marks ${digitsIn(marks[cell]).join(" ")}`,
    clashes.includes(cell) && "clash",
    regions ? `painted as region ${regions[cell]}` : colours?.[cell] && `colour ${colours[cell]}`,
    ...(drawing.areas ?? []).map(({ role, cells }) => cells.includes(cell) && MEANINGS[role]),
    ...spots.map(({ role, digit }) => `${digit} ${MEANINGS[role]}`),
    ...figureWords(rules.figures, broken, cell),
    ...houses.map((house) => house.name),
  ];
  return [...new Set(parts.filter(Boolean))].join(", ");
}

export class Board {
  /** @type {View | undefined} */
  #view;
  #picture = svg("svg", { class: "picture", "aria-hidden": true });

  /**
   * @param {(isEnter?: boolean) => boolean} [paint] Is offered each finished stroke, and says whether it took it.
   * @param {() => void} [onSelect]
   */
  constructor(paint = () => false, onSelect) {
    /** @type {CellSelection} */
    this.selection = new CellSelection({
      onChange: () => {
        if (this.#view) this.show({ ...this.#view, isQuiet: false });
        onSelect?.();
      },
      onStroke: paint,
      onActivate: () => paint(true) || this.#selectEqualDigits(),
    });
    this.element = html("div", { class: "board" }, this.#picture, this.selection.element);
  }

  show(/** @type {View} */ view) {
    this.#view = view;
    const { rules, digits, colours = [], regions, drawing = {} } = view;
    const selected = view.isQuiet ? [] : this.selection.cells;
    const chosen = new Set(selected.map((cell) => digits[cell]));
    const stress = {
      clashes: settings.clashes ? rules.clashes(digits) : [],
      broken: settings.clashes ? rules.broken(digits) : new Map(),
      equal: settings.equalDigits && chosen.size === 1 ? [...chosen][0] : 0,
    };
    const frames = regions
      ? DIGITS.map((label) => CELLS.filter((cell) => regions[cell] === label))
      : rules.looking("frame").map((house) => house.cells);
    const lit = drawing.areas?.map(({ figure }) => figure) ?? [];
    const figures = figuresPicture(rules.figures, (figure) =>
      stress.broken.has(figure) ? "broken" : lit.includes(figure.spelling) ? "lit" : undefined,
    );
    const placeOf = markPlaces(rules);
    // The margin holds the numbers of rows and columns, and the grid lies over the rest.
    const { viewBox, inset } = extentOf(rules, 22, 4);
    this.#picture.setAttribute("viewBox", viewBox);
    this.#picture.classList.toggle("with-figures", rules.figures.length > 0);
    this.selection.element.style.inset = inset;
    refill(
      this.#picture,
      groundPicture(rules),
      figures.under,
      (regions ?? colours).flatMap(colourPicture),
      settings.peers && selected.length === 1 && area(rules.peers[selected[0]], "peers"),
      linesPicture(frames),
      areasPicture(drawing),
      area(selected, "selected", 3),
      figures.over,
      area([this.selection.cursor], "cursor", 8),
      CELLS.flatMap((cell) => contentPicture(view, cell, stress, placeOf)),
      spotsPicture(drawing, placeOf),
      figures.labels,
    );
    this.selection.describe((cell) => cellLabel(view, cell, stress));
  }

  cheer() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.selection.ripple();
  }

  #selectEqualDigits() {
    const digits = this.#view?.digits ?? [];
    const digit = digits[this.selection.cursor];
    if (digit) this.selection.select(CELLS.filter((cell) => digits[cell] === digit));
  }
}
