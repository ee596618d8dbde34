// What the server finds about a draft: in words, on the board, and as repairs to click.
/** @import { Drawing } from "../board/drawing.js" */
/** @import { Rules } from "../model/rules.js" */
/** @import { Candidate, Diagnosis, PuzzleRecord } from "../model/types.js" */
import { figureAreas, houseAreas, spotOf } from "../board/step-drawing.js";
import { cellNamed } from "../model/cells.js";
import {
  asSentence,
  capitalised,
  choiceText,
  counted,
  gradeText,
  listed,
  rulesTitle,
} from "../model/words.js";
import { button, buttonRow } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** @typedef {{label: string, changes?: Candidate[], rules?: string}} Repair A digit of 0 empties its cell. */

const REPAIRS_IN_SIGHT = 6;

/** @returns {{title: string, icon: "check" | "warning" | "hint", tone?: "good" | "bad"}} */
export function verdictOf(/** @type {Diagnosis} */ { status, count, count_is_exact: isExact }) {
  if (status === "unique") return { title: "One solution", icon: "check", tone: "good" };
  if (status === "none") return { title: "No solution", icon: "warning", tone: "bad" };
  return { title: `${isExact ? "" : "At least "}${counted(count, "solution")}`, icon: "hint" };
}

/**
 * @param {Diagnosis} diagnosis
 * @param {number[]} digits
 * @param {Rules} rules
 * @param {boolean} showsDigits Whether digits of the solutions may be given away.
 * @returns {Drawing}
 */
export function diagnosisDrawing(diagnosis, digits, rules, showsDigits) {
  const {
    clashes = [],
    conflict = [],
    open_cells: open = [],
    spare_clues: spare = [],
    repairs = [],
  } = diagnosis;
  const atFault = clashes.length ? clashes.flatMap(({ cells }) => cells) : conflict.map(({ cell }) => cell);
  const finishing = showsDigits && diagnosis.status === "multiple" ? repairs : [];
  const touched = (diagnosis.status === "unique" ? [] : repairsOf(diagnosis, digits)).flatMap(
    ({ changes = [] }) => changes,
  );
  const suspects = [...new Set(touched.map(({ cell }) => cellNamed(cell)))].filter((cell) => digits[cell]);
  return {
    areas: [
      ...houseAreas(rules.named(clashes.map(({ house }) => house)), "cover"),
      ...figureAreas(rules.spelt(diagnosis.suspects), "suspect"),
      ...atFault.map((cell) => ({ role: /** @type {const} */ ("wrong"), cells: [cellNamed(cell)] })),
      // With countless solutions nearly every cell is open, which says nothing.
      { role: "open", cells: diagnosis.count_is_exact ? open.map(cellNamed) : [] },
      ...suspects.map((cell) => ({ role: /** @type {const} */ ("suspect"), cells: [cell] })),
    ],
    marks: finishing.map((repair) => ({ ...spotOf(repair), role: "repair" })),
    digits: spare.map((clue) => ({ ...spotOf(clue), role: "spare" })),
  };
}

/** @returns {Repair[]} The likeliest first. */
function repairsOf(/** @type {Diagnosis} */ diagnosis, /** @type {number[]} */ digits) {
  const {
    unique_under: rules = [],
    repairs = [],
    changes = [],
    moves = [],
    removals = [],
    additions = [],
  } = diagnosis;
  const at = (/** @type {string} */ cell) => digits[cellNamed(cell)];
  const spare = (diagnosis.spare_clues ?? []).map(({ cell }) => cell);
  const isCompletion = additions.length > 0 && repairs.length === 0;
  return [
    ...rules.map((name) => ({ label: `Use the rules ${rulesTitle(name)}`, rules: name })),
    ...[...changes, ...repairs].map(({ cell, digit }) => ({
      label: at(cell) ? `Change ${cell} from ${at(cell)} to ${digit}` : `Add ${digit} at ${cell}`,
      changes: [{ cell, digit }],
    })),
    ...moves.map(({ from, to }) => ({
      label: `Move ${from} to ${to}`,
      changes: [
        { cell: from, digit: 0 },
        { cell: to, digit: at(from) },
      ],
    })),
    ...[...removals, ...spare].map((cell) => ({ label: `Remove ${cell}`, changes: [{ cell, digit: 0 }] })),
    ...(isCompletion
      ? [{ label: `Add ${counted(additions.length, "clue")} that make it unique`, changes: additions }]
      : []),
  ];
}

/**
 * @param {Diagnosis} diagnosis
 * @param {number[]} digits
 * @param {(repair: Repair) => void} apply
 */
export function repairsView(diagnosis, digits, apply) {
  const buttons = repairsOf(diagnosis, digits).map((repair) =>
    button(repair.label, () => apply(repair), { class: "chip" }),
  );
  const folded = (/** @type {string} */ title, /** @type {HTMLElement[]} */ rest) =>
    rest.length > 0 && html("details", {}, html("summary", {}, title), buttonRow(rest));
  // Folded away, so that none comes to lie where a repair was clicked.
  if (diagnosis.status === "unique") return [folded("Any one spare clue can go", buttons)];
  const rest = buttons.splice(REPAIRS_IN_SIGHT);
  return buttons.length
    ? [
        html("h3", {}, "Each of these makes it unique"),
        buttonRow(buttons),
        folded(`${rest.length} more`, rest),
      ]
    : [];
}

/** The server's own account of a contradiction, which explains a hidden window if one is to blame. */
export function faultView(/** @type {Diagnosis} */ { status, diagnosis, clashes = [] }) {
  if (status !== "none" || !diagnosis) return undefined;
  const faults = diagnosis.split("; ").slice(0, Math.max(clashes.length, 1));
  return html("p", {}, faults.map(asSentence).join(" "));
}

/**
 * @param {Diagnosis} diagnosis
 * @param {PuzzleRecord | undefined} grade
 */
export function factsView(
  { status, symmetry, spare_clues: spare, open_cells: open, count_is_exact: isExact },
  grade,
) {
  const facts = {
    Grade: status === "unique" && (grade ? gradeText(grade) : "…"),
    "Hardest step": grade?.technique && capitalised(grade.technique),
    Effort: grade?.effort?.toLocaleString("en"),
    "Spare clues": spare && `${spare.length || "None: it is minimal"}`,
    "Open cells": isExact && open && (open.length > REPAIRS_IN_SIGHT ? `${open.length}` : listed(open)),
    Symmetry: symmetry && choiceText(symmetry),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) =>
    value ? [html("dt", {}, name), html("dd", {}, value)] : [],
  );
  return html("dl", { class: "facts" }, rows);
}
