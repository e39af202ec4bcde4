// Reads a lesson's step or a hint aloud: each passage once, a sentence at a time.

import { listening } from "./connection.js";
import * as voice from "./voice.js";

const HINTS = ".text:is(.hint, .wrong)";
const STORY = ".text:not(.quiet)";
const ANSWERS = ":scope > .buttons > button[data-action]:enabled";

/** @type {Element[]} */
let onScreen = [];
/** @type {WeakSet<Element>} */
let begun = new WeakSet();
/** @type {string[]} What is still to be said. The first is being said, or was cut short. */
let script = [];
/** @type {"silent" | "speaking" | "interrupted" | "finished"} */
let state = "silent";
let pause = 0;
let onChange = () => {};

export const speaking = () => state === "speaking";
export const hasToldAll = () => state === "finished" && isOn();

/** The mute silences the voice too. */
export function isOn() {
  const { sound, readAloud } = listening();
  return sound && readAloud && voice.available();
}

/** @param {() => void} listener Called when `speaking` or `hasToldAll` may have changed. */
export function watch(listener) {
  onChange = listener;
  addEventListener("pagehide", hush);
  addEventListener("popstate", hush);
  addEventListener("keydown", ({ key }) => key === "Escape" && hush(), true);
  document.addEventListener("visibilitychange", () => document.hidden && hush());
}

/**
 * What there is to read.
 * @param {Element} text
 * @param {boolean} narrated All of it, and not only hints.
 */
export function passages(text, narrated) {
  return [...text.querySelectorAll(narrated ? STORY : HINTS)].filter(
    (it) => !it.closest("details"),
  );
}

/**
 * Read whatever is new on the screen.
 * @param {Element[]} shown
 * @param {{plays: boolean, delay: number}} screen Whether it goes on by itself, and how long the
 *   voice is to wait.
 */
export function follow(shown, { plays, delay }) {
  const gone = onScreen.some((passage) => !shown.includes(passage));
  const news = shown.filter((passage) => !begun.has(passage));
  onScreen = shown;
  if (!isOn() || !voice.ready() || document.hidden) return hush();
  if (news.length || gone) tell(news, delay);
  else if (plays && state === "interrupted") sayNext();
}

/** From the top, within the gesture that has turned the voice on. */
export function readAgain() {
  voice.prime();
  if (voice.ready()) tell(onScreen, 0);
  onChange();
}

/** At a press. A lesson that plays by itself takes the sentence up again. */
export function interrupt() {
  if (speaking()) rest("interrupted");
  if (isOn()) voice.prime();
}

export function hush() {
  if (!speaking()) return;
  rest("interrupted");
  onChange();
}

/** The screen has given way to another. */
export function forget() {
  rest("silent");
  onScreen = [];
  begun = new WeakSet();
}

/** @param {typeof state} next */
function rest(next) {
  clearTimeout(pause);
  voice.stop();
  state = next;
}

/**
 * @param {Element[]} news
 * @param {number} delay
 */
function tell(news, delay) {
  rest("silent");
  for (const passage of news) begun.add(passage);
  script = news.flatMap(lines).flatMap(voice.sentences);
  if (!script.length) return;
  state = "speaking";
  if (delay) pause = setTimeout(sayNext, delay);
  else sayNext();
}

/**
 * Its paragraphs and, after a question, the answers to choose from.
 * @param {Element} passage
 */
function lines(passage) {
  const paragraphs = [...passage.querySelectorAll("p")].map((line) => line.textContent);
  const buttons = passage.matches(".ask") ? passage.parentElement?.querySelectorAll(ANSWERS) : null;
  const answers = [...(buttons ?? [])].map((button) => button.textContent.replace(/\.$/, ""));
  const choice = answers.map(
    (it, index) => `${index && index === answers.length - 1 ? "Or " : ""}${it}?`,
  );
  return [...paragraphs, ...choice];
}

function sayNext() {
  state = "speaking";
  voice.speak(script[0], (heard) => {
    script.shift();
    if (heard && script.length) return sayNext();
    state = heard ? "finished" : "silent";
    onChange();
  });
}
