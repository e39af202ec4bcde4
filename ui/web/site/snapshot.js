// Python's memory once it has started, kept beside its release. Starting from it is four times as
// quick. It is too large to download, so each browser makes its own on the first visit.

const KEY = new URL("snapshot", document.baseURI);

/** @param {string} release As workers/service-worker.js names it, which also drops the old ones. */
const cacheOf = (release) => caches.open(`euchre ${new URL(".", KEY)} ${release}`);

/** @param {string} release */
export async function saved(release) {
  try {
    return (await (await (await cacheOf(release)).match(KEY))?.blob()) ?? null;
  } catch {
    return null; // there are no caches on plain HTTP, or with storage blocked
  }
}

/**
 * @param {string} release
 * @param {Blob | null} snapshot Null removes it.
 */
export async function save(release, snapshot) {
  try {
    const cache = await cacheOf(release);
    await (snapshot ? cache.put(KEY, new Response(snapshot)) : cache.delete(KEY));
  } catch {
    // The next start is then only slower.
  }
}
