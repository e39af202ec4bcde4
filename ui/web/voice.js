// A voice on this device. One that would send the text to a server is never used.

import { inWords } from "./cards.js";
import { onGesture } from "./gesture.js";

const LONGEST = 160;
const START_MS = 3000;
const WATCH_MS = 400;
/** Far slower than any voice speaks. */
const LETTER_MS = 120;
/** Apple's joke voices, which come early in its list. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {SpeechSynthesisVoice | null | undefined} Undefined until it has been looked for. */
let chosen;
/** @type {SpeechSynthesisUtterance | null} Chrome may collect one that nothing holds. */
let current = null;
let watchdog = 0;
let allowed = false;
let primed = false;

onGesture(() => {
  allowed = true;
});

/** @param {() => void} listener Called when `available` may have changed: voices load late. */
export function watch(listener) {
  synthesis?.addEventListener?.("voiceschanged", () => {
    chosen = undefined;
    listener();
  });
}

export function available() {
  // Safari may fill its list with no event, so an empty one is asked for again.
  chosen ??= best(synthesis?.getVoices() ?? []);
  return chosen !== null;
}

/** @param {SpeechSynthesisVoice[]} voices */
function best(voices) {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ name, lang, default: usual }) =>
    (NOVELTY.test(name) ? -8 : 0) +
    (/premium|enhanced|natural/i.test(name) ? 4 : 0) +
    (lang.replace("_", "-") === navigator.language ? 2 : 0) +
    (usual ? 1 : 0);
  const ours = voices.filter(({ localService, lang }) => localService && /^en([-_]|$)/i.test(lang));
  return ours.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

/**
 * A text as it is to be said, in pieces that are short enough for any voice.
 * @param {string} text
 */
export function sentences(text) {
  const rank = "(?:10|[9JQKA])[♠♥♦♣]";
  const listed = text
    .replaceAll("\ufe0e", "")
    .replace(new RegExp(`(${rank}) (?=${rank})`, "g"), "$1, ")
    .replace(/\b([Aa]) (A[♠♥♦♣])/g, "$1n $2");
  const plain = inWords(listed)
    .replace(/(\d)\s?[–-]\s?(?=\d)/g, "$1 to ")
    .replace(/(^|[\s(])[−-](?=\d)/g, "$1minus ")
    .replace(/(^|[\s(])\+(?=\d)/g, "$1plus ")
    .replace(/\s*±\s*/g, ", give or take ")
    .replace(/\s+[·—–>]\s+/g, ", ")
    .replace(/[*_`#✓✕‹›▸←→★☆]/g, "")
    .replace(/\s+/g, " ");
  return plain
    .replace(/([.?!…]["”’)]?) /g, "$1\n")
    .split("\n")
    .flatMap((sentence) => shortened(sentence.trim()))
    .filter((piece) => /[\p{L}\d]/u.test(piece));
}

/**
 * @param {string} sentence
 * @returns {string[]}
 */
function shortened(sentence) {
  if (sentence.length <= LONGEST) return [sentence];
  const head = sentence.slice(0, LONGEST);
  const cut = (head.match(/^.{40,}[,;:] /) ?? head.match(/^.+ /) ?? [head])[0];
  return [cut.trim(), ...shortened(sentence.slice(cut.length))];
}

/** iOS speaks unasked only after it has spoken within a gesture. Call this within one. */
export function prime() {
  if (primed || !allowed || !available()) return;
  primed = true;
  synthesis?.speak(Object.assign(utterance(" "), { volume: 0 }));
}

/** @param {string} text */
const utterance = (text) =>
  Object.assign(new SpeechSynthesisUtterance(text), {
    voice: chosen,
    lang: chosen?.lang,
    rate: 0.95,
  });

export const ready = () => allowed && available();

/**
 * @param {string} sentence
 * @param {(heard: boolean) => void} done Always called, unless `stop` comes first.
 */
export function speak(sentence, done) {
  stop();
  const [spoken, since] = [utterance(sentence), performance.now()];
  let started = false;
  /** @param {boolean} heard */
  const finish = (heard) => {
    if (current !== spoken) return;
    clearInterval(watchdog);
    current = null;
    done(heard);
  };
  spoken.onstart = () => {
    started = true;
  };
  spoken.onend = () => finish(true);
  spoken.onerror = () => finish(false);
  // Some voices never report their end, and some never start.
  watchdog = setInterval(() => {
    if (started && synthesis?.speaking === false) return finish(true);
    const busy = started || synthesis?.speaking;
    if (performance.now() - since < START_MS + (busy ? sentence.length * LETTER_MS : 0)) return;
    stop();
    done(started);
  }, WATCH_MS);
  current = spoken;
  primed = true;
  synthesis?.speak(spoken);
}

export function stop() {
  if (!current) return;
  clearInterval(watchdog);
  current = null;
  synthesis?.cancel();
}
