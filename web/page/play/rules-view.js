// The rules in words, and the reasons for their hidden houses.
/** @import { Drawing } from "../board/drawing.js" */
/** @import { House, Rules } from "../model/rules.js" */
import { reasonDrawing } from "../board/step-drawing.js";
import { button } from "../ui/controls.js";
import { dress, html, refill } from "../ui/dom.js";

/**
 * A button for each house, which tells why it holds and draws that; pressed again, it stops.
 * @param {House[]} houses
 * @param {Rules} rules
 * @param {(drawing?: Drawing) => void} draw
 */
export function reasonsView(houses, rules, draw) {
  const reason = html("p", { class: "reason", "aria-live": "polite" });
  const buttons = houses.map((house) =>
    button(`Why ${house.name}?`, () => toggle(house), { class: "chip", "aria-pressed": false }),
  );
  /** @type {House | undefined} */
  let shown;
  function toggle(/** @type {House} */ house) {
    shown = house === shown ? undefined : house;
    buttons.forEach((control, index) => dress(control, { "aria-pressed": houses[index] === shown }));
    refill(reason, shown?.reason);
    draw(shown && reasonDrawing(shown, rules));
  }
  return houses.length > 0 && html("div", {}, html("div", { class: "row" }, buttons), reason);
}

/**
 * @param {Rules} rules
 * @param {(drawing?: Drawing) => void} draw
 */
export function rulesView(rules, draw) {
  const hidden = rules.looking("hidden");
  return [
    html("p", { class: "lines" }, rules.description),
    hidden.length > 0 &&
      html("p", {}, "These sets of cells are not drawn, but it follows that they hold each digit once too."),
    reasonsView(hidden, rules, draw),
  ];
}
