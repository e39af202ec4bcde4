// The browser's history. Each entry holds a name of its own, and the page's working state.

/** @import { HistoryEntry } from "./protocol.js" */
/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string} href Relative to the app, wherever that is served: `learn?step=2`, `./`.
 * @property {string} [state]
 * @property {boolean} pushed Whether a press has led here, and not a load, Back or Forward.
 */

import { randomHex } from "./random.js";

const RETRY_MS = 1000;
/** On the site with no service worker, a reload of `learn` would be redirected to `learn/`. */
const PAGES_ARE_FOLDERS = document.getElementById("pages-are-folders") !== null;

/** @type {{push: boolean, place: Place}[]} Safari allows only 100 changes in 30 seconds. */
let unmade = [];
let retry = 0;
let here = arrive();

export const entry = () => here;

/** @returns {Place} */
function arrive() {
  const { name, state } = history.state ?? {};
  const path = location.pathname.slice(new URL(".", document.baseURI).pathname.length);
  const href = (path.replace(/\/$/, "") || "./") + location.search + location.hash;
  const place = { name: name ?? randomHex(), href, state, pushed: false };
  unmade = name ? [] : [{ push: false, place }];
  make();
  return place;
}

/** @param {HistoryEntry} change */
export function change({ how, href, state }) {
  const push = how === "push";
  if (!push && href === here.href && state === here.state) return;
  here = push ? { name: randomHex(), href, state, pushed: true } : { ...here, href, state };
  const last = unmade.at(-1);
  if (last && !push) last.place = here;
  else unmade.push({ push, place: here });
  make();
}

function make() {
  clearTimeout(retry);
  while (unmade.length && made(unmade[0].push, unmade[0].place)) unmade.shift();
  if (unmade.length) retry = setTimeout(make, RETRY_MS);
}

/**
 * Past their limits, Safari and Firefox throw, and Chromium does nothing.
 * @param {boolean} push
 * @param {Place} place
 */
function made(push, { name, href, state }) {
  const before = history.state;
  try {
    history[push ? "pushState" : "replaceState"]({ name, state }, "", urlOf(href));
  } catch {
    return false;
  }
  return history.state !== before;
}

/** @param {string} href */
function urlOf(href) {
  if (href.startsWith("./")) return href;
  const path = PAGES_ARE_FOLDERS ? href.replace(/[?#]|$/, "/$&") : href;
  return `./${path}`; // or `a:b` would name a scheme
}

/** @param {() => void} listener Called after Back or Forward. */
export function watch(listener) {
  const moved = () => {
    here = arrive();
    listener();
  };
  addEventListener("popstate", moved);
  addEventListener("pageshow", ({ persisted }) => persisted && moved());
}
