// Rules to tick, each with a small picture.
/** @import { House, Rules } from "../model/rules.js" */
import { groundPicture, linesPicture } from "../board/rules-picture.js";
import { CELL_SIZE, area } from "../board/shapes.js";
import { CELLS, DIGITS, SIDE, columnOf, rowOf } from "../model/cells.js";
import { rulesTitle } from "../model/words.js";
import { rulesNamed } from "../online/api.js";
import { checkbox } from "../ui/controls.js";
import { dress, html, refill, svg } from "../ui/dom.js";

const MIDDLE_CELL = 40;
/** Stands for all the regions that `generate` may draw. */
const SOME_REGIONS = "111122333111222333141222633444552666444555666444855666774888969777888999777889999";

const isStraight = (/** @type {House} */ { cells }) =>
  [rowOf, columnOf].some((lineOf) => new Set(cells.map(lineOf)).size === 1);

/** What a board does not draw, such as pairs, is shown for one cell. */
async function pictureOf(/** @type {string} */ part) {
  if (part === "jigsaw") {
    const regions = DIGITS.map((label) => CELLS.filter((cell) => SOME_REGIONS[cell] === `${label}`));
    return [area(CELLS, "paper"), ...linesPicture(regions)];
  }
  const rules = await rulesNamed(part);
  const undrawn = [...rules.pairs, ...rules.looking("plain").filter((house) => !isStraight(house))];
  const paired = undrawn.flatMap(({ cells }) => (cells.includes(MIDDLE_CELL) ? cells : []));
  return [
    ...groundPicture(rules),
    paired.length > 0 && area([MIDDLE_CELL], "badge"),
    area(paired, "shade"),
    ...linesPicture(rules.looking("frame").map(({ cells }) => cells)),
  ];
}

/**
 * A tick for each named rule, and for each drawn house or jigsaw that `rules` have.
 * @param {Rules} rules
 * @param {string[][]} further More rules to offer, each with its label.
 */
export function rulesPicker(rules, ...further) {
  const houses = rules.parts.filter((part) => part.startsWith("house:"));
  const labelOf = (/** @type {string} */ part) => `${rulesTitle(part)} ${houses.indexOf(part) + 1 || ""}`;
  const parts = [...new Set([...rules.choices, ...rules.parts])].map((part) => [part, labelOf(part)]);
  const viewBox = `-9 -9 ${SIDE * CELL_SIZE + 18} ${SIDE * CELL_SIZE + 18}`;
  // One at a time, to leave the engine free for real work. A tick serves without its picture too.
  let drawn = Promise.resolve();
  const ticks = [...parts, ...further].map(([value, label]) => {
    const picture = svg("svg", { class: "picture", viewBox, "aria-hidden": true });
    drawn = drawn.then(async () => {
      refill(picture, await pictureOf(value).catch(() => []));
      // The numbers of rows and columns would count among the tick's words.
      picture.querySelectorAll(".label").forEach((number) => number.remove());
    });
    return dress(checkbox(label, { value, checked: rules.parts.includes(value) }), {}, picture);
  });
  const element = html("fieldset", { class: "variants", name: "rules" }, html("legend", {}, "Rules"), ticks);
  const chosen = () =>
    [...element.querySelectorAll("input")].filter((input) => input.checked).map((input) => input.value);
  return { element, chosen };
}

/** With no name at all, the API would take its default rules. */
export const rulesName = (/** @type {string[]} */ parts) => parts.join("+") || "classic";

/** A bare "jigsaw" asks `generate` for new regions, in place of any that there are. */
export function generatorRulesPicker(/** @type {Rules} */ rules) {
  const { element, chosen } = rulesPicker(rules, ["jigsaw", "New jigsaw"]);
  const isKept = (/** @type {string} */ part) => !(part.startsWith("jigsaw:") && chosen().includes("jigsaw"));
  return { element, name: () => rulesName(chosen().filter(isKept)) };
}

/** What to ask of `generate` for rules of the same kind. */
export const likeRules = (/** @type {Rules} */ { parts }) =>
  rulesName(parts.map((part) => part.replace(/^jigsaw:.*/, "jigsaw")));
