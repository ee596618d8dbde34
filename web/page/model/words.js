// Small pieces of English.

const LIST_FORMAT = new Intl.ListFormat("en-GB");

/** "a, b and c" */
export const listed = (/** @type {(string | number)[]} */ items) => LIST_FORMAT.format(items.map(String));

export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Record<string, string | undefined>} */
const CHOICE_LABELS = {
  rotate180: "Half turn",
  rotate90: "Quarter turn",
  mirror: "Left and right",
  flip: "Top and bottom",
  dihedral: "All eight",
};

/** A flag's value, as a person would say it. */
export const choiceText = (/** @type {string} */ choice) => CHOICE_LABELS[choice] ?? capitalised(choice);

export const asSentence = (/** @type {string} */ text) =>
  capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");

/** "1 clue", "1,000 clues" */
export function counted(/** @type {number} */ count, /** @type {string} */ noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "4:07", "1:04:07" */
export function clockText(/** @type {number} */ seconds) {
  const text = new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, "");
  return seconds < 86400 ? text : `${Math.floor(seconds / 86400)} d ${text}`;
}

/** "Hard 2.9", or nothing for a puzzle with no grade. */
export function gradeText(/** @type {{difficulty?: string, rating?: number}} */ { difficulty, rating }) {
  return difficulty ? `${capitalised(difficulty)} ${rating?.toFixed(1) ?? ""}`.trim() : "";
}

/** "Windoku + anti-king + jigsaw", without the cells of any house or region. */
export function rulesTitle(/** @type {string} */ rules) {
  return capitalised([...new Set(rules.split("+").map((part) => part.split(":")[0]))].join(" + ")).replace(
    /\bxv?\b/gi,
    (name) => name.toUpperCase(),
  );
}
