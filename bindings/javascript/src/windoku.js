// A method for each command in the engine's table of flags. docs/javascript.md is the manual.
/** @import { Spawn } from "./pool.js" */
/** @import { CallOptions, Catalogue, Command, LoadOptions } from "./types.js" */
import { wasm } from "./built.js";
import { camelCase } from "./names.js";
import { Pool } from "./pool.js";

/** @typedef {CallOptions & Record<string, unknown>} Options */

export class WindokuError extends Error {
  name = "WindokuError";
  /** @type {any[]} */
  records = [];
  text = "";
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  try {
    const text = atob(wasm);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    // A Blob would send the bytes through another process of the browser's.
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch (cause) {
    throw new WindokuError("the engine needs WebAssembly with SIMD and exceptions, which cannot run here", {
      cause,
    });
  }
}

/** Half of a surrogate pair has no UTF-8. */
const jsonOf = (/** @type {unknown} */ data) =>
  JSON.stringify(data, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));

/** A record, or a grid of numbers, is read as JSON. */
function textOf(/** @type {unknown} */ puzzle) {
  const isData = Array.isArray(puzzle) || Object.prototype.toString.call(puzzle) === "[object Object]";
  if (typeof puzzle !== "string" && !isData)
    throw new WindokuError("a puzzle is a text or a record, and several go in an array");
  return typeof puzzle === "string" ? puzzle : jsonOf(puzzle);
}

/**
 * @param {Command} command
 * @param {unknown} input
 * @param {Record<string, unknown>} given
 */
function requestOf(command, input, given) {
  const flags = Object.entries(given).map(([key, value]) => {
    const flag = command.flags.find(({ name }) => camelCase(name) === key);
    if (!flag) {
      const known = command.flags.map(({ name }) => camelCase(name));
      throw new WindokuError(`${command.name} has no option ${key}; it takes ${known.join(", ")}`);
    }
    // JSON would turn NaN into null, which means absent.
    return [flag.name, typeof value === "number" || typeof value === "bigint" ? String(value) : value];
  });
  const isList = Array.isArray(input);
  const texts = Array.from(isList ? input : input === undefined ? [] : [input], textOf);
  return jsonOf({ command: command.name, flags: Object.fromEntries(flags), texts, isList });
}

/**
 * The records of a run, or its pieces of text, some at a time.
 * @param {Pool} pool
 * @param {Command} command
 * @param {unknown} input
 * @param {Options} options
 */
async function* batchesOf(pool, command, input, options) {
  const { signal, onProgress, onSeed, onWarning = console.warn, ...flags } = options;
  for await (const news of pool.run(requestOf(command, input, flags), signal)) {
    if (news.progress) onProgress?.(news.progress);
    for (const remark of news.remarks ?? []) {
      const seed = /^seed (\d+)$/.exec(remark)?.[1];
      if (seed) onSeed?.(Number(seed));
      else onWarning(remark.replace("warning: ", ""));
    }
    yield news.records ?? news.text ?? [];
    if (news.error) throw new WindokuError(news.error);
  }
}

const makesMany = (/** @type {Command} */ { takesInput, flags }) =>
  !takesInput && flags.some(({ name }) => name === "count");

/**
 * @param {Pool} pool
 * @param {Command} command
 * @param {unknown} input
 * @param {Options} options
 */
async function answer(pool, command, input, options) {
  const isText = !command.givesFile && (options.format ?? "json") !== "json";
  const batches = [];
  try {
    for await (const batch of batchesOf(pool, command, input, options)) batches.push(batch);
  } catch (error) {
    if (error instanceof WindokuError && isText) error.text = batches.flat().join("");
    else if (error instanceof WindokuError) error.records = batches.flat();
    throw error;
  }
  const outputs = batches.flat();
  if (isText) return outputs.join("");
  return Array.isArray(input) || options.all || makesMany(command) ? outputs : outputs[0];
}

/**
 * @param {Command} command
 * @param {any[]} given A method's arguments.
 * @returns {[unknown, Options]}
 */
function inputAndOptions(command, given) {
  const [input, options = {}] = command.takesInput ? given : [undefined, ...given];
  if (typeof options !== "object" || Array.isArray(options))
    throw new WindokuError(`${command.name} takes its options as an object`);
  return [input ?? undefined, { ...options }];
}

/**
 * @param {Spawn} spawn
 * @param {LoadOptions} [options]
 */
export async function loadWith(spawn, { workers = 4 } = {}) {
  if (!Number.isInteger(workers) || workers < 1)
    throw new WindokuError("workers takes a whole number from 1 up");
  const pool = new Pool(spawn, await (compiled ??= compile()), workers);
  /** @type {Catalogue} */
  let catalogue = { commands: [], techniques: [] };
  for await (const { records = [] } of pool.run("catalogue")) [catalogue] = records;

  /** @type {Record<string, (...given: any[]) => Promise<any>>} */
  const methods = {};
  /** @type {Record<string, (...given: any[]) => AsyncGenerator<any>>} */
  const stream = {};
  for (const command of catalogue.commands) {
    methods[command.name] = async (...given) => {
      const [input, options] = inputAndOptions(command, given);
      return pool.inTurn(() => answer(pool, command, input, options), options.signal);
    };
    // It takes no turn, or a call from inside a loop over it could wait for ever.
    stream[command.name] = async function* (...given) {
      for await (const batch of batchesOf(pool, command, ...inputAndOptions(command, given))) yield* batch;
    };
  }
  return { ...methods, stream, catalogue, close: () => pool.close() };
}
