// Keeps one whole release for use with no network. The build puts `RELEASE` before this.
//
// A release is used only once every file of it has come and matches its hash. It then serves each
// new page. A page that is open already goes on with its own files, which have other addresses.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHES = `euchre ${scope} `;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const file = request.mode === "navigate" ? pageAt(path) : path;
  if (file in RELEASE.files || path.startsWith("files/")) event.respondWith(kept(file, request));
  if (request.mode === "navigate") event.waitUntil(dropOldReleases());
});

/** `learn` is beside the home page, so it takes that page's links to the files. */
function pageAt(/** @type {string} */ path) {
  if (RELEASE.pages.includes(path)) return "index.html";
  return path === "" || path.endsWith("/") ? `${path}index.html` : path;
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function kept(file, request) {
  const from = file.startsWith("files/") ? {} : { cacheName: CACHES + RELEASE.name };
  return (await caches.match(scope + file, { ...from, ignoreVary: true })) ?? fetch(request);
}

/** What has come stays in the cache, so a download that fails goes on where it stopped. */
async function install() {
  const cache = await caches.open(CACHES + RELEASE.name);
  const files = Object.entries(RELEASE.files).map(async ([file, integrity]) => {
    const url = scope + file;
    const known = file.startsWith("files/") && (await caches.match(url, { ignoreVary: true }));
    await cache.put(url, known || (await download(file, integrity)));
  });
  await Promise.all(files);
  await worker.skipWaiting();
}

/**
 * A file whose address holds its hash has probably just been fetched by the page.
 * @param {string} file
 * @param {string} integrity
 */
async function download(file, integrity) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(scope + file, { integrity, cache });
  const response = await (file.startsWith("files/")
    ? get("force-cache").catch(() => get("reload"))
    : get("reload"));
  // Some hosts send `index.html` on to its folder, and a page must not come by a redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Each open page holds a lock in its release's name. A release that is still coming is newer. */
async function dropOldReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHES));
  const held = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  for (const name of names.slice(0, Math.max(names.indexOf(CACHES + RELEASE.name), 0))) {
    if (!held.includes(`euchre ${name.slice(CACHES.length)}`)) await caches.delete(name);
  }
}
