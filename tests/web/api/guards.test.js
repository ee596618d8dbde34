import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { EASY, HARD, expect, test } from "../support/fixtures.js";
import { startServer, windoku } from "../support/program.js";

const ENDLESS = { clues: 9, "time-limit": 600 };
const STREAM = { Accept: "application/x-ndjson" };

/** `fetch` would not send these headers. The connection always goes to the test's own server. */
function statusOf(server, method, path, headers) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port: server.port, method, path, headers, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(method === "POST" ? JSON.stringify({ input: EASY }) : undefined);
  });
}

async function expectRefusal(sent, status, words) {
  const response = await sent;
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(words)]);
}

test("another site's Host or Origin gets 403", async ({ server }) => {
  const own = `127.0.0.1:${server.port}`;
  for (const [headers, status] of [
    [{ Origin: `http://${own}` }, 200],
    [{ Host: `localhost:${server.port}`, Origin: `http://localhost:${server.port}` }, 200],
    [{ Host: `LocalHost:${server.port}`, Origin: `http://localhost:${server.port}` }, 200],
    [{ Host: "site.example" }, 403],
    [{ Host: `127.0.0.1.site.example:${server.port}` }, 403],
    [{ Host: `${own}@site.example` }, 403],
    [{ Origin: "http://site.example" }, 403],
    [{ Origin: `http://${own}0` }, 403],
    [{ Origin: "null" }, 403],
  ]) {
    expect(await statusOf(server, "POST", "/api/solve", headers), JSON.stringify(headers)).toBe(status);
    expect(await statusOf(server, "GET", "/", headers), JSON.stringify(headers)).toBe(status);
  }
});

test("the body of a refused request is not taken for another request", async ({ server }) => {
  const inner = "GET /api HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
  for (const [path, status] of [
    ["/api/solve", 403],
    ["/long".repeat(2000), 400],
  ]) {
    const socket = connect(server.port, "127.0.0.1");
    let replies = "";
    socket.on("data", (bytes) => (replies += bytes)).on("error", () => socket.destroy());
    socket.write(`POST ${path} HTTP/1.1\r\nHost: site.example\r\nContent-Length: ${inner.length}\r\n\r\n`);
    setTimeout(() => socket.write(inner), 100);
    await new Promise((resolve) => socket.on("close", resolve));
    expect(replies.match(/HTTP\/1.1 \d+/g)).toEqual([`HTTP/1.1 ${status}`]);
    expect(replies).toContain('{"error":');
  }
});

test("a bad request gets 400 and a sentence", async ({ server }) => {
  for (const [command, question, words] of [
    ["solve", "{", "not a JSON object"],
    ["solve", "[]", "not a JSON object"],
    ["solve", "[".repeat(100_000), "too deep"],
    ["solve", {}, "no input"],
    ["solve", { input: 5 }, "input takes a text"],
    ["solve", { input: EASY, colour: true }, "no flag --colour"],
    ["solve", { input: EASY, engine: "guess" }, "sat|hybrid"],
    ["solve", { input: EASY, all: "yes" }, "true or false"],
    ["solve", { input: EASY, limit: [1] }, "a text or a number"],
    ["solve", { input: EASY, rules: "chess" }, "not 'chess'"],
    ["generate", { clues: 5 }, "clues"],
    ["generate", { input: EASY }, "flags only"],
    ["export", { input: `${EASY}\n${HARD}` }, "one puzzle"],
    ["print", { input: `${EASY}\n${HARD}`, format: "png" }, "one file"],
    ["print", { input: ".".repeat(81) }, "more than one solution"],
  ]) {
    await expectRefusal(server.post(command, question), 400, words);
  }
  await expectRefusal(server.post("hunt", {}), 404, "no command");
});

