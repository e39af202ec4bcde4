// Shortcuts, and keeping the focus somewhere useful as controls come and go.
// ui/pages/settings.py lists the shortcuts for the learner.

const MOVES = ".table [data-action]";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const lower = (letter) => letter.toLowerCase();

let root = null;
let shortcuts = true;
let byKeyboard = false;
let lastFocus = {};

export const allowShortcuts = (allowed) => (shortcuts = allowed);

export function listen(element) {
  root = element;
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("keydown", onKey, true);
  root.addEventListener("focusin", ({ target }) => (lastFocus = { ...target.dataset }));
}

function onKey(event) {
  byKeyboard = true;
  const typing = event.target.matches?.("input, textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const moves = [...root.querySelectorAll(MOVES)];
  const at = moves.indexOf(event.target);
  if (at >= 0 && event.key in ARROWS) {
    moves.at((at + ARROWS[event.key]) % moves.length).focus();
  } else {
    const control = shortcuts && !event.repeat && controlFor(event.key.replace(/^[A-Z]$/, lower), moves);
    if (!control) return;
    control.click();
  }
  event.preventDefault();
  event.stopPropagation();
}

function controlFor(key, moves) {
  const answers = moves.length ? moves : root.querySelectorAll(".buttons [data-action]");
  if (/^[1-9]$/.test(key)) return answers[key - 1];
  if (key === "Escape") return root.querySelector(".table [aria-expanded=true]");
  if (key === "n") return root.querySelector("[data-action=next]");
  return [...root.querySelectorAll("[data-key]:not([hidden])")].find((control) => control.dataset.key === key);
}

/** On a new page the focus starts afresh, and does not stay behind in the menu. */
export function letGo() {
  document.activeElement.blur();
  lastFocus = {};
}

/** After a redraw, go back to the same control, or else on to whatever the learner does next. */
export function restoreFocus() {
  if (root.contains(document.activeElement)) return;
  const controls = [...root.querySelectorAll("[data-id]:enabled, a[data-id], summary")];
  // "Next" is the same control whatever its label. Any other move or answer is not to be repeated.
  const same = controls.find(({ dataset: { id, action } }) =>
    action ? action === "next" && lastFocus.action === "next" : id === lastFocus.id,
  );
  const onward = [`${MOVES}:not([aria-disabled])`, "[data-action]:not([aria-disabled])", "h1"];
  const next = onward.map((selector) => root.querySelector(selector)).find(Boolean);
  const target = same ?? (byKeyboard && next);
  if (target) target.focus({ preventScroll: !byKeyboard });
}
