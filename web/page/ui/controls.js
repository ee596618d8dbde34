// Buttons, icons and fields.
/** @import { Attributes, Children } from "./dom.js" */
import { dress, html, svg } from "./dom.js";

/** Strokes on a square of 24. */
const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  erase: "M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  check: "m4 13 5 5L20 7",
  close: "m6 6 12 12M18 6 6 18",
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
  path: "M4 20v-5h5v-5h6V5h5",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  plus: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z",
  help: "M12 2a10 10 0 1 0 .1 0zM9 9.5a3 3 0 1 1 4 2.8c-.7.3-1 .9-1 1.7m0 3v.1",
  pause: "M9 5v14M15 5v14",
  today: "M4 6h16v15H4zm0 5h16M8 3v4m8-4v4",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  clock: "M12 3a9 9 0 1 0 .1 0zm0 4v5l3 2",
};

/** @typedef {keyof typeof ICONS} IconName */

export function icon(/** @type {IconName} */ name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes & {icon?: IconName}} attributes
 */
export function button(label, action, { icon: name, ...attributes } = {}) {
  const face = [name && icon(name), html("span", {}, label)];
  return html("button", { type: "button", onclick: () => action(), ...attributes }, face);
}

/**
 * @param {string} label
 * @param {IconName} name
 * @param {() => unknown} action
 */
export function iconButton(label, name, action) {
  return button(label, action, { icon: name, class: "icon-only", title: label });
}

/** Unlike `disabled`, this does not throw the keyboard's focus away. */
export function setAvailable(/** @type {Element} */ control, /** @type {boolean} */ isAvailable) {
  dress(control, { "aria-disabled": !isAvailable });
}

export const buttonRow = (/** @type {Children} */ ...children) => html("div", { class: "row" }, ...children);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function checkbox(label, attributes) {
  return html(
    "label",
    { class: "tick" },
    html("input", { type: "checkbox", ...attributes }),
    html("span", {}, label),
  );
}

/**
 * @param {Attributes} attributes
 * @param {string[][]} options Each is a value and its label.
 * @param {string} [chosen]
 */
export function select(attributes, options, chosen) {
  const items = options.map(([value, label = value]) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return html("select", attributes, items);
}

/** The part of a card that may be too long for it. With the focus, the arrow keys scroll it. */
export const scroller = (/** @type {string} */ label, /** @type {Children} */ ...children) =>
  html("div", { class: "scroller stack", tabindex: 0, role: "group", "aria-label": label }, ...children);

/**
 * A titled part of a panel, with a way to close it if `onClose` is given.
 * @param {{title: string, icon: IconName, tone?: "good" | "bad", onClose?: () => void}} heading
 * @param {Children} children
 */
export function card({ title, icon: name, tone, onClose }, ...children) {
  return html(
    "section",
    { class: `card ${tone ?? ""}` },
    html("header", {}, icon(name), html("h2", {}, title), onClose && iconButton("Close", "close", onClose)),
    ...children,
  );
}
