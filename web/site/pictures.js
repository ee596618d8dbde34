// A board as a still picture.
/** @import { Rules } from "../page/model/rules.js" */
import { Board } from "../page/board/board.js";
import { CELL_SIZE } from "../page/board/shapes.js";
import { ALL_DIGITS, BLANKS, SIDE, parsePosition } from "../page/model/cells.js";
import { dress, html, svg } from "../page/ui/dom.js";

/** @typedef {{puzzle: string, solution?: string, rules: Rules, caption: string}} Figure */

/** What the style sheets may say of a shape. A file has no style sheets, so it takes these as attributes. */
const PRESENTATION =
  `color fill fill-opacity stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
  stroke-dasharray opacity paint-order font-size font-weight text-anchor`.split(/\s+/);
const WORDS = { size: 15, pitch: 20, margin: 22 };
const FONT = "Inter, Helvetica, Arial, sans-serif";
const PNG_SCALE = 2;

/** @type {Board | undefined} */
let easel;

export function boardOf(/** @type {Figure} */ { puzzle, solution, rules }, showsAnswer = false) {
  const { digits: clues, marks } = parsePosition(puzzle);
  (easel ??= new Board()).show({
    rules,
    clues,
    digits: showsAnswer && solution ? parsePosition(solution).digits : clues,
    marks: marks.every((mask) => mask === ALL_DIGITS) ? BLANKS : marks,
    isQuiet: true,
  });
  const picture = /** @type {SVGSVGElement} */ (easel.element.querySelector("svg")?.cloneNode(true));
  for (const aid of picture.querySelectorAll(".label, .cursor")) aid.remove();
  return picture;
}

/** As it looks in the light theme. */
function withOwnStyle(/** @type {SVGSVGElement} */ picture) {
  const stage = html("div", { class: "sheets" }, picture);
  document.body.append(stage);
  const styles = [...picture.querySelectorAll("*")].map((shape) => {
    const style = getComputedStyle(shape);
    return { shape, values: PRESENTATION.map((name) => [name, style.getPropertyValue(name)]) };
  });
  stage.remove();
  for (const { shape, values } of styles) dress(shape, { ...Object.fromEntries(values), class: undefined });
  return picture;
}

/**
 * @param {string} text
 * @param {number} width
 */
function linesOf(text, width) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  ruler.font = `${WORDS.size}px ${FONT}`;
  const lines = [""];
  for (const { segment } of new Intl.Segmenter("en", { granularity: "word" }).segment(text)) {
    if (/\p{L}/u.test(segment) && ruler.measureText(lines.at(-1) + segment).width > width) lines.push("");
    lines[lines.length - 1] += segment;
  }
  return lines.filter(Boolean);
}

/** With its title and its rules in words, since some rules cannot be drawn. */
export function svgOf(/** @type {Figure} */ figure) {
  const picture = withOwnStyle(boardOf(figure));
  const board = picture.viewBox.baseVal;
  // The board's margin on the right may be less than that on the left.
  const [left, top, width] = [board.x, board.y, Math.max(board.width, SIDE * CELL_SIZE - 2 * board.x)];
  const lines = [figure.caption, ...figure.rules.description.split("\n")].flatMap((text) =>
    linesOf(text, width - 2 * WORDS.margin),
  );
  const height = board.height + lines.length * WORDS.pitch + WORDS.margin;
  const file = svg(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, width, height, "font-family": FONT },
    svg("rect", { x: left, y: top, width, height, fill: "white" }),
    [...picture.children],
    lines.map((line, index) =>
      svg(
        "text",
        {
          x: left + WORDS.margin,
          y: top + board.height + (index + 1) * WORDS.pitch,
          "font-size": WORDS.size,
        },
        line,
      ),
    ),
  );
  return new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

export async function pngOf(/** @type {Figure} */ figure) {
  const image = html("img", { src: URL.createObjectURL(svgOf(figure)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
