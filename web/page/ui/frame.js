// What stands around every screen: the bar at the top, the notices and the help.
/** @import { Children } from "./dom.js" */
import { iconButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { html, svg } from "./dom.js";
import { banner, speaker } from "./notices.js";
import { guardSecondTaps } from "./second-tap.js";

const SHORTCUTS = [
  ["Arrows", "Move. With Shift, or by dragging, select several cells."],
  ["1 to 9", "Enter a digit, or take it out again"],
  ["Shift + 1 to 9", "Pencil mark"],
  ["Delete or 0", "Erase the digit, else the marks, else the colour"],
  ["Space", "Next tool, while on the board"],
  ["Enter", "Select all equal digits. With a brush, paint."],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["Ctrl + A", "Select all"],
  ["H", "A hint; again for more of it"],
  ["Page Up, Page Down", "Back and forth through the steps"],
  ["P", "Pause"],
  ["Escape", "Clear the selection, and close the hint"],
];

export function openHelp() {
  const rows = SHORTCUTS.flatMap(([keys, effect]) => [
    html("dt", {}, html("kbd", {}, keys)),
    html("dd", {}, effect),
  ]);
  openDialog(
    "Help",
    html(
      "p",
      {},
      "Select a cell, then a digit. Cells are named by row and column: r4c7 is in row 4 and column 7.",
    ),
    html("dl", { class: "facts" }, rows),
    // The static site has its licences there.
    document.querySelector("template")?.content.cloneNode(true),
  );
}

function logo() {
  return svg(
    "svg",
    { class: "logo", viewBox: "0 0 9 9", "aria-hidden": true },
    svg("rect", { width: 9, height: 9, rx: 2 }),
    svg("path", { d: "M1.7 1.7h2.3v2.3h-2.3zM5 1.7h2.3v2.3H5zM1.7 5h2.3v2.3h-2.3zM5 5h2.3v2.3H5z" }),
  );
}

/**
 * Fills the page, and returns the place for its screens.
 * @param {string} title
 * @param {Children} navigation
 * @param {Children} tools
 */
export function buildFrame(title, navigation, tools) {
  const main = html("main");
  const bar = html(
    "header",
    { class: "bar" },
    html("h1", {}, logo(), html("span", {}, title)),
    html("nav", { "aria-label": "Screens" }, ...navigation),
    html("div", { class: "tools" }, ...tools, iconButton("Help", "help", openHelp)),
  );
  document.body.replaceChildren(bar, banner, main, speaker);
  guardSecondTaps();
  return main;
}
