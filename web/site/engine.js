// The transport of the static site: the JavaScript package, and the page's own printing in place of Cairo's.
/** @import { Listeners, Question, Transport } from "../page/online/api.js" */
import { load } from "windoku";
import { camelCase } from "../../bindings/javascript/src/names.js";
import { PRINT_COMMAND, printed } from "./printing.js";

/** As the server's, so that the forms are the same. */
const LIMITS = { most_puzzles: 1000, most_seconds: 600 };

const CANNOT_RUN =
  "This browser cannot run the solver, which needs WebAssembly. Turn that on, or use a browser of 2024 or later";

/** @type {Promise<any> | undefined} */
let loading;

const loaded = () =>
  (loading ??= load().catch((cause) => {
    loading = undefined;
    throw new Error(CANNOT_RUN, { cause });
  }));

/**
 * @param {string} command
 * @param {unknown} input
 * @param {Question} flags
 * @param {Listeners} listeners
 */
async function call(command, input, flags, { signal, onProgress, onWarning }) {
  const options = {
    ...Object.fromEntries(
      Object.entries(flags).flatMap(([flag, value]) =>
        value === undefined ? [] : [[camelCase(flag), value]],
      ),
    ),
    signal,
    onWarning,
    onProgress: (/** @type {any} */ { nearestClues, ...rest }) =>
      onProgress?.({ ...rest, nearest_clues: nearestClues }),
  };
  return (await loaded())[command](...(input === undefined ? [] : [input]), options);
}

/** @type {Transport} */
export const engine = {
  async catalogue() {
    const { commands, techniques } = (await loaded()).catalogue;
    return { commands: [...commands, PRINT_COMMAND], techniques, ...LIMITS };
  },

  async records(command, { input, ...flags }, listeners) {
    const records = [await call(command, input === undefined ? input : [input], flags, listeners)].flat();
    if (records.length > LIMITS.most_puzzles)
      throw new Error(`The page takes up to ${LIMITS.most_puzzles} puzzles at once`);
    return records;
  },

  async file(command, question, listeners) {
    if (command === PRINT_COMMAND.name) return printed(question, listeners.signal);
    const { input, ...flags } = question;
    return new Blob([await call(command, input, flags, listeners)], { type: "text/plain" });
  },
};
