// The address holds the screen and its puzzle: #play=CELLS&rules=NAMES&title=TEXT, or #set=CELLS&...
/** @import { PuzzleRecord } from "../model/types.js" */

/** @typedef {{screen: "play" | "set", record: PuzzleRecord}} Address */

export function addressText(/** @type {Address} */ { screen, record: { puzzle, rules, note } }) {
  return `#${new URLSearchParams({ [screen]: puzzle, ...(rules && { rules }), ...(note && { title: note }) })}`;
}

/** The rest of an address is for the engine to read, as any link is. */
export const screenIn = (/** @type {string} */ link) => /#(?:.*&)?(play|set)=/.exec(link)?.[1];

/** The page writes no address that is refused, so whatever the fault, this one was damaged on its way. */
export const linkFault = (/** @type {string} */ error) =>
  error.includes("damaged") ? error : `the link is damaged or cut short: ${error}`;
