// The second worker, which searches for drills. It starts when it is first wanted, and again if it dies.

/** @import { FromWorker, ToWorker } from "./messages.js" */

const TRIES = 3;

export class Coach {
  #start;
  /** @type {Promise<Worker> | null} */
  #worker = null;

  /** @param {() => Promise<Worker>} start Gives a worker that has been sent all its files. */
  constructor(start) {
    this.#start = start;
  }

  /**
   * @param {Uint8Array} job
   * @returns {Promise<Uint8Array | null>} Null if every worker that tried it has died.
   */
  async do(job) {
    for (let tries = 0; tries < TRIES; tries++) {
      this.#worker ??= this.#start();
      const worker = await this.#worker;
      /** @type {FromWorker} */
      const answer = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ died: message });
        worker.postMessage(/** @satisfies {ToWorker} */ ({ job }));
      });
      if ("outcome" in answer) return answer.outcome;
      worker.terminate();
      this.#worker = null;
    }
    return null;
  }
}
