// Figures, from the plain shapes and labels that the engine makes of them.
/** @import { Figure, FigureDrawing, Kind, Shape } from "../model/figures.js" */
/** @import { Rules } from "../model/rules.js" */
import { SIDE, cellNamed } from "../model/cells.js";
import { dress, svg } from "../ui/dom.js";
import { CELL_SIZE, centreOf, disc, lettering, placeOf } from "./shapes.js";

/** Marks keep this much closer together, to stay clear of outlines and dots. */
const MARK_SHRINK = 0.86;
const LARGEST_DOT = 0.2;
const SAMPLE = { columns: 3, rows: 2 };

const scaled = (/** @type {number[]} */ lengths) => lengths.map((length) => length * CELL_SIZE);

function shapePicture(/** @type {Shape} */ shape, /** @type {string} */ style) {
  const { points, radius, fill = "none", line = "none", width = 0, dashes } = shape;
  const [x, y] = scaled(points[0]);
  const element = radius
    ? disc({ x, y }, radius * CELL_SIZE, "")
    : svg("path", { d: `M${points.map(scaled).join("L")}` });
  return dress(element, {
    class: `figure ${style} fill-${fill} line-${line}`,
    "stroke-width": width * CELL_SIZE,
    "stroke-dasharray": dashes && scaled(dashes).join(" "),
  });
}

/**
 * The grid's lines belong between `under` and `over`, and nothing should hide the labels.
 * @param {{drawing: FigureDrawing, state?: string}[]} figures
 */
function layersOf(figures) {
  const styled = figures.map(({ drawing, state = "" }) => {
    const isDot = drawing.over.some(({ radius }) => radius && radius < LARGEST_DOT);
    return { ...drawing, style: `ink-${drawing.ink} ${isDot ? "dot" : ""} ${state}` };
  });
  const breadthOf = (/** @type {Shape} */ { fill, width = 0 }) => (fill ? 1 : width);
  const labels = styled.flatMap(({ labels, style }) =>
    labels.map(({ text, centre, size, reversed }) => {
      const [x, y] = scaled(centre);
      const element = lettering({ x, y }, text, `value ${style} ${reversed ? "reversed" : ""}`);
      return dress(element, { "font-size": size * CELL_SIZE });
    }),
  );
  return {
    under: styled
      .flatMap(({ under, style }) => under.map((shape) => ({ shape, style })))
      .sort((one, other) => breadthOf(other.shape) - breadthOf(one.shape))
      .map(({ shape, style }) => shapePicture(shape, style)),
    over: styled.flatMap(({ over, style }) => over.map((shape) => shapePicture(shape, style))),
    labels,
  };
}

/**
 * @param {Figure[]} figures
 * @param {(figure: Figure) => string | undefined} [stateOf] A class that stresses it.
 */
export const figuresPicture = (figures, stateOf) =>
  layersOf(figures.map((figure) => ({ drawing: figure.drawing, state: stateOf?.(figure) })));

/** A few cells that show what a kind looks like. Nothing for a rule that only words tell. */
export function kindSample(/** @type {Kind} */ { sample, extent }) {
  if (extent === "whole_grid") return undefined;
  const margin = sample.labels.some(({ centre }) => Math.min(...centre) < 0) ? 1 : 0;
  const [corner, width, height] = scaled([-margin, SAMPLE.columns, SAMPLE.rows]);
  const cells = [];
  for (let x = 0; x < corner + width; x += CELL_SIZE) {
    for (let y = 0; y < corner + height; y += CELL_SIZE)
      cells.push({ x, y, width: CELL_SIZE, height: CELL_SIZE });
  }
  const { under, over, labels } = layersOf([{ drawing: sample }]);
  return svg(
    "svg",
    {
      class: "picture kind",
      viewBox: `${corner - 2} ${corner - 2} ${width + 4} ${height + 4}`,
      "aria-hidden": true,
    },
    cells.map((cell) => svg("rect", { class: "paper", ...cell })),
    under,
    cells.map((cell) => svg("rect", { class: "edge", ...cell })),
    over,
    labels,
  );
}

/** A board's square, in the units of its picture, with room for outside clues and so much more. */
export function extentOf(/** @type {Rules} */ { margins }, moreBefore = 0, moreAfter = 0) {
  const [before, after] = [margins[0] * CELL_SIZE + moreBefore, margins[1] * CELL_SIZE + moreAfter];
  const side = before + SIDE * CELL_SIZE + after;
  const [start, end] = [before, after].map((margin) => `${(100 * margin) / side}%`);
  return { viewBox: `${-before} ${-before} ${side} ${side}`, inset: `${start} ${end} ${end} ${start}` };
}

/**
 * Where pencil marks stand under these rules. The top three move up close beside a value in their cell.
 * @returns {typeof placeOf}
 */
export function markPlaces(/** @type {Rules} */ { figures }) {
  if (!figures.some(({ cells }) => cells.length)) return placeOf;
  const headed = figures.flatMap(({ drawing }) =>
    drawing.headed_cell ? cellNamed(drawing.headed_cell) : [],
  );
  return (cell, digit) => {
    const [centre, usual] = [centreOf(cell), placeOf(cell, digit)];
    const [x, y] = [
      centre.x + (usual.x - centre.x) * MARK_SHRINK,
      centre.y + (usual.y - centre.y) * MARK_SHRINK,
    ];
    return digit <= 3 && headed.includes(cell)
      ? { x: centre.x + 9.7 * (digit - 1), y, squeeze: 0.6 }
      : { x, y };
  };
}

/**
 * The figures of a cell, for a screen reader.
 * @param {Figure[]} figures
 * @param {Map<Figure, number[]>} clashes
 * @param {number} cell
 */
export function figureWords(figures, clashes, cell) {
  return figures.flatMap((figure) => {
    const { name, cells } = figure;
    if (clashes.get(figure)?.includes(cell)) return `breaks ${name}`;
    const place = cells.length > 1 ? `cell ${cells.indexOf(cell) + 1} of ${cells.length} of ` : "";
    return cells.includes(cell) ? place + name : [];
  });
}
