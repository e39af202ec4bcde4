// Starts the service worker that keeps the site for use with no network.

/** @param {string} release Its files are kept for as long as this page is open. */
export function holdRelease(release) {
  navigator.locks?.request(`euchre ${release}`, { mode: "shared" }, () => new Promise(() => {}));
}

export async function keepOffline() {
  // There is none on plain HTTP, as on a club's own network.
  const worker = await navigator.serviceWorker?.register("service-worker.js");
  const lookForARelease = () => worker?.update().catch(() => {});
  addEventListener("online", () => navigator.serviceWorker?.register("service-worker.js"));
  // An installed app may go for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || lookForARelease());
}
