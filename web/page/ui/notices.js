// What the page says of its own accord: aloud to a screen reader, or in a banner, which floats so that nothing moves.
/** @import { IconName } from "./controls.js" */
import { asSentence } from "../model/words.js";
import { button, icon, iconButton } from "./controls.js";
import { dress, html, refill } from "./dom.js";
import { inPageWords } from "./page-words.js";

export const speaker = html("div", { class: "unseen", role: "status" });
export const banner = html("div", { class: "banner", role: "alert" });

export function announce(/** @type {string} */ text) {
  refill(speaker, html("p", {}, text));
}

export function clearWarning() {
  refill(dress(banner, { "data-kind": undefined }));
}

/**
 * @param {IconName} kind
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} [action]
 */
function showBanner(kind, text, label, action) {
  const act = () => {
    clearWarning();
    action?.();
  };
  // All that lies outside a dialog is dimmed and deaf.
  const dialog = document.querySelector("dialog[open]");
  dialog?.append(banner);
  dialog?.addEventListener("close", () => document.body.append(banner));
  refill(
    dress(banner, { "data-kind": kind }),
    icon(kind),
    html("p", {}, asSentence(text)),
    action && button(label, act),
    iconButton("Dismiss", "close", clearWarning),
  );
}

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function warn(text, retry) {
  showBanner("warning", inPageWords(text), "Try again", retry);
}

/**
 * Says what the latest change has discarded, and offers it back. If that is nothing, an earlier offer is withdrawn.
 * @param {{loss?: string, undo: () => void}} [history]
 */
export function tellLoss(history) {
  if (history?.loss) showBanner("erase", history.loss, "Undo that", () => history.undo());
  else if (banner.dataset.kind === "erase") clearWarning();
}

export const messageOf = (/** @type {unknown} */ error) =>
  inPageWords(error instanceof Error ? error.message : String(error));
