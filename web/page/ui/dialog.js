/** @import { Children } from "./dom.js" */
import { iconButton } from "./controls.js";
import { html } from "./dom.js";

/**
 * Shows a modal dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Children} children
 */
export function openDialog(title, ...children) {
  const dialog = html("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = iconButton("Close", "close", () => dialog.close());
  dialog.append(
    html("div", { class: "stack" }, html("header", {}, html("h2", {}, title), close), ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
