// What pack.js makes of the compiler's output.

/** The WebAssembly module, gzipped and in base64. As part of a script it needs nothing of a bundler or a host. */
export const wasm: string;
/** worker.js as one classic script. */
export const workerScript: string;
