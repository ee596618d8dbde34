// The address holds the screen and its puzzle: #play=CELLS&rules=NAMES&title=TEXT, or #set=CELLS&...
/** @import { PuzzleRecord } from "../model/types.js" */

/** @typedef {{screen: "play" | "set", record: PuzzleRecord}} Address */

export function addressText(/** @type {Address} */ { screen, record: { puzzle, rules, note } }) {
  return `#${new URLSearchParams({ [screen]: puzzle, ...(rules && { rules }), ...(note && { title: note }) })}`;
}

/** @returns {Address | undefined} */
export function currentAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const screen = parts.has("set") ? "set" : "play";
  const puzzle = parts.get(screen);
  // A + that was typed by hand arrives as a space.
  const rules = parts.get("rules")?.replaceAll(" ", "+");
  return puzzle ? { screen, record: { puzzle, rules, note: parts.get("title") ?? undefined } } : undefined;
}
