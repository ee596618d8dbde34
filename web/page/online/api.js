// The page's one way to the engine. Questions and answers are those of docs/api.md, whatever carries them.
/** @import { Catalogue, RulesRecord } from "../model/types.js" */
import { Rules } from "../model/rules.js";
import { warn } from "../ui/notices.js";
import { server } from "./server.js";

/** @typedef {Record<string, unknown>} Question */
/** @typedef {{seconds: number, finished: number, nearest_clues?: number}} Progress */
/** @typedef {Blob & {print?: () => void}} Output One that can `print` is for the print dialog, and not to be saved. */

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(sentence: string) => void} onWarning
 */

/**
 * @typedef {object} Transport
 * @property {() => Promise<Catalogue>} catalogue
 * @property {(command: string, question: Question, listeners: Listeners) => Promise<any[]>} records
 * @property {(command: string, question: Question, listeners: Listeners) => Promise<Output>} file
 */

let transport = server;
/** @type {Catalogue | undefined} */
let catalogue;

/** Before the first question. */
export function useTransport(/** @type {Transport} */ other) {
  transport = other;
}

/**
 * @template Answer
 * @param {(onWarning: Listeners["onWarning"]) => Promise<Answer>} work
 */
async function showingWarnings(work) {
  /** @type {string[]} */
  const warnings = [];
  const answer = await work((sentence) => warnings.push(sentence));
  if (warnings.length) warn(warnings.join("; "));
  return answer;
}

/**
 * A command's records.
 * @param {string} command
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @param {Listeners["onProgress"]} [onProgress]
 */
export function ask(command, question, signal, onProgress) {
  return showingWarnings((onWarning) =>
    transport.records(command, question, { signal, onProgress, onWarning }),
  );
}

/**
 * The record of one puzzle.
 * @param {string} command
 * @param {{puzzle: string, rules?: string}} puzzle
 * @param {AbortSignal} signal
 * @param {Question} [flags]
 */
export async function askAbout(command, { puzzle, rules }, signal, flags) {
  const [record] = await ask(command, { input: puzzle, rules, engine: "hybrid", ...flags }, signal);
  if (record.status === "invalid") throw new Error(record.error);
  return record;
}

/**
 * @param {string} command
 * @param {Question} question
 * @param {AbortSignal} signal
 */
export function askForFile(command, question, signal) {
  return showingWarnings((onWarning) => transport.file(command, question, { signal, onWarning }));
}

export async function askForCatalogue() {
  return (catalogue = await transport.catalogue());
}

/**
 * Whether the command has that flag, and the flag that choice. The transports differ in what they can print.
 * @param {string} command
 * @param {string} flag
 * @param {string} [choice]
 */
export function offers(command, flag, choice) {
  const { flags = [] } = catalogue?.commands.find(({ name }) => name === command) ?? {};
  return flags.some(({ name, choices }) => name === flag && (!choice || choices?.includes(choice)));
}

/** @type {Map<string | undefined, Rules>} */
export const knownRules = new Map();

/** @param {string} [name] As `--rules` takes it; by default, the engine's default. */
export async function rulesNamed(name) {
  const known = knownRules.get(name);
  if (known) return known;
  /** @type {RulesRecord[]} */
  const [record] = await ask("rules", { rules: name });
  const rules = new Rules(record);
  knownRules.set(name, rules).set(rules.name, rules);
  return rules;
}
