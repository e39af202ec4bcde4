// What this browser may do to a site's storage, and whether it can install the site.

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallPrompt */

const agent = navigator.userAgent;

/** An iPad says that it is a Mac. Every browser on either is Safari underneath. */
export const isIos =
  /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const isSafari = isIos || (/AppleWebKit/.test(agent) && !/Chrome|Android/.test(agent));
const asksTheLearner = !isSafari && /Firefox/.test(agent);

const hasManifest = () => document.querySelector("link[rel=manifest]") !== null;
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {InstallPrompt | null} */
let installPrompt = null;
let justInstalled = false;
/** @type {Promise<unknown> | undefined} */
let askedQuietly;
let onChange = () => {};

// Held back, or the browser would make its own offer in the middle of a lesson.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {InstallPrompt} */ (event);
  onChange();
});
addEventListener("appinstalled", () => {
  justInstalled = true;
  askedQuietly = undefined; // an installed site is more readily granted it
  onChange();
});

/** @param {() => void} listener Called when `standing` may have changed. */
export function watch(listener) {
  onChange = listener;
}

/**
 * With something at stake, this first asks for persistent storage, unless that shows a prompt.
 * @param {boolean} atStake
 */
export async function standing(atStake) {
  // There is no `navigator.storage` on plain HTTP, as on a club's own network.
  const isPersisted = async () => Boolean(await navigator.storage?.persisted?.().catch(() => {}));
  if (atStake && !asksTheLearner && !(await isPersisted())) {
    askedQuietly ??= navigator.storage?.persist?.().catch(() => {});
    await askedQuietly;
  }
  const persisted = await isPersisted();
  const installable = hasManifest() && !isInstalled() && !justInstalled;
  return {
    persisted,
    /** After seven days of use without a visit. */
    expires: isSafari && !persisted && !isInstalled(),
    canAsk: asksTheLearner && !persisted && Boolean(navigator.storage?.persist),
    installsByShare: installable && isIos,
    installsByPrompt: installable && installPrompt !== null,
  };
}

export async function askToPersist() {
  await navigator.storage.persist().catch(() => {});
  onChange();
}

/** The browser's prompt can be shown only once. */
export async function install() {
  const offer = installPrompt;
  installPrompt = null;
  await offer?.prompt().catch(() => {});
  onChange();
}
