// What the page says of its own accord: aloud to a screen reader, or in a banner.
import { asSentence } from "../model/words.js";
import { button, icon, iconButton } from "./controls.js";
import { html, refill } from "./dom.js";

export const speaker = html("div", { class: "unseen", role: "status" });
export const banner = html("div", { class: "banner", role: "alert" });

export function announce(/** @type {string} */ text) {
  refill(speaker, html("p", {}, text));
}

export function clearWarning() {
  refill(banner);
}

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function warn(text, retry) {
  const again = () => {
    clearWarning();
    retry?.();
  };
  const dismiss = iconButton("Dismiss", "close", clearWarning);
  refill(
    banner,
    icon("warning"),
    html("p", {}, asSentence(text)),
    retry && button("Try again", again),
    dismiss,
  );
}

export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);
