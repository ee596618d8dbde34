// The browser's own storage, which outlasts a reload and the server.
import { warn } from "./notices.js";

const KEY_PREFIX = "windoku:";
let hasWarnedOfStorage = false;

/**
 * @param {string} key
 * @returns {any} Undefined if nothing readable is stored.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(KEY_PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

export function remember(/** @type {string} */ key, /** @type {unknown} */ value) {
  try {
    localStorage.setItem(KEY_PREFIX + key, JSON.stringify(value));
  } catch {
    if (!hasWarnedOfStorage) warn("This browser refuses to store your work, so a reload would lose it");
    hasWarnedOfStorage = true;
  }
}

/** Calls `listener` with each key that another tab writes. */
export function watchStorage(/** @type {(key: string) => void} */ listener) {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(KEY_PREFIX) && listener(key.slice(KEY_PREFIX.length)),
  );
}

// A page that Back brings out of the browser's cache has missed what other tabs wrote.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
