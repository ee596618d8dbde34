// The server's API (docs/api.md).
/** @import { Catalogue, RulesRecord } from "../model/types.js" */
import { Rules } from "../model/rules.js";
import { banner, clearWarning, warn } from "../ui/notices.js";

/** @typedef {Record<string, unknown>} Question */
/** @typedef {{seconds: number, finished: number, nearest_clues?: number}} Progress */

const LOST =
  "The server is not answering. Your work is kept in this browser: start “windoku serve” again to go on";

/** Nothing but a lost connection fails here, or the caller's own signal. */
function connected(/** @type {Promise<any>} */ transfer) {
  return transfer.catch(() => Promise.reject(new Error(LOST)));
}

/** @returns {Promise<Response>} */
async function send(/** @type {string} */ path, /** @type {RequestInit} */ request) {
  const response = await connected(fetch(path, request));
  if (banner.textContent?.includes(LOST)) clearWarning();
  if (!response.ok) throw new Error((await connected(response.json())).error);
  return response;
}

/**
 * @param {string} command
 * @param {Question} question
 * @param {string} accept
 * @param {AbortSignal} [signal]
 */
function post(command, question, accept, signal) {
  const headers = { "Content-Type": "application/json", Accept: accept };
  return send(`api/${command}`, { method: "POST", headers, body: JSON.stringify(question), signal });
}

async function* messagesOf(/** @type {Response} */ { body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader;) {
    const { done, value } = await connected(reader.read());
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

function passOnWarnings(/** @type {string[]} */ messages) {
  const warnings = messages.flatMap((message) => message.split("warning: ").slice(1));
  if (warnings.length) warn(warnings.join("; "));
}

/**
 * A command's records. They are asked for as a stream, so that hanging up stops the server's work.
 * @param {string} command
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<any[]>}
 */
export async function ask(command, question, signal, onProgress) {
  let last;
  for await (last of messagesOf(await post(command, question, "application/x-ndjson", signal))) {
    if (last.progress) onProgress?.(last.progress);
  }
  if (last?.error || !last?.records) throw new Error(last?.error ?? LOST);
  passOnWarnings(last.messages);
  return last.records;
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
 * @returns {Promise<Blob>}
 */
export async function askForFile(command, question, signal) {
  const response = await post(command, question, "*/*", signal);
  passOnWarnings(JSON.parse(response.headers.get("Windoku-Messages") ?? "[]"));
  return connected(response.blob());
}

/** @returns {Promise<Catalogue>} */
export async function askForCatalogue() {
  return connected((await send("api", {})).json());
}

/** @type {Map<string | undefined, Rules>} */
export const knownRules = new Map();

/** @param {string} [name] As `--rules` takes it; by default, the server's default. */
export async function rulesNamed(name) {
  const known = knownRules.get(name);
  if (known) return known;
  /** @type {RulesRecord[]} */
  const [record] = await ask("rules", { rules: name });
  const rules = new Rules(record);
  knownRules.set(name, rules).set(rules.name, rules);
  return rules;
}
