import { dress } from "./dom.js";
import { messageOf, warn } from "./notices.js";

/** One piece of work at a time. A new one calls off the old, whose late answer is then never used. */
export class Errand {
  #controller = new AbortController();

  #element;

  /** @param {Element} [element] Is shown as busy meanwhile. */
  constructor(element) {
    this.#element = element;
  }

  cancel() {
    this.#controller.abort();
    this.#showBusy(false);
  }

  /**
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} ask
   * @param {(answer: Answer) => void} use
   * @param {(message: string) => void} [onFailure] By default a banner, which offers to try again.
   */
  async run(ask, use, onFailure) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.#showBusy(true);
    const [outcome] = await Promise.allSettled([ask(signal)]);
    if (signal.aborted) return;
    this.#showBusy(false);
    if (outcome.status === "fulfilled") use(outcome.value);
    else if (onFailure) onFailure(messageOf(outcome.reason));
    else warn(messageOf(outcome.reason), () => signal.aborted || this.run(ask, use));
  }

  #showBusy(/** @type {boolean} */ isBusy) {
    if (this.#element) dress(this.#element, { "aria-busy": isBusy });
  }
}