test("size, count and time are limited", async ({ server }) => {
  await expectRefusal(server.post("solve", { input: " ".repeat(3 << 20) }), 413, "1 MB");
  await expectRefusal(server.post("solve", { input: `${EASY}\n`.repeat(1001) }), 413, "1000 puzzles");
  await expectRefusal(server.post("generate", { count: 1001 }), 413, "1000 puzzles");
  await expectRefusal(server.post("generate", { "time-limit": 601 }), 413, "600 seconds");
  await expectRefusal(server.post("generate", { ...ENDLESS, "time-limit": 0.2 }), 503, "time limit");
  const flood = {
    input: `${".".repeat(81)} ${"note".repeat(1000)}`,
    all: true,
    limit: 1e9,
    engine: "hybrid",
  };
  await expectRefusal(server.post("solve", flood), 413, "32 MB");
});

test("no request reads or writes a file", async () => {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/own.txt`, EASY);
  const server = await startServer({ cwd });
  await expectRefusal(server.post("solve", { input: EASY, output: "out.txt" }), 400, "--output");
  await expectRefusal(server.post("explain", { input: EASY, progress: "own.txt" }), 400, "--progress");
  await expectRefusal(server.post("convert", { input: EASY, exclude: "own.txt" }), 400, "--exclude");
  expect(await (await server.post("solve", { input: "own.txt" })).text()).not.toContain("unique");
  for (const path of ["/own.txt", "/../own.txt"]) expect(await statusOf(server, "GET", path)).toBe(404);
  await server.stop();
  expect(readdirSync(cwd)).toEqual(["own.txt"]);
});

test("long requests block no other, are limited in number, and end when their clients hang up", async ({
  server,
}) => {
  const hangUp = new AbortController();
  const begin = async () => {
    const response = await server.post("generate", ENDLESS, { headers: STREAM, signal: hangUp.signal });
    return response.body.getReader().read();
  };
  const solve = async () => (await server.post("solve", { input: EASY })).status;
  await begin();
  expect(await solve()).toBe(200);
  await Promise.all(Array.from({ length: 31 }, begin));
  await expect.poll(solve).toBe(429);
  hangUp.abort();
  await expect.poll(solve).toBe(200);
});

test("work ends too when a client that is not streaming hangs up", async ({ server }) => {
  const hangUp = new AbortController();
  const begin = () => server.post("generate", ENDLESS, { signal: hangUp.signal }).catch(() => {});
  const solve = async () => (await server.post("solve", { input: EASY })).status;
  // More than are served at once, since a probe may hold a place when one of them arrives.
  const begun = Array.from({ length: 40 }, begin);
  await expect.poll(solve).toBe(429);
  hangUp.abort();
  await Promise.all(begun);
  await expect.poll(solve).toBe(200);
});

test("a POST with no length is refused, and its connection stays in use", async ({ server }) => {
  const socket = connect(server.port, "127.0.0.1");
  let replies = "";
  socket.on("data", (bytes) => {
    replies += bytes;
    if (replies.endsWith('JSON object"}')) socket.write("GET /api HTTP/1.1\r\nHost: localhost\r\n\r\n");
  });
  socket.write("POST /api/solve HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await expect.poll(() => replies.match(/HTTP\/1.1 \d+/g)).toEqual(["HTTP/1.1 400", "HTTP/1.1 200"]);
  socket.destroy();
});

test("stopping the server ends its work, and a port in use is refused", async () => {
  const server = await startServer();
  expect(() => windoku(["serve", "--port", `${server.port}`])).toThrow(/choose another with --port/);
  await (await server.post("generate", ENDLESS, { headers: STREAM })).body.getReader().read();
  expect(await server.stop()).toBe(130);
});

test("the page comes whole, under a strict policy", async ({ server }) => {
  const response = await fetch(server.address, {
    headers: { Connection: "close", Range: "bytes=99999-999999" },
  });
  expect(await response.text()).toMatch(/^<!doctype html>.*<\/html>\n$/s);
  expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(response.headers.get("content-security-policy")).not.toContain("unsafe");
});
