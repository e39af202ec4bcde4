// All that the browser's side knows of the static site. ui/hosts/site.py is the other end.

/** @import { FromWorker, Release, ToWorker } from "./messages.js" */

import { entry } from "../history.js";
import * as app from "../main.js";
import { isEmpty } from "../storage.js";
import { Coach } from "./coach.js";
import { Downloads } from "./downloads.js";
import * as loading from "./loading.js";
import { holdRelease, keepOffline } from "./offline.js";
import * as snapshots from "./snapshot.js";

/** @type {Release} */
const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
const page = entry().href.match(/^\w+/)?.[0] ?? "home";
const downloads = new Downloads(release, loading.progress);
holdRelease(release.name);

const runtime = downloads.runtime(snapshots.saved(release.name));
// After the rest, so that a first lesson does not share the line with it.
const numpy = runtime.then(() => downloads.numpy());
runtime.catch((error) => giveUp(error instanceof WebAssembly.CompileError));

/** @param {Worker} worker @param {ToWorker} data */
const post = (worker, data) => worker.postMessage(data);

/** @param {string} file */
function startWorker(file) {
  const worker = new Worker(new URL(`workers/${file}`, import.meta.url), { type: "module" });
  runtime.then((runtime) => post(worker, { runtime })).catch(() => {});
  numpy.then((numpy) => post(worker, { numpy })).catch(() => {});
  return worker;
}

const pages = startWorker("pages.js");
const coach = new Coach(() => numpy.then(() => startWorker("jobs.js")));
let lastSent = 0;

pages.onerror = () => giveUp(false);
pages.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  if ("reply" in data) {
    loading.hide();
    app.receive(JSON.parse(data.reply));
  } else if ("snapshot" in data) {
    runtime.then((files) => Object.assign(files, data));
    snapshots.save(release.name, data.snapshot);
  } else if ("job" in data) {
    coach.do(data.job).then((outcome) => post(pages, { outcome }));
  } else if ("waitsForNumpy" in data) {
    loading.show("Loading the coach…", false);
    numpy.catch(() => giveUp(false));
  } else if ("died" in data) {
    console.error(data.died);
    snapshots.save(release.name, null); // it may be the cause
    giveUp(false);
  }
};

// A worker loses no message, so a repeat is not passed on.
await app.start(
  (message) => {
    if (message.id !== lastSent) post(pages, { message });
    lastSent = message.id;
  },
  { isRemote: false },
);
const first = release.screens[page === "home" && !isEmpty() ? "back" : page];
loading.show("Loading Euchre Tutor…", page === "home");
app.receive(first ?? release.screens.home);
numpy.then(keepOffline).catch(() => {});
