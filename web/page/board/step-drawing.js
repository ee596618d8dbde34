// From a step's data to its drawing, by the keys that it has and never by its technique.
/** @import { AreaRole, Drawing, MarkRole } from "./drawing.js" */
/** @import { Position } from "../model/cells.js" */
/** @import { Figure } from "../model/figures.js" */
/** @import { House, Rules } from "../model/rules.js" */
/** @import { Candidate, Inference, Step } from "../model/types.js" */
import { cellNamed, maskOf } from "../model/cells.js";
import { isSingleInHouse, isToldInFull, strikesOf } from "../model/path.js";

const MOST_ARROWS = 48;

export const spotOf = (/** @type {Candidate} */ { cell, digit }) => ({ cell: cellNamed(cell), digit });

/** A hidden house keeps its own look in any role. */
export function houseAreas(/** @type {House[]} */ houses, /** @type {AreaRole} */ role) {
  return houses.map(({ look, cells }) => ({ role: look === "hidden" ? "hidden" : role, cells }));
}

export function figureAreas(/** @type {Figure[]} */ figures, /** @type {AreaRole} */ role) {
  return figures.map(({ cells, spelling }) => ({ role, cells, figure: spelling }));
}

/**
 * A hidden house, as what some houses leave over of others.
 * @returns {Drawing}
 */
export function reasonDrawing(/** @type {House} */ house, /** @type {Rules} */ rules) {
  return {
    areas: [
      { role: "house", cells: rules.named(house.within).flatMap(({ cells }) => cells) },
      ...rules.named(house.without).map(({ cells }) => ({ role: /** @type {const} */ ("taken"), cells })),
      { role: "hidden", cells: house.cells },
    ],
  };
}

/** A step that places a digit by way of a pattern does not list what it strikes: the digit's other places in its last house. */
function passingStrikesOf(
  /** @type {Step} */ step,
  /** @type {Position} */ { marks },
  /** @type {Rules} */ rules,
) {
  const [placed] = (step.placements ?? []).map(spotOf);
  if (!placed || step.chains || step.escapes || isSingleInHouse(step)) return [];
  return rules
    .named(step.houses.slice(-1))
    .flatMap(({ cells }) => cells)
    .filter((cell) => cell !== placed.cell && marks[cell] & maskOf(placed.digit))
    .map((cell) => ({ cell, digit: placed.digit }));
}

/** Where a house confines a digit, the fewest houses through which each struck cell sees all its places. */
function sightLinesOf(/** @type {Step} */ step, /** @type {Rules} */ rules) {
  if (step.covers || step.chains || step.escapes || step.houses.length !== 1 || step.digits?.length !== 1)
    return [];
  const known = [...rules.houses, ...rules.pairs].filter(
    ({ look, name }) => look !== "hidden" || step.hidden_windows.includes(name),
  );
  /** @type {Set<House>} */
  const lines = new Set();
  for (const struck of (step.eliminations ?? []).map(spotOf)) {
    let unseen = step.cells.map(cellNamed);
    const reach = (/** @type {House} */ house) => unseen.filter((cell) => house.cells.includes(cell)).length;
    const around = known.filter(({ cells }) => cells.includes(struck.cell));
    while (around.some(reach)) {
      const [widest] = around.sort((one, other) => reach(other) - reach(one));
      lines.add(widest);
      unseen = unseen.filter((cell) => !widest.cells.includes(cell));
    }
  }
  return [...lines];
}

/** The digits on the board that leave a house one place, or that strike candidates through a hidden house. */
function causesOf(/** @type {Step} */ step, /** @type {Position} */ { digits }, /** @type {Rules} */ rules) {
  const blanks = isSingleInHouse(step)
    ? rules.named(step.houses)[0].cells.filter((cell) => !digits[cell])
    : [];
  const hidden = rules.named(step.hidden_windows);
  const causes = [
    ...blanks.flatMap((blank) => rules.peers[blank].filter((cell) => digits[cell] === step.digits?.[0])),
    ...(step.hidden_window_eliminations ?? [])
      .map(spotOf)
      .flatMap((struck) =>
        hidden
          .flatMap(({ cells }) => (cells.includes(struck.cell) ? cells : []))
          .filter((cell) => digits[cell] === struck.digit),
      ),
  ];
  return [...new Set(causes)].map((cell) => ({
    cell,
    digit: digits[cell],
    role: /** @type {const} */ ("cause"),
  }));
}

