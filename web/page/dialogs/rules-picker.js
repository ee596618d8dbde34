// Rules to tick, each with a small picture.
/** @import { House, Rules } from "../model/rules.js" */
/** @import { Children } from "../ui/dom.js" */
import { extentOf, figuresPicture, kindSample } from "../board/figure-picture.js";
import { groundPicture, linesPicture } from "../board/rules-picture.js";
import { area } from "../board/shapes.js";
import { CELLS, DIGITS, columnOf, rowOf } from "../model/cells.js";
import { rulesTitle } from "../model/words.js";
import { rulesNamed } from "../online/api.js";
import { checkbox } from "../ui/controls.js";
import { dress, html, svg } from "../ui/dom.js";

const MIDDLE_CELL = 40;
/** Stands for all the regions that `generate` may draw. */
const SOME_REGIONS = "111122333111222333141222633444552666444555666444855666774888969777888999777889999";

/** @type {Record<string, string[]>} The names by which `generate` draws new figures, and the kinds that each brings. */
const NEW_FIGURES = { killer: ["killer"], kropki: ["black-dot", "white-dot"], thermo: ["thermo"] };

const isStraight = (/** @type {House} */ { cells }) =>
  [rowOf, columnOf].some((lineOf) => new Set(cells.map(lineOf)).size === 1);

const thumbnail = (/** @type {Rules} */ rules, /** @type {Children} */ ...picture) =>
  svg("svg", { class: "picture", viewBox: extentOf(rules, 9, 9).viewBox, "aria-hidden": true }, ...picture);

/** What a board does not draw, such as pairs, is shown for one cell. */
async function pictureOf(/** @type {string} */ part) {
  const rules = await rulesNamed(part === "jigsaw" || part in NEW_FIGURES ? "classic" : part);
  const kind = rules.kinds.find(({ name }) => name === NEW_FIGURES[part]?.[0]);
  if (kind) return kindSample(kind);
  if (part === "jigsaw") {
    const regions = DIGITS.map((label) => CELLS.filter((cell) => SOME_REGIONS[cell] === `${label}`));
    return thumbnail(rules, area(CELLS, "paper"), linesPicture(regions));
  }
  const undrawn = [...rules.pairs, ...rules.looking("plain").filter((house) => !isStraight(house))];
  const paired = undrawn.flatMap(({ cells }) => (cells.includes(MIDDLE_CELL) ? cells : []));
  const { under, over } = figuresPicture(rules.figures);
  const picture = thumbnail(
    rules,
    groundPicture(rules),
    paired.length > 0 && area([MIDDLE_CELL], "badge"),
    area(paired, "shade"),
    under,
    linesPicture(rules.looking("frame").map(({ cells }) => cells)),
    over,
  );
  // Numbers would count among the tick's words.
  picture.querySelectorAll("text").forEach((number) => number.remove());
  return picture;
}

export const partsBesideFigures = (/** @type {Rules} */ rules) =>
  rules.parts.filter((part) => !rules.spelt([part]).length);

/**
 * A tick for each named rule, for each drawn house or jigsaw that `rules` have, and one for all their figures.
 * @param {Rules} rules
 * @param {string[][]} further More rules to offer, each with its label.
 * @param {string[]} ticked
 */
export function rulesPicker(rules, further = [], ticked = rules.parts) {
  const houses = rules.parts.filter((part) => part.startsWith("house:"));
  const labelOf = (/** @type {string} */ part) => `${rulesTitle(part)} ${houses.indexOf(part) + 1 || ""}`;
  const parts = [...new Set([...rules.choices, ...partsBesideFigures(rules)])].map((part) => [
    part,
    labelOf(part),
  ]);
  if (rules.figures.length)
    parts.push([rules.figures.map(({ spelling }) => spelling).join("+"), "These figures"]);
  // One at a time, to leave the engine free for real work. A tick serves without its picture too.
  let drawn = Promise.resolve();
  const ticks = [...parts, ...further].map(([value, label]) => {
    const place = svg("svg", { "aria-hidden": true });
    drawn = drawn.then(async () =>
      place.replaceWith((await pictureOf(value).catch(() => undefined)) ?? place),
    );
    return dress(checkbox(label, { value, checked: ticked.includes(value.split("+")[0]) }), {}, place);
  });
  const element = html("fieldset", { class: "variants", name: "rules" }, html("legend", {}, "Rules"), ticks);
  const chosen = () =>
    [...element.querySelectorAll("input")].flatMap((input) => (input.checked ? input.value.split("+") : []));
  return { element, chosen };
}

/** With no name at all, the API would take its default rules. */
export const rulesName = (/** @type {string[]} */ parts) => parts.join("+") || "classic";

const newFiguresLike = (/** @type {Rules} */ { figures }) =>
  Object.keys(NEW_FIGURES).filter((name) => figures.some(({ kind }) => NEW_FIGURES[name].includes(kind)));

/**
 * A bare name asks `generate` for new regions or figures, in place of any such that there are.
 * @param {Rules} rules
 */
export function generatorRulesPicker(rules, keepsFigures = false) {
  const { element, chosen } = rulesPicker(
    rules,
    ["jigsaw", ...Object.keys(NEW_FIGURES)].map((name) => [name, `New ${name}`]),
    keepsFigures ? rules.parts : [...partsBesideFigures(rules), ...newFiguresLike(rules)],
  );
  const isKept = (/** @type {string} */ part) =>
    !chosen().some((name) => (NEW_FIGURES[name] ?? [name]).some((kind) => part.startsWith(`${kind}:`)));
  return { element, name: () => rulesName(chosen().filter(isKept)) };
}

/** What to ask of `generate` for rules of the same kind, as far as it draws such figures. */
export const likeRules = (/** @type {Rules} */ rules) =>
  rulesName([
    ...partsBesideFigures(rules).map((part) => part.replace(/^jigsaw:.*/, "jigsaw")),
    ...newFiguresLike(rules),
  ]);
