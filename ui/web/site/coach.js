// The second worker, for the coach's long work. It starts when it is wanted, and again if it dies.

/** @import { FromWorker, ToWorker } from "./messages.js" */

const TRIES = 3;
/** Left with nothing to do for so long, it gives its memory back. */
const IDLE_MS = 60_000;

export class Coach {
  #start;
  /** @type {Promise<Worker> | null} */
  #worker = null;
  #idle = 0;

  /** @param {() => Promise<Worker>} start Gives a worker that has been sent all its files. */
  constructor(start) {
    this.#start = start;
  }

  /**
   * @param {Uint8Array} job
   * @returns {Promise<Uint8Array | null>} Null if every worker that tried it has died.
   */
  async do(job) {
    clearTimeout(this.#idle);
    for (let tries = 0; tries < TRIES; tries++) {
      this.#worker ??= this.#start();
      const worker = await this.#worker;
      /** @type {FromWorker} */
      const answer = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ died: message });
        worker.postMessage(/** @satisfies {ToWorker} */ ({ job }));
      });
      if ("outcome" in answer) {
        this.#idle = setTimeout(() => this.#stop(worker), IDLE_MS);
        return answer.outcome;
      }
      this.#stop(worker);
    }
    return null;
  }

  /** @param {Worker} worker */
  #stop(worker) {
    worker.terminate();
    this.#worker = null;
  }
}
