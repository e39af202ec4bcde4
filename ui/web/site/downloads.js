// Python's files. The page fetches each once, and hands it to both workers.

/** @import { Release, Runtime } from "./messages.js" */

export class Downloads {
  #release;
  #onProgress;
  #wanted = 0;
  #arrived = 0;

  /**
   * @param {Release} release
   * @param {(share: number) => void} onProgress
   */
  constructor(release, onProgress) {
    this.#release = release;
    this.#onProgress = onProgress;
  }

  /**
   * @param {Promise<Blob | null>} saved
   * @returns {Promise<Runtime>}
   */
  async runtime(saved) {
    const [wasm, loader, glue, library, tutor, snapshot] = await Promise.all([
      this.#compile("pyodide.wasm"),
      this.#blob("pyodide.js", "text/javascript"),
      this.#blob("pyodide.asm.js", "text/javascript"),
      this.#blob("python.zip"),
      this.#blob("tutor.zip"),
      saved,
    ]);
    return { wasm, loader, glue, library, tutor, snapshot, lock: this.#release.lock };
  }

  numpy() {
    this.#wanted = this.#arrived = 0;
    return this.#blob("numpy.zip");
  }

  /** Only a response as it came lets the browser compile as it arrives, and keep the result. */
  async #compile(/** @type {string} */ name) {
    const response = await this.#fetch(name);
    if (response.headers.get("Content-Type") !== "application/wasm") {
      return WebAssembly.compile(await new Blob(await this.#read(name, response)).arrayBuffer());
    }
    if (await this.#isKept(name)) return WebAssembly.compileStreaming(response);
    const whole = this.#read(name, response.clone());
    const module = WebAssembly.compileStreaming(response);
    module.catch(() => {}); // a file that is cut short is not the browser's fault
    await whole;
    return module;
  }

  async #blob(/** @type {string} */ name, type = "") {
    const [response, isKept] = await Promise.all([this.#fetch(name), this.#isKept(name)]);
    return new Blob(isKept ? [await response.blob()] : await this.#read(name, response), { type });
  }

  /** The service worker has checked what it keeps, and there is no wait to show. */
  async #isKept(/** @type {string} */ name) {
    const { url } = this.#release.downloads[name];
    return Boolean(
      navigator.serviceWorker?.controller && (await caches.match(url, { ignoreVary: true })),
    );
  }

  async #fetch(/** @type {string} */ name) {
    const { url, size } = this.#release.downloads[name];
    this.#wanted += size;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  }

  /**
   * @param {string} name
   * @param {Response} response
   */
  async #read(name, response) {
    const { url, size } = this.#release.downloads[name];
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (
      response.body
    ).getReader();
    const chunks = [];
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      length += part.value.length;
      this.#arrived += part.value.length;
      this.#onProgress(this.#arrived / this.#wanted);
    }
    if (length === size) return chunks;
    fetch(url, { cache: "reload" }).catch(() => {}); // or the next try would get the same part
    throw new Error(`${name} was cut short.`);
  }
}
