// Each day's puzzles, which follow from the date, and the streak.
/** @import { PuzzleRecord } from "../model/types.js" */
import { dayBefore, dayText, today } from "../model/days.js";
import { savedGame } from "../play/records.js";
import { recall, remember } from "../ui/storage.js";
import { ask } from "./api.js";

export const GRADES = ["easy", "medium", "hard", "expert", "extreme"];

/** What `generate` is asked when only a grade is chosen. An easy puzzle is gentler with some spare clues. */
export const usualChoices = (/** @type {string | undefined} */ difficulty) => ({
  difficulty,
  symmetry: "rotate180",
  clues: difficulty === "easy" ? "28-32" : undefined,
});

/**
 * Those that were opened. They are kept, since another version may make other puzzles of a seed.
 * @returns {Record<string, PuzzleRecord>} By their grades.
 */
export const puzzlesOn = (/** @type {string} */ day) => recall(`day:${day}`) ?? {};

/**
 * @param {string} day
 * @param {string} grade
 * @param {AbortSignal} signal
 */
export async function dailyPuzzle(day, grade, signal) {
  if (grade in puzzlesOn(day)) return puzzlesOn(day)[grade];
  const seed = `${day.replaceAll("-", "")}${GRADES.indexOf(grade)}`;
  const question = { ...usualChoices(grade), seed, rules: "windoku", engine: "hybrid" };
  const [{ puzzle }] = await ask("generate", question, signal);
  const record = { puzzle, rules: question.rules, note: `Daily, ${dayText(day)}` };
  remember(`day:${day}`, { ...puzzlesOn(day), [grade]: record });
  return record;
}

/** The days in a row on which one of that day's puzzles was solved. Today may still be to come. */
export function streak() {
  const counts = (/** @type {string} */ day) =>
    Object.values(puzzlesOn(day)).some((record) => savedGame(record)?.solvedOn === day);
  const last = counts(today()) ? today() : dayBefore(today());
  let days = 0;
  while (counts(dayBefore(last, days))) days += 1;
  return days;
}

/** @returns {Record<string, string>} */
export function dailyFeats(/** @type {PuzzleRecord} */ { puzzle }) {
  const isTodays = Object.values(puzzlesOn(today())).some((record) => record.puzzle === puzzle);
  return isTodays ? { "Days in a row": `${streak()}` } : {};
}
