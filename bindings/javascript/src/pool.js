// The workers of one loaded module. Each runs one request at a time, and keeps its solvers for the next.

/**
 * What engine.cpp says, or that its worker is lost.
 * @typedef {object} News
 * @property {import("./types.js").Progress} [progress]
 * @property {any[]} [records]
 * @property {string[]} [text]
 * @property {string[]} [remarks]
 * @property {"step" | "run"} [ends]
 * @property {string} [error]
 * @property {string} [crash]
 */

/**
 * A worker, as Node.js and browsers have it in common.
 * @typedef {object} Thread
 * @property {(message: any) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref]
 * @property {() => void} [unref]
 */

/** @typedef {(onMessage: (json: string) => void, onError: (error: {message?: string}) => void) => Thread} Spawn */

/** Most steps end sooner, and a new worker would take as long to start and to set its solvers up. */
const GRACE_MILLISECONDS = 100;

class Engine {
  /** @type {News[]} */
  #unread = [];
  #wake = () => {};
  #isWorking = false;
  #thread;
  /** @type {Error | undefined} */
  loss;

  /**
   * @param {Spawn} spawn
   * @param {WebAssembly.Module} module
   */
  constructor(spawn, module) {
    this.#thread = spawn(
      (json) => this.#hear(JSON.parse(json)),
      ({ message }) => this.#hear({ crash: message ?? "its worker could not start" }),
    );
    this.#thread.postMessage(module);
  }

  step(request = "") {
    this.#unread = [];
    this.#isWorking = true;
    this.#thread.ref?.();
    this.#thread.postMessage(request);
  }

  /** @param {AbortSignal} [signal] */
  async read(signal) {
    for (;;) {
      signal?.throwIfAborted();
      if (this.loss) throw this.loss;
      const news = this.#unread.shift();
      if (news) return news;
      await until((wake) => (this.#wake = wake), signal);
    }
  }

  /** Nothing can interrupt a step but the end of its worker. */
  async settle() {
    if (!this.#isWorking) return;
    const timer = setTimeout(() => this.end(new Error("cancelled")), GRACE_MILLISECONDS);
    while (this.#isWorking && !this.loss) await until((wake) => (this.#wake = wake));
    clearTimeout(timer);
  }

  end(/** @type {Error} */ cause) {
    this.loss ??= cause;
    this.#thread.terminate();
    this.#wake();
  }

  #hear(/** @type {News} */ news) {
    if (news.crash) return this.end(new Error(`the engine stopped: ${news.crash}`));
    this.#unread.push(news);
    if (news.ends) {
      this.#isWorking = false;
      this.#thread.unref?.(); // so that Node.js ends with its script
    }
    this.#wake();
  }
}

/**
 * Waits for the call of the function that `listen` is given, or for the signal.
 * @param {(wake: () => void) => unknown} listen
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
function until(listen, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    signal?.addEventListener("abort", wake);
    listen(wake);
  });
}

export class Pool {
  /** @type {Set<Engine>} */
  #all = new Set();
  /** @type {Engine[]} */
  #idle = [];
  /** @type {Set<() => void>} */
  #waiting = new Set();
  #isClosed = false;
  #size;
  #turns;
  #start;

  /**
   * @param {Spawn} spawn
   * @param {WebAssembly.Module} module
   * @param {number} size How many calls may work at once.
   */
  constructor(spawn, module, size) {
    this.#start = () => new Engine(spawn, module);
    this.#size = this.#turns = size;
  }

  /**
   * All that is said in one run. The next step is taken only when the caller asks for more.
   * @param {string} request
   * @param {AbortSignal} [signal]
   */
  async *run(request, signal) {
    signal?.throwIfAborted();
    if (this.#isClosed) throw new Error("this module is closed");
    const engine = this.#idle.pop() ?? this.#start();
    this.#all.add(engine);
    try {
      engine.step(request);
      for (let news; news?.ends !== "run";) {
        yield (news = await engine.read(signal));
        if (news.ends === "step") engine.step();
      }
    } finally {
      void this.#takeBack(engine);
    }
  }

  /**
   * Does the work once few enough others are at theirs.
   * @template Answer
   * @param {() => Promise<Answer>} work
   * @param {AbortSignal} [signal]
   */
  async inTurn(work, signal) {
    signal?.throwIfAborted();
    if (this.#turns > 0) this.#turns -= 1;
    else await this.#waitForTurn(signal);
    try {
      return await work();
    } finally {
      const [next] = this.#waiting;
      // Should its own signal have come, it fails at once and passes the turn on.
      if (next) next();
      else this.#turns += 1;
    }
  }

  close() {
    this.#isClosed = true;
    for (const engine of this.#all) engine.end(new Error("this module is closed"));
  }

  async #takeBack(/** @type {Engine} */ engine) {
    await engine.settle();
    if (this.#idle.length >= this.#size) engine.end(new Error("spare"));
    if (engine.loss) this.#all.delete(engine);
    else this.#idle.push(engine);
  }

  /** @returns {Promise<void>} */
  #waitForTurn(/** @type {AbortSignal | undefined} */ signal) {
    return new Promise((resolve, reject) => {
      const leave = (/** @type {Event | void} */ abort) => {
        this.#waiting.delete(leave);
        signal?.removeEventListener("abort", leave);
        if (abort) reject(signal?.reason);
        else resolve();
      };
      this.#waiting.add(leave);
      signal?.addEventListener("abort", leave);
    });
  }
}
