// The line to Python: one message at a time, repeated until it is acknowledged.
// ui/runtime/protocol.py says what the messages mean.

/** @import { Listening, Message, Reply } from "./protocol.js" */
/**
 * @typedef {object} Outgoing
 * @property {"open" | "stored" | "press" | "set" | "type" | "then" | "poll" | "listen"} kind
 * @property {Partial<Message>} fields
 * @property {number} id
 * @property {number} tries
 * @property {boolean} [forsaken] It was on its way when the learner went Back or Forward.
 * @property {() => void} [heard] Called once Python has it.
 */

import * as history from "./history.js";
import * as storage from "./storage.js";

const REPEAT_MS = 2500;
const HICCUP_MS = 1000;
const AT_ONCE_SECONDS = 0.5;
const POLL_MS = 2000;
const TYPING_MS = 600;

/** @type {(message: Message) => void} */
let send = () => {};
let onChange = () => {};
let onPress = () => {};
/** @type {Outgoing[]} Only the first has been sent. */
let queue = [];
/** @type {Reply | null} */
let latest = null;
let written = 0;
let lastId = 0;
let repeat = 0;
let poll = 0;
/** @type {{timer: number, long: boolean} | null} */
let outage = null;
/** @type {{timer: number, seconds: number, turn: number} | null} */
let countdown = null;
/** @type {{timer: number, use: string, value: string, heard: () => void} | null} */
let typed = null;

/** @param {Outgoing["kind"]} kind */
const queued = (kind) => queue.some((message) => message.kind === kind && !message.forsaken);

/** A `then` that is due at once is the rest of the answer, and not a pause for the learner. */
const moreToCome = () =>
  queue.some(({ kind }) => kind !== "poll") ||
  (countdown !== null && countdown.seconds < AT_ONCE_SECONDS);
/** Nobody waits for work that they may stop: a screen reader must be able to reach the button. */
export const waiting = () =>
  outage !== null ||
  typed !== null ||
  (latest?.screen.stoppable
    ? queue.some(({ kind }) => kind !== "then" && kind !== "poll")
    : moreToCome());
export const overdue = () => Boolean(outage?.long) || queue[0]?.tries > 1;
/** Has Python yet to hear where the browser is? Until then its screens are of somewhere else. */
export const opening = () => queued("open");

/**
 * @param {(message: Message) => void} sender
 * @param {() => void} listener Called when `waiting` or `overdue` may have changed.
 */
export function start(sender, listener) {
  send = sender;
  onChange = listener;
  history.watch(reopen);
  storage.watch(reportStorage);
  document.addEventListener("visibilitychange", sendTyped);
}

/** @param {() => void} listener Called within the gesture, with each press that is taken. */
export function watchPresses(listener) {
  onPress = listener;
}

/** For a host that knows when the line is down. The next reply shows that it is up again. */
export function lineDown() {
  if (outage) return;
  const timer = setTimeout(() => {
    outage = { timer, long: true };
    onChange();
  }, HICCUP_MS);
  outage = { timer, long: false };
  onChange();
}

/**
 * Take in the part of a reply that concerns the line and storage. It `answers` if it is the first
 * to acknowledge a message, and the learner is still where that was sent from.
 * @param {Reply} reply
 */
export function receive(reply) {
  const sameSession = reply.session === latest?.session;
  if (sameSession && latest && reply.draw <= latest.draw) return { isNew: false, answers: false };
  const wasDown = outage !== null;
  clearTimeout(outage?.timer);
  outage = null;
  latest = reply;
  if (!sameSession) {
    // A new server process knows nothing. It gets the saved state, and the last press is lost.
    const unheard = queue.filter(({ kind }) => kind === "type");
    written = 0;
    queue = [];
    sendThenAfter(null, 0);
    enqueue("open", { ...whereabouts(), stored: storage.load() });
    for (const { fields, heard } of unheard) enqueue("type", { ...fields, turn: undefined }, heard);
    return { isNew: true, answers: false };
  }
  const answered = reply.ack === queue[0]?.id ? queue.shift() : undefined;
  answered?.heard?.();
  if (answered?.kind === "stored") storage.acknowledge(answered.fields.stored ?? {});
  for (const { number, changes } of reply.writes.filter(({ number }) => number > written)) {
    storage.write(changes);
    written = number;
  }
  if (answered || wasDown) transmit();
  return { isNew: true, answers: Boolean(answered && !answered.forsaken) };
}

/**
 * Send what the learner did, unless their last press is still unanswered. On a screen that is about
 * to give way to another, only a link still means what it says.
 * @param {Partial<Message>} fields
 */
