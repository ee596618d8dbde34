// What is drawn over a board to explain something. Each role has a shape of its own, as well as a colour.
/** @import { Children } from "../ui/dom.js" */
/** @import { Point } from "./shapes.js" */
import { html, svg } from "../ui/dom.js";
import { CELL_SIZE, MARK_RADIUS, area, centreOf, disc, lettering, placeOf } from "./shapes.js";

/** @typedef {"house" | "cover" | "hidden" | "taken" | "cell" | "pivot" | "wrong" | "suspect" | "open" | "paint" | "figured"} AreaRole */
/** @typedef {"pattern" | "escape" | "true" | "false" | "struck" | "repair"} MarkRole */
/** @typedef {"placed" | "cause" | "spare"} DigitRole */
/** @typedef {{cell: number, digit: number}} Spot */

/**
 * @typedef {object} Drawing
 * @property {{role: AreaRole, cells: number[], figure?: string}[]} [areas] A figure, by its spelling, is lit with its area.
 * @property {(Spot & {role: MarkRole})[]} [marks] Of two in one place, the later is drawn.
 * @property {(Spot & {role: DigitRole})[]} [digits]
 * @property {{role: "strong" | "weak", from: Spot[], to: Spot[], isFaint?: boolean}[]} [links]
 */

export const MEANINGS = {
  house: "where to look",
  cover: "acts through",
  hidden: "hidden window",
  taken: "taken away",
  cell: "pattern cell",
  pivot: "key cell",
  wrong: "at fault",
  suspect: "may be the typo",
  open: "open cell",
  paint: "painted",
  figured: "clue in use",
  pattern: "pattern digit",
  escape: "one is true",
  true: "then true",
  false: "then false",
  struck: "struck",
  repair: "repair",
  placed: "placed",
  cause: "rules it out",
  spare: "spare clue",
  strong: "if not, then",
  weak: "if so, then not",
};

/** Apart, so that borders which run together can all be seen. */
const INSETS = {
  house: 2,
  cover: 5,
  hidden: 4,
  taken: 6,
  cell: 3,
  pivot: 3,
  wrong: 3,
  suspect: 5,
  open: 0,
  paint: 5,
  figured: 0,
};
const DIGIT_RADIUS = 24;

function markPicture(/** @type {Point} */ place, /** @type {number} */ digit, /** @type {string} */ role) {
  return svg(
    "g",
    { class: `spot ${role}` },
    disc(place, MARK_RADIUS, ""),
    role === "struck" && svg("path", { d: `M${place.x - 10} ${place.y + 10}l5-5m10-10 5-5` }),
    lettering(place, digit, "mark"),
  );
}

/** A bowed arrow that stops short of both marks, and so misses those in line between them. */
function arrowPicture(/** @type {Point} */ from, /** @type {Point} */ to, /** @type {string} */ style) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = (length < 30 ? 24 : Math.min(12 + length / 12, 34)) / length;
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const [start, end] = [from, to].map((point) => {
    const share = (MARK_RADIUS + 1) / Math.hypot(bend.x - point.x, bend.y - point.y);
    return `${point.x + (bend.x - point.x) * share} ${point.y + (bend.y - point.y) * share}`;
  });
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `link ${style}` },
    svg("path", { d: `M${start}Q${bend.x} ${bend.y} ${end}` }),
    svg("polygon", { points: "1,0 -8,4 -8,-4", transform: `translate(${end}) rotate(${degrees})` }),
  );
}

/** A link to a group of marks ends at the nearest, and a band ties the group together. */
function linkPicture(
  /** @type {NonNullable<Drawing["links"]>[0]} */ { role, from, to, isFaint },
  /** @type {typeof placeOf} */ place,
) {
  const [starts, ends] = [from, to].map((spots) => spots.map(({ cell, digit }) => place(cell, digit)));
  const [{ start, end }] = starts
    .flatMap((start) =>
      ends.map((end) => ({ start, end, length: Math.hypot(end.x - start.x, end.y - start.y) })),
    )
    .sort((one, other) => one.length - other.length);
  const bands = [starts, ends]
    .filter((group) => group.length > 1)
    .map((group) =>
      svg("polyline", { class: "band", points: group.map(({ x, y }) => `${x},${y}`).join(" ") }),
    );
  return [...bands, arrowPicture(start, end, isFaint ? `${role} faint` : role)];
}

export function areasPicture(/** @type {Drawing} */ { areas = [] }) {
  return areas.map(({ role, cells }) => area(cells, `area ${role}`, INSETS[role]));
}

export function spotsPicture(
  /** @type {Drawing} */ { marks = [], digits = [], links = [] },
  place = placeOf,
) {
  const latest = new Map(marks.map((mark) => [`${mark.cell} ${mark.digit}`, mark]));
  return [
    ...links.flatMap((link) => linkPicture(link, place)),
    ...[...latest.values()].map(({ cell, digit, role }) => markPicture(place(cell, digit), digit, role)),
    ...digits.map(({ cell, digit, role }) =>
      svg(
        "g",
        { class: `ring ${role}` },
        disc(centreOf(cell), DIGIT_RADIUS, ""),
        role === "placed" && lettering(centreOf(cell), digit, "digit"),
      ),
    ),
  ];
}

const sample = (/** @type {string} */ viewBox, /** @type {Children} */ ...picture) =>
  svg("svg", { class: "picture sample", viewBox, "aria-hidden": true }, ...picture);

export const areaSample = (/** @type {AreaRole} */ role) =>
  sample("-2 -2 34 34", svg("rect", { class: `area ${role}`, width: 30, height: 30 }));

/** A key to the roles that a drawing uses. */
export function legendOf(/** @type {Drawing} */ { areas = [], marks = [], digits = [], links = [] }) {
  const samples = [
    ...areas.filter(({ cells }) => cells.length).map(({ role }) => ({ role, picture: areaSample(role) })),
    ...marks.map(({ role, digit }) => ({
      role,
      picture: sample("-11 -11 22 22", markPicture({ x: 0, y: 0 }, digit, role)),
    })),
    ...digits.map(({ role, digit }) => ({
      role,
      picture: sample(`0 0 ${CELL_SIZE} ${CELL_SIZE}`, spotsPicture({ digits: [{ role, digit, cell: 0 }] })),
    })),
    ...links.map(({ role }) => ({
      role,
      picture: sample("9 -24 32 32", arrowPicture({ x: 0, y: 0 }, { x: 50, y: 0 }, role)),
    })),
  ];
  const items = [...new Map(samples.map(({ role, picture }) => [role, picture]))].map(([role, picture]) =>
    html("li", {}, picture, MEANINGS[role]),
  );
  return items.length > 0 && html("ul", { class: "legend", "aria-label": "Key to the drawing" }, items);
}
