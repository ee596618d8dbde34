// The empty grid of any rules.
/** @import { House, Rules } from "../model/rules.js" */
import { CELLS, DIGITS, SIDE } from "../model/cells.js";
import { svg } from "../ui/dom.js";
import { CELL_SIZE, area, centreOf, lettering } from "./shapes.js";

/** Houses that may overlap differ by the shape in their cells, and from the fifth on by its dashes. */
const BADGE_SHAPES = [
  "m-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0",
  "m0-29 29 29-29 29-29-29z",
  "m-23-23h46v46h-46z",
  "m-28 0 14-25h28l14 25-14 25h-28z",
];
const LABEL_OFFSET = -11;

const pointText = (/** @type {number} */ cell) => `${centreOf(cell).x} ${centreOf(cell).y}`;

function badgesOf(/** @type {House} */ house, /** @type {number} */ index) {
  const kind = index % BADGE_SHAPES.length;
  const round = Math.floor(index / BADGE_SHAPES.length);
  return svg("path", {
    class: `badge badge-${kind}`,
    "stroke-dasharray": round ? `${round * 4} 4` : undefined,
    d: house.cells.map((cell) => `M${pointText(cell)}${BADGE_SHAPES[kind]}`).join(""),
  });
}

/** What lies under the player's colours. */
export function groundPicture(/** @type {Rules} */ rules) {
  const offset = LABEL_OFFSET - rules.margins[0] * CELL_SIZE;
  const labels = DIGITS.flatMap((number) => {
    const middle = (number - 0.5) * CELL_SIZE;
    return [
      lettering({ x: middle, y: offset }, number, "label"),
      lettering({ x: offset, y: middle }, number, "label"),
    ];
  });
  return [
    ...labels,
    area(CELLS, "paper"),
    ...rules.looking("shade").map((house) => area(house.cells, "shade")),
    ...rules
      .looking("line")
      .map((house) => svg("path", { class: "line", d: `M${house.cells.map(pointText).join("L")}` })),
    ...[...rules.looking("badge"), ...rules.looking("frame").filter((house) => house.in_pieces)].map(
      badgesOf,
    ),
  ];
}

/** @param {number[][]} frames The cells of each box or region. */
export function linesPicture(frames) {
  const length = SIDE * CELL_SIZE;
  const lines = DIGITS.map((line) => `M0 ${line * CELL_SIZE}h${length}M${line * CELL_SIZE} 0v${length}`);
  return [svg("path", { class: "thin", d: lines.join("") }), ...frames.map((cells) => area(cells, "frame"))];
}
