// Python in a worker, from the files that the page sends. A worker fetches nothing itself.

/** @import { FromWorker, Runtime, ToWorker } from "../messages.js" */

const PACKAGES = "/lib/packages";
const TUTOR = "/lib/tutor.zip";

/** @type {(runtime: Runtime) => void} */
let onRuntime;
/** @type {(numpy: Blob) => void} */
let onNumpy;
/** @type {Promise<Runtime>} */
const runtime = new Promise((resolve) => {
  onRuntime = resolve;
});
/** @type {Promise<Blob>} */
const numpyZip = new Promise((resolve) => {
  onNumpy = resolve;
});
/** @type {Promise<void> | null} */
let numpyReady = null;

/** @type {Promise<any>} Pyodide's own types are not at hand, since it is fetched for a build. */
const pyodide = runtime.then(load);
export const site = pyodide.then((python) => python.pyimport("euchre_tutor.ui.hosts.site"));

/** @param {FromWorker} data */
export const post = (data) => postMessage(data);

/** @param {(data: ToWorker) => Promise<void>} handle It is not given the files. */
export function listen(handle) {
  addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if ("runtime" in data) onRuntime(data.runtime);
    else if ("numpy" in data) onNumpy(data.numpy);
    else handle(data).catch((error) => post({ died: String(error) }));
  });
}

export const hasNumpy = () => numpyReady !== null;

export function loadNumpy() {
  numpyReady ??= Promise.all([pyodide, numpyZip]).then(async ([python, zip]) => {
    python.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir: PACKAGES });
    python.runPython(`sys.path.append("${PACKAGES}")`);
  });
  return numpyReady;
}

/** @param {Runtime} files */
async function load({ wasm, loader, glue, library, tutor, lock, snapshot }) {
  useCompiled(wasm);
  const [{ loadPyodide }, { default: createPyodideModule }, memory, zip] = await Promise.all([
    import(URL.createObjectURL(loader)),
    import(URL.createObjectURL(glue)),
    snapshot?.arrayBuffer(),
    tutor.arrayBuffer(),
  ]);
  // Snapshots are not in Pyodide's public API, so a new version needs this tried again.
  const python = await loadPyodide({
    indexURL: location.href,
    packageBaseUrl: location.href,
    stdLibURL: URL.createObjectURL(library),
    lockFileContents: lock,
    createPyodideModule,
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  python.FS.writeFile(TUTOR, new Uint8Array(zip), { canOwn: true });
  if (memory) free(memory);
  else takeSnapshot(python);
  return python;
}

/**
 * Tens of megabytes, which Pyodide would hold on to and the collector is slow to notice.
 * @param {ArrayBuffer & {transfer?: (length: number) => unknown}} buffer
 */
function free(buffer) {
  if (buffer.transfer) buffer.transfer(0);
  else structuredClone(buffer, { transfer: [buffer] });
}

/** @param {any} python */
function takeSnapshot(python) {
  python.runPython(`
import sys
sys.path.append("${TUTOR}")
from euchre_tutor.ui.hosts.site import load_the_first_pages
load_the_first_pages()`);
  const memory = python.makeMemorySnapshot();
  post({ snapshot: new Blob([memory]) });
  free(memory.buffer);
  // Until now it was a stand-in, which notes what a snapshot refers to.
  python.registerJsModule("js", globalThis);
  python.runPython(`sys.modules.pop("js", None)`);
}

/**
 * Pyodide would fetch and compile its WebAssembly in each worker, and has no way to be given it.
 * @param {WebAssembly.Module} module
 */
function useCompiled(module) {
  const ownFetch = fetch;
  globalThis.fetch = (url, options) =>
    String(url).endsWith(".wasm") ? Promise.resolve(new Response()) : ownFetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}

/** @param {any} bytes Python's, or `undefined` for its `None`. */
export function takeBytes(bytes) {
  const copy = /** @type {Uint8Array | undefined} */ (bytes?.toJs());
  bytes?.destroy();
  return copy;
}
