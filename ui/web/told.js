// The reminders that this browser has given. Python has no use for them, and never reads the key.

const KEY = "euchre.told";
const VERSION = 1;

/** @returns {unknown[] | null} Null if storage is blocked, or holds what we must leave alone. */
function read() {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return [];
    const { version, told } = JSON.parse(text);
    return version === VERSION && Array.isArray(told) ? told : null;
  } catch {
    return null;
  }
}

/**
 * What could not be remembered counts as told, or it would be told for ever.
 * @param {string} topic
 */
export const wasTold = (topic) => read()?.includes(topic) ?? true;

/** @param {string[]} topics */
export function noteTold(topics) {
  const before = read();
  if (!before) return;
  const told = [...new Set([...before, ...topics])];
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, told }));
  } catch {
    // The page says so when storage is full.
  }
}
