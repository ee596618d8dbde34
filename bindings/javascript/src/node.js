// The package in Node.js.
import { Worker } from "node:worker_threads";
import { workerScript } from "./built.js";
import { loadWith } from "./windoku.js";

export { WindokuError } from "./windoku.js";

/** @type {import("./pool.js").Spawn} */
function spawn(onMessage, onError) {
  const script = `const self = require("node:worker_threads").parentPort; ${workerScript}`;
  // The caller's flags, such as --input-type, are not for this script.
  return new Worker(script, { eval: true, execArgv: [] }).on("message", onMessage).on("error", onError);
}

export const load = (/** @type {import("./types.js").LoadOptions | undefined} */ options = undefined) =>
  loadWith(spawn, options);
