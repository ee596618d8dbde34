// A new puzzle, with the choices of `generate`.
/** @import { Rules } from "../model/rules.js" */
/** @import { Catalogue, PuzzleRecord } from "../model/types.js" */
import { capitalised } from "../model/words.js";
import { ask } from "../online/api.js";
import { checkbox, field, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { flagFields, openTaskDialog, progressText } from "./form.js";
import { generatorRulesPicker } from "./rules-picker.js";

/** @typedef {{from?: string, pattern?: string, solution?: string, remark?: string}} StartingPoints Grids, by the flags that take them, and a word on what is left out. */

const MAIN_CHOICES = { difficulty: "Difficulty", symmetry: "Symmetry" };
const FURTHER_CHOICES = {
  clues: "Clues",
  rating: "Rating",
  effort: "Effort",
  seed: "Seed",
  "time-limit": "Time limit",
  minimal: "No spare clue",
  "no-hidden-windows": "Grade without hidden windows",
  "for-both": "Grade with and without them",
};
const STARTING_POINTS = {
  pattern: "Put the clues on the painted pattern",
  from: "Keep the clues on the board, and complete them",
  solution: "Keep the solution",
};

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules
 * @param {StartingPoints | undefined} draft The setter's; a player has none.
 * @param {(record: PuzzleRecord) => void} use
 */
export function openGenerateDialog(catalogue, rules, draft, use) {
  const key = draft ? "choices:set" : "choices:play";
  const earlier = recall(key) ?? (draft ? {} : { difficulty: "medium", symmetry: "rotate180" });
  const picker = generatorRulesPicker(rules, draft !== undefined);
  const starts = Object.entries(STARTING_POINTS).flatMap(([name, label]) => {
    const value = draft?.[/** @type {keyof StartingPoints} */ (name)];
    const checked = name === "pattern" || (name === "from" && !draft?.solution);
    return value ? [checkbox(label, { name, value, checked })] : [];
  });
  const techniques = [["", "Any"], ...catalogue.techniques.map((name) => [name, capitalised(name)])];

  openTaskDialog(
    {
      title: draft ? "Generate or complete" : "New puzzle",
      verb: draft ? "Generate" : "Start",
      async work(values, signal, tell) {
        // The same seed again would give the same puzzle.
        const choices = { ...values, seed: undefined };
        remember(key, choices);
        const question = { ...values, rules: picker.name(), engine: "hybrid" };
        const [record] = await ask("generate", question, signal, (progress) => tell(progressText(progress)));
        return { ...record, choices };
      },
      use,
    },
    draft?.remark && html("p", { class: "caution" }, draft.remark),
    starts,
    flagFields(catalogue, "generate", MAIN_CHOICES, earlier),
    picker.element,
    html(
      "details",
      { open: ["technique", "allow", ...Object.keys(FURTHER_CHOICES)].some((name) => name in earlier) },
      html("summary", {}, "More choices"),
      field("Technique to practise", select({ name: "technique" }, techniques, earlier.technique)),
      flagFields(catalogue, "generate", { allow: "Allowed techniques" }, earlier),
      flagFields(catalogue, "generate", FURTHER_CHOICES, earlier),
    ),
  );
}
