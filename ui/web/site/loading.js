// The box that shows how far loading has got. index.html has it, and says when loading has failed.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const box = part("loading");
const words = part("loading-words");
const bar = /** @type {HTMLProgressElement} */ (part("loading-bar"));
const failed = () => box.className === "failed";

/**
 * @param {string} text
 * @param {boolean} aside Whether there is a page to read meanwhile.
 */
export function show(text, aside) {
  if (failed()) return;
  words.textContent = text;
  box.className = aside ? "aside" : "";
  box.hidden = false;
}

/** @param {number} share Of the download. The rest of the bar stands for starting Python. */
export function progress(share) {
  bar.value = 0.85 * share;
}

export function hide() {
  if (!failed()) box.hidden = true;
}
