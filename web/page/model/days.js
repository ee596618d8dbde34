// A day is written as 2027-01-31, and begins at the player's own midnight.

const DAY_MILLISECONDS = 86_400_000;

const dayAt = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

export const dayBefore = (/** @type {string} */ day, days = 1) =>
  dayAt(Date.parse(day) - days * DAY_MILLISECONDS);

/** The first day that a text names. */
export const dayIn = (/** @type {string} */ text) =>
  /\b\d{4}-(0[1-9]|1[0-2])-([0-2]\d|3[01])\b/.exec(text)?.[0];

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export function dayText(day, style = { dateStyle: "medium" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });
}
