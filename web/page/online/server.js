// The transport of `windoku serve`: its HTTP API (docs/api.md).
/** @import { Question, Transport } from "./api.js" */
import { banner, clearWarning } from "../ui/notices.js";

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

const warningsIn = (/** @type {string[]} */ messages) =>
  messages.flatMap((message) => message.split("warning: ").slice(1));

/** @type {Transport} */
export const server = {
  catalogue: async () => connected((await send("api", {})).json()),

  // As a stream, so that hanging up stops the server's work.
  async records(command, question, { signal, onProgress, onWarning }) {
    let last;
    for await (last of messagesOf(await post(command, question, "application/x-ndjson", signal))) {
      if (last.progress) onProgress?.(last.progress);
    }
    if (last?.error || !last?.records) throw new Error(last?.error ?? LOST);
    warningsIn(last.messages).forEach(onWarning);
    return last.records;
  },

  async file(command, question, { signal, onWarning }) {
    const response = await post(command, question, "*/*", signal);
    warningsIn(JSON.parse(response.headers.get("Windoku-Messages") ?? "[]")).forEach(onWarning);
    return connected(response.blob());
  },
};
