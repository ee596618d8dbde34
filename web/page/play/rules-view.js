// The rules in words, and the proofs of their hidden houses.
/** @import { Drawing } from "../board/drawing.js" */
/** @import { House, Rules } from "../model/rules.js" */
import { areaSample } from "../board/drawing.js";
import { kindSample } from "../board/figure-picture.js";
import { reasonDrawing } from "../board/step-drawing.js";
import { capitalised, listed } from "../model/words.js";
import { button, buttonRow, scroller } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";

/** "Rows 2, 3 and 4" */
function namesText(/** @type {string[]} */ names) {
  return capitalised(
    `${names[0].replace(/ \d+$/, "s")} ${listed(names.map((name) => name.replace(/.* /, "")))}`,
  );
}

/** A line for each part of the drawing. */
function proofOf(/** @type {House} */ { name, reason, within, without }) {
  if (!within || !without) return html("p", {}, reason);
  return html(
    "ul",
    {},
    html("li", {}, areaSample("house"), `${namesText(within)} hold each digit three times.`),
    html("li", {}, areaSample("taken"), `${namesText(without)} lie within them, and take two of those.`),
    html("li", {}, areaSample("hidden"), `So the nine cells left over, ${name}, hold it once.`),
  );
}

/**
 * A button for each house, which tells why it holds and draws that; pressed again, it stops.
 * @param {House[]} houses
 * @param {Rules} rules
 * @param {(drawing?: Drawing) => void} draw
 */
export function reasonsView(houses, rules, draw) {
  const reason = html("div", { class: "reason", "aria-live": "polite" });
  const buttons = houses.map((house) =>
    button(house.name.replace(/.* /, ""), () => toggle(house), {
      class: "chip",
      "aria-label": `Why ${house.name}?`,
      "aria-pressed": false,
    }),
  );
  /** @type {House | undefined} */
  let shown;
  function toggle(/** @type {House} */ house) {
    shown = house === shown ? undefined : house;
    buttons.forEach((control, index) => dress(control, { "aria-pressed": houses[index] === shown }));
    refill(reason, shown && proofOf(shown));
    reason.scrollIntoView({ block: "nearest" });
    draw(shown && reasonDrawing(shown, rules));
  }
  return (
    houses.length > 0 &&
    html("div", {}, html("h3", {}, "The proof of each hidden window"), buttonRow(buttons), reason)
  );
}

/**
 * @param {Rules} rules
 * @param {(drawing?: Drawing) => void} draw
 */
export function rulesView(rules, draw) {
  const hidden = rules.looking("hidden");
  const lines = rules.description.split("\n");
  const kinds = rules.kinds.filter(({ rule }) => lines.includes(rule));
  return scroller(
    "The rules in words",
    html(
      "p",
      { class: "lines" },
      lines.filter((line) => !kinds.some(({ rule }) => rule === line)).join("\n"),
    ),
    kinds.map((kind) => html("p", { class: "illustrated" }, kindSample(kind), kind.rule)),
    hidden.length > 0 &&
      html("p", {}, "These sets of cells are not drawn, but it follows that they hold each digit once too."),
    reasonsView(hidden, rules, draw),
  );
}
