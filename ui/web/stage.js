// What goes with a screen besides its cards and text: moments, sounds and the voice.

/** @import { Reply } from "./protocol.js" */

import { watchPresses } from "./connection.js";
import * as moments from "./moments.js";
import * as narrator from "./narrator.js";
import * as sound from "./sound.js";
import * as switches from "./sound-switches.js";
import * as tableSounds from "./table-sounds.js";

const BREATH_SECONDS = 0.7;
const ANSWERS = "[data-action]:not([data-action=next]), .card";

/** @type {Reply | null} */
let shown = null;
/** The last click was on a move or an answer, and not on a way to be shown one. */
let answered = false;
/** @type {WeakSet<Element>} The replies to answers that have been on the screen. */
const judged = new WeakSet();

/**
 * @param {Element} table
 * @param {() => void} listener Called when `wait` may have changed.
 */
export function start(table, listener) {
  table.querySelector(".felt")?.append(moments.element, switches.mute);
  moments.watch(listener);
  narrator.watch(listener);
  watchPresses(narrator.interrupt);
  /** @param {Event} event */
  const onClick = ({ target }) => {
    answered = target instanceof Element && target.closest(ANSWERS) !== null;
  };
  addEventListener("click", onClick, true);
}

/**
 * Call this before a screen is drawn.
 * @param {Reply} reply
 * @param {boolean} cameBack By a load, Back or Forward.
 */
export function cue(reply, cameBack) {
  const { page, screen, pace } = reply;
  if (cameBack || page !== shown?.page || screen.view !== shown.screen.view) {
    moments.clear();
    narrator.forget();
  }
  if (cameBack || page !== shown?.page) tableSounds.forget();
  if (cameBack) answered = false;
  shown = reply;
  sound.keepPace(pace);
  moments.add(screen.moments ?? [], pace);
  switches.show();
}

/**
 * Call this whenever the text has been drawn.
 * @param {Element} text
 * @param {boolean} atRest Whether the table has shown all its moves.
 */
export function follow(text, atRest) {
  if (!shown?.screen.table) return switches.offerVoice(text, false);
  const { narrated, waits } = shown.screen;
  const passages = narrator.passages(text, Boolean(narrated));
  switches.offerVoice(text, passages.length > 0);
  soundVerdict(text, waits);
  if (!atRest) return;
  const delay = moments.begin();
  narrator.follow(passages, { plays: shown.then !== null, delay });
}

/**
 * @param {Element} text
 * @param {boolean} inAGame There, good news has its points or its moment to be heard by.
 */
function soundVerdict(text, inAGame) {
  const verdict = text.querySelector(inAGame ? ".text.wrong" : ".text:is(.right, .wrong)");
  if (!verdict || judged.has(verdict)) return;
  judged.add(verdict);
  if (answered) sound.play(verdict.matches(".right") ? "right" : "wrong");
}

/**
 * How long a screen that goes on by itself waits, or null for as long as it is being held.
 * @param {number | null} seconds What Python allows for reading it.
 */
export function wait(seconds) {
  if (seconds === null || seconds < BREATH_SECONDS) return seconds;
  if (moments.holding() || narrator.speaking()) return null;
  return narrator.hasToldAll() ? BREATH_SECONDS : seconds;
}