/** All of them, or the case that holds statement number `reach`, up to that statement. */
function statementsOf(/** @type {Step} */ { chains = [] }, /** @type {number | undefined} */ reach) {
  const all = chains.flat();
  if (reach === undefined) return all;
  const chain = chains.find((statements) => statements.includes(all[reach - 1])) ?? [];
  return chain.slice(0, chain.indexOf(all[reach - 1]) + 1);
}

/** A long chain would be a thicket, so it has only its latest arrows. */
function chainLinksOf(/** @type {Inference[]} */ statements, /** @type {boolean} */ stressesLast) {
  const links = statements.flatMap((fact, index) =>
    fact.because.map((cause) => ({
      role: /** @type {"strong" | "weak"} */ (fact.holds ? "strong" : "weak"),
      from: [spotOf(cause)],
      to: [spotOf(fact)],
      isFaint: stressesLast && index < statements.length - 1,
    })),
  );
  return links.slice(-MOST_ARROWS);
}

/** @returns {NonNullable<Drawing["links"]>} */
function strongLinksOf(/** @type {Step} */ { strong_links: links = [], digits = [] }) {
  const spots = (/** @type {string[]} */ cells) => cells.map((cell) => spotOf({ cell, digit: digits[0] }));
  return links.flatMap(({ from, to }, index) => [
    ...(index
      ? [{ role: /** @type {const} */ ("weak"), from: spots(links[index - 1].to), to: spots(from) }]
      : []),
    { role: "strong", from: spots(from), to: spots(to) },
  ]);
}

/**
 * @param {Step} step
 * @param {Position} position The one before the step.
 * @param {Rules} rules
 * @param {number} [reach] How many statements of its chains to draw, with the last one stressed. All by default.
 * @returns {Drawing}
 */
export function stepDrawing(step, position, rules, reach) {
  const statements = statementsOf(step, reach);
  const cells = [...step.cells, ...(step.partners ?? [])].map(cellNamed);
  const placed = (step.placements ?? []).map(spotOf);
  const pattern = (step.chains || !isToldInFull(step) ? [] : cells)
    .flatMap((cell) => (step.digits ?? []).map((digit) => ({ cell, digit })))
    .filter(({ cell, digit }) => position.marks[cell] & maskOf(digit) && cell !== placed[0]?.cell);
  const hiddenOnly = step.hidden_windows.filter(
    (name) => ![...step.houses, ...(step.covers ?? [])].includes(name),
  );
  const as = (/** @type {MarkRole} */ role) => (/** @type {{cell: number, digit: number}} */ spot) => ({
    ...spot,
    role,
  });

  return {
    areas: [
      ...figureAreas(rules.spelt(step.figures), "figured"),
      ...houseAreas(rules.named(step.houses), "house"),
      ...houseAreas(rules.named([...(step.covers ?? []), ...hiddenOnly]), "cover"),
      ...houseAreas(
        sightLinesOf(step, rules).filter(({ look }) => look !== "hidden"),
        "cover",
      ),
      ...cells.map((cell) => ({ role: /** @type {const} */ ("cell"), cells: [cell] })),
      { role: "pivot", cells: (step.pivots ?? []).map(cellNamed) },
    ],
    marks: [
      ...pattern.map(as("pattern")),
      ...(step.escapes ?? []).map(spotOf).map(as("escape")),
      ...statements.map((fact) => as(fact.holds ? "true" : "false")(spotOf(fact))),
      ...(reach ? [] : strikesOf(step)).map(spotOf).map(as("struck")),
      ...passingStrikesOf(step, position, rules).map(as("struck")),
    ].filter(({ cell }) => step.chains || cell !== placed[0]?.cell),
    digits: [
      ...causesOf(step, position, rules),
      ...(reach ? [] : placed).map((spot) => ({ ...spot, role: /** @type {const} */ ("placed") })),
    ],
    links: [...strongLinksOf(step), ...chainLinksOf(statements, reach !== undefined)],
  };
}
