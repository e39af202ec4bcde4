// A moment on the felt. It takes no tap and no focus: whatever skips it goes on to do its own work.

/** @import { MomentData } from "./protocol.js" */

import { classes, h } from "./dom.js";
import { face } from "./faces.js";
import { confetti, scene } from "./moment-art.js";
import { play } from "./sound.js";
import { say } from "./speech.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const FADE_MS = 250;
/** Its words take as long to read at any pace. */
const SHORTEST_MS = 1800;

/** The last trick is seen to fall before anything covers it. */
const LEAD_IN_MS = 1100;
const TUNE_MS = 1100;

export const element = h("div.moments", { "aria-hidden": "true" });

/** @type {MomentData[]} */
let queue = [];
let pace = 1;
let timer = 0;
let onEnd = () => {};

export const holding = () => timer !== 0 && pace > 0;

/** @param {() => void} listener Called when the last moment has gone. */
export function watch(listener) {
  onEnd = listener;
  for (const input of ["pointerdown", "keydown", "click"]) addEventListener(input, skip, true);
}

/**
 * @param {MomentData[]} moments
 * @param {number} nextPace
 */
export function add(moments, nextPace) {
  queue.push(...moments);
  pace = nextPace;
}

/** Show those that are waiting, in turn. Returns how long a voice should wait for the tune. */
export function begin() {
  if (timer || !queue.length) return 0;
  for (const { word, line, tally } of queue)
    say([word, line, tally].map((part) => part.replace(/[^.?!]$/, "$&.")).join(" "));
  const leadIn = LEAD_IN_MS * pace * (queue[0].trump ? 1 : 0.4);
  if (leadIn) timer = setTimeout(showNext, leadIn);
  else showNext();
  return pace && leadIn + TUNE_MS;
}

export function clear() {
  queue = [];
  if (!timer) return;
  clearTimeout(timer);
  timer = 0;
  element.replaceChildren();
}

/** A double tap on the last card does not skip a moment that has yet to appear. */
function skip() {
  if (!element.firstChild) return;
  clear();
  onEnd();
}

function showNext() {
  const moment = queue.shift();
  if (!moment) return skip();
  const { look, glad } = moment;
  const grand = glad && (look === "game" || look === "course");
  const length = Math.max(SHORTEST_MS, (grand ? 4400 : glad ? 3000 : 2600) * pace);
  const lively = pace > 0 && !stillness.matches;
  element.replaceChildren(drawn(moment, lively, length));
  play(glad ? look : look === "game" ? "good-game" : "setback");
  timer = setTimeout(showNext, length);
}

/**
 * @param {MomentData} moment
 * @param {boolean} lively
 * @param {number} length
 */
function drawn(moment, lively, length) {
  const { look, glad, word, line, tally } = moment;
  const words = [h("p.moment-word", {}, word), h("p.moment-line", {}, line)];
  const cast = moment.faces.map((name) => h("span.moment-face", {}, face(name)));
  const foot = h("div.moment-foot", {}, cast, h("p.moment-tally", {}, tally));
  return h(
    `div.moment.moment-${look}${classes({ glad, lively })}`,
    { style: `--fade: ${FADE_MS}ms; --stay: ${length - FADE_MS}ms` },
    lively && glad && confetti(look),
    h("div.moment-card", {}, scene(moment), h("div.moment-words", {}, words), foot),
  );
}
