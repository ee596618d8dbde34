import { messageOf, warn } from "./notices.js";

/** One piece of work at a time. A new one calls off the old, whose late answer is then never used. */
export class Errand {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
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
    let answer;
    try {
      answer = await ask(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (onFailure) onFailure(messageOf(error));
      else warn(messageOf(error), () => signal.aborted || this.run(ask, use));
      return;
    }
    if (!signal.aborted) use(answer);
  }
}
