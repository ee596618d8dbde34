// Runs in a worker. The first message is the compiled module, and each later one a step for engine.cpp.
import loadEngine from "./loader.js";

async function open(/** @type {WebAssembly.Module} */ module) {
  /** @type {Awaited<ReturnType<typeof loadEngine>>} */
  const engine = await new Promise((resolve, reject) => {
    loadEngine({
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });
  engine._windoku_open(engine.addFunction((json) => self.postMessage(engine.UTF8ToString(json)), "vp"));
  return engine;
}

/** @type {ReturnType<typeof open>} */
let opened;

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") return (opened = open(data)).catch(() => {}); // the first step tells of it
  try {
    const engine = await opened;
    const request = engine.stringToNewUTF8(data);
    engine._windoku_step(request);
    engine._free(request);
  } catch (trap) {
    self.postMessage(JSON.stringify({ crash: String(trap) }));
  }
};
