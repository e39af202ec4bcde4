// localStorage on Python's behalf. It is shared with other tabs, and may be full or blocked.

/** @typedef {[key: string, text: string | null]} Change */
/** @typedef {Record<string, string | null>} Entries */

import { randomHex } from "./random.js";

const PREFIX = "euchre.";
const SEED = "seed";
const BURST_MS = 50;

/** @type {Map<string, string | null>} What each key held when Python last knew about it. */
let agreed = new Map();
/** @type {Set<string>} Keys that Python believes it has written, though they were left alone. */
const overruled = new Set();
/** @type {Change[][]} Batches, each from the change that did not fit. */
let pending = [];
/** @type {string | null} */
let unsavedSeed = null;
let blocked = false;
let onChange = () => {};

export const canSave = () => !blocked && pending.length === 0;

export const isEmpty = () => [...read().keys()].every((key) => key === SEED) && !pending.length;

/**
 * All there is, for a Python that knows nothing yet. That includes what could not be saved.
 * @returns {Entries}
 */
export function load() {
  const held = read();
  dropOverruled((key) => (held.get(key) ?? null) !== known(key));
  agreed = held;
  overruled.clear();
  const entries = new Map([...held, ...pending.flat()]);
  return Object.fromEntries([...entries].filter(([, text]) => text !== null));
}

/**
 * Where storage differs from what Python believes.
 * @returns {Entries}
 */
export function news() {
  const held = read();
  /** @param {string} key */
  const changed = (key) => overruled.has(key) || (held.get(key) ?? null) !== known(key);
  dropOverruled(changed);
  const keys = new Set([...overruled, ...held.keys(), ...agreed.keys()].filter(changed));
  overruled.clear();
  return Object.fromEntries([...keys].map((key) => [key, held.get(key) ?? null]));
}

/** @param {Entries} entries The `news` that Python has now heard. */
export function acknowledge(entries) {
  for (const [key, text] of Object.entries(entries)) agreed.set(key, text);
}

/**
 * Make one batch of changes, and try again those of earlier batches that did not fit.
 * @param {Change[]} changes
 */
export function write(changes) {
  const keys = new Set(changes.map(([key]) => key));
  /** @type {Change[]} What waited for a superseded change now waits for this batch. */
  const followers = [];
  for (const batch of pending) {
    const superseded = batch.findIndex(([key]) => keys.has(key));
    if (superseded >= 0)
      followers.push(...batch.splice(superseded).filter(([key]) => !keys.has(key)));
  }
  dropOverruled((key) => current(key) !== known(key));
  pending = [[...changes, ...followers], ...pending].map(attempt).filter((rest) => rest.length);
  if (overruled.size || keys.has(SEED)) queueMicrotask(onChange);
}

/**
 * Make changes in order until one fails, and return the rest.
 * @param {Change[]} batch
 */
function attempt(batch) {
  for (const [index, [key, text]] of batch.entries()) {
    // A write made in ignorance of another tab's loses.
    if (current(key) !== known(key)) overruled.add(key);
    else if (put(key, text)) agreed.set(key, text);
    else return batch.slice(index);
  }
  return [];
}

/**
 * Give up a waiting change whose key another tab has written, and all that waits for it.
 * @param {(key: string) => boolean} changed
 */
function dropOverruled(changed) {
  for (const batch of pending) {
    const beaten = batch.findIndex(([key]) => changed(key));
    if (beaten >= 0) for (const [key] of batch.splice(beaten)) overruled.add(key);
  }
  pending = pending.filter((batch) => batch.length);
}

/** @param {string} key */
const known = (key) => agreed.get(key) ?? null;

/** @param {string} key */
function current(key) {
  const unsaved = key === SEED ? unsavedSeed : null;
  try {
    return localStorage.getItem(PREFIX + key) ?? unsaved;
  } catch {
    return unsaved;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** What storage holds now. There is always a seed, from which Python makes the unplayed deals. */
function read() {
  const seed = current(SEED) ?? JSON.stringify({ version: 1, seed: randomHex() });
  if (seed === unsavedSeed || current(SEED) === null) unsavedSeed = put(SEED, seed) ? null : seed;
  /** @type {Map<string, string | null>} */
  const held = new Map([[SEED, seed]]);
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) held.set(name.slice(PREFIX.length), localStorage.getItem(name));
    }
  } catch {
    blocked = true;
  }
  return held;
}

/** @param {() => void} listener Called when there may be `news`. */
export function watch(listener) {
  onChange = listener;
  let burst = 0;
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith(PREFIX)) return; // it is null after `clear()`
    clearTimeout(burst);
    burst = setTimeout(listener, BURST_MS);
  });
  // A frozen tab misses events.
  addEventListener("focus", listener);
  addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
