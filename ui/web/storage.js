// localStorage on the server's behalf. Writes are made in order, and none after one that fails.

const PREFIX = "euchre.";
const unwritten = new Map();
let blocked = false;

export const canSave = () => !blocked && unwritten.size === 0;

export const isEmpty = () => Object.keys(load()).length === 0;

export function load() {
  const entries = {};
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) entries[key.slice(PREFIX.length)] = localStorage.getItem(key);
    }
  } catch {
    blocked = true;
  }
  return { ...entries, ...Object.fromEntries(unwritten) };
}

export function write(changes) {
  for (const [key, text] of changes) {
    unwritten.delete(key);
    unwritten.set(key, text);
  }
  try {
    for (const [key, text] of unwritten) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unwritten.delete(key);
    }
  } catch {
    // Full or blocked. What is left is tried again with the next write.
  }
}

/** Calls back with `{key: text or null}` when another tab changes something. */
export function watch(onChange) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) onChange({ [key.slice(PREFIX.length)]: newValue });
  });
}
