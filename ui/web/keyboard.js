// Shortcuts, and keeping the focus somewhere useful as controls come and go.
// ui/pages/settings.py lists the shortcuts for the learner.

const MOVES = ".table [data-action]";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

let root = null;
let shortcuts = true;
let byKeyboard = false;
let lastFocus = null;

export const allowShortcuts = (allowed) => (shortcuts = allowed);

export function listen(element) {
  root = element;
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("keydown", onKey, true);
  root.addEventListener("focusin", ({ target }) => (lastFocus = target.dataset.id ?? null));
}

function onKey(event) {
  byKeyboard = true;
  const typing = event.target.matches?.("input, textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !root.isConnected) return;
  const moves = [...root.querySelectorAll(MOVES)];
  const at = moves.indexOf(event.target);
  if (at >= 0 && event.key in ARROWS) {
    moves.at((at + ARROWS[event.key]) % moves.length).focus();
  } else {
    const control = shortcuts && !event.repeat && controlFor(event.key, moves);
    if (!control) return;
    control.click();
  }
  event.preventDefault();
  event.stopPropagation();
}

function controlFor(key, moves) {
  if (/^[1-9]$/.test(key)) return (moves.length ? moves : root.querySelectorAll(".buttons [data-action]"))[key - 1];
  if (key === "n") return root.querySelector("[data-action=next]");
  return [...root.querySelectorAll("[data-key]:not([hidden])")].find((control) => control.dataset.key === key);
}

/** After a redraw, go back to the same control, or else on to whatever the learner does next. */
export function restoreFocus() {
  if (root.contains(document.activeElement)) return;
  const same = [...root.querySelectorAll("[data-id]:enabled, a[data-id], summary")].find(
    (control) => control.dataset.id === lastFocus,
  );
  const onward = [`${MOVES}:not([aria-disabled])`, "[data-action]:not([aria-disabled])", "h1"];
  const next = onward.map((selector) => root.querySelector(selector)).find(Boolean);
  const repeatsAnAnswer = same?.matches("[data-action]:not([data-action=next])");
  const target = same && !repeatsAnAnswer ? same : byKeyboard && next;
  if (target) target.focus({ preventScroll: !byKeyboard });
}
