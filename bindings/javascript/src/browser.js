// The package in a browser.
import { workerScript } from "./built.js";
import { loadWith } from "./windoku.js";

export { WindokuError } from "./windoku.js";

/** @type {string | undefined} */
let address;

/** @type {import("./pool.js").Spawn} */
function spawn(onMessage, onError) {
  address ??= URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = onError;
  return worker;
}

export const load = (/** @type {import("./types.js").LoadOptions | undefined} */ options = undefined) =>
  loadWith(spawn, options);