export function press(fields) {
  if (queued("press") || (opening() && !fields.go)) return false;
  sendTyped();
  // What was typed makes a new turn of the same screen, for which the press is not too late.
  const turn = queued("type") ? undefined : latest?.turn;
  enqueue("press", opening() ? { go: fields.go } : { ...fields, turn });
  onPress();
  return true;
}

/**
 * Send a control's value when its time comes. A form filled in quickly on a slow line loses no tap.
 * @param {string} use
 * @param {unknown} value
 */
export function set(use, value) {
  if (opening()) return;
  sendTyped();
  enqueue("set", { use, value });
  onPress();
}

/**
 * Send a box's text soon, and in any case before whatever the learner does next.
 * @param {string} use
 * @param {string} value
 * @param {() => void} heard
 */
export function type(use, value, heard) {
  if (typed?.use !== use) sendTyped();
  typed = { timer: typed?.timer ?? setTimeout(sendTyped, TYPING_MS), use, value, heard };
  onChange();
}

function sendTyped() {
  if (!typed) return;
  const { timer, use, value, heard } = typed;
  clearTimeout(timer);
  typed = null;
  // Only a box's latest text matters, however long the line has been down.
  queue = queue.filter((it) => it.tries > 0 || it.kind !== "type" || it.fields.use !== use);
  enqueue("type", { use, value }, heard);
}

/** @param {Listening} listen */
export function setListening(listen) {
  enqueue("listen", { listen });
}

/**
 * The mute and the voice as the learner last set them, whether or not Python has heard.
 * @returns {Listening}
 */
export function listening() {
  const unheard = queue.filter(({ kind }) => kind === "listen").at(-1)?.fields.listen;
  return unheard ?? { sound: latest?.sound ?? false, readAloud: latest?.readAloud ?? false };
}

/**
 * Ask for what a screen does unasked, or with null call that off. A screen that is only drawn again
 * does not start the wait afresh, and a busy line delays the message but does not lose it.
 * @param {number | null} seconds
 * @param {number} turn
 */
export function sendThenAfter(seconds, turn) {
  if (countdown?.seconds === seconds && countdown.turn === turn) return;
  clearTimeout(countdown?.timer);
  countdown = null;
  if (seconds === null || opening()) return;
  const timer = setTimeout(() => {
    countdown = null;
    // biome-ignore lint/suspicious/noThenProperty: it is not a function, so no promise takes it up
    if (!queued("then")) enqueue("then", { then: true, turn });
  }, seconds * 1000);
  countdown = { timer, seconds, turn };
}

/**
 * Ask after work in the background, once the line has been quiet for a while. A hidden tab leaves
 * that work to the one in sight.
 * @param {boolean} wanted
 */
export function pollWhenIdle(wanted) {
  clearTimeout(poll);
  if (!wanted) return;
  poll = setTimeout(() => {
    if (queue.length || document.hidden) pollWhenIdle(true);
    else enqueue("poll", { poll: true });
  }, POLL_MS);
}

function whereabouts() {
  const { href, state } = history.entry();
  const { origin, pathname } = new URL(".", document.baseURI);
  return { open: href, state, zone: -new Date().getTimezoneOffset(), base: origin + pathname };
}

/** After Back or Forward. What has been sent cannot be called back, but now leads nowhere. */
function reopen() {
  if (!latest) return;
  sendTyped();
  const lasting = ["stored", "listen", "type"];
  queue = queue.filter(({ kind, tries }) => tries > 0 || lasting.includes(kind));
  if (queue.length) queue[0].forsaken = true;
  sendThenAfter(null, 0);
  enqueue("open", whereabouts());
}

function reportStorage() {
  if (latest && !queue.some(({ kind, tries }) => kind === "stored" && !tries))
    enqueue("stored", {});
}

/**
 * @param {Outgoing["kind"]} kind
 * @param {Partial<Message>} fields
 * @param {() => void} [heard]
 */
function enqueue(kind, fields, heard) {
  queue.push({ kind, fields, heard, id: ++lastId, tries: 0 });
  if (queue.length === 1) transmit();
  else onChange();
}

function transmit() {
  clearTimeout(repeat);
  const [message] = queue;
  if (message?.kind === "stored" && !message.tries) {
    message.fields.stored = storage.news();
    if (!Object.keys(message.fields.stored).length) {
      queue.shift();
      return transmit();
    }
  }
  if (message && latest) {
    const { id, fields } = message;
    fields.turn ??= latest.turn;
    message.tries += 1;
    send({ ...fields, id, session: latest.session, turn: fields.turn, written });
    repeat = setTimeout(transmit, REPEAT_MS);
  }
  onChange();
}
