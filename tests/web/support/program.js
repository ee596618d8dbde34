// The built program: as a command, and as a server on a port of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const program = process.env.WINDOKU ?? fileURLToPath(new URL("../../../build/windoku", import.meta.url));

/** Its standard output. Exit 1 is a verdict. */
export function windoku(words, input = "") {
  try {
    return execFileSync(program, words, { input, stdio: "pipe", maxBuffer: 1 << 28 }).toString();
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout.toString();
  }
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const recordsOf = (words, input) => jsonLines(windoku([...words, "--format", "json"], input));

/** The fields of each line of a file in tests/data. */
export function samples(name) {
  const text = readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
  return text
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));
}

export async function startServer({ port = 0, cwd } = {}) {
  const child = spawn(program, ["serve", "--quiet", "--port", `${port}`], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const [address, bound] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line);
  return {
    address,
    port: Number(bound),
    pid: child.pid,
    /** Its exit code. */
    async stop() {
      child.kill();
      return (await ended)[0];
    },
    post(command, question, { headers, signal } = {}) {
      const body = typeof question === "string" ? question : JSON.stringify(question);
      // A kept connection could time out just as it is used again, which only a browser retries.
      const closing = { Connection: "close", ...headers };
      return fetch(`${address}/api/${command}`, { method: "POST", body, headers: closing, signal });
    },
  };
}
