// The line to the server: one message at a time, repeated until it is acknowledged.
// ui/exchange.py is the other end.

import * as storage from "./storage.js";

const REPEAT_MS = 2500;

let trigger = null;
let session = null;
let turn = 0;
let written = 0;
let lastId = 0;
let repeat = null;
let queue = [];
let onChange = () => {};

export const watch = (listener) => (onChange = listener);
export const waiting = () => queue.length > 0;
export const overdue = () => queue[0]?.tries > 2;
const locked = () => queue.some((message) => message.pressed);

/** Take in the part of the server's data that concerns the line. */
export function receive(data, setTriggerValue) {
  trigger = setTriggerValue;
  turn = data.turn;
  if (data.session !== session) {
    // A new server process knows nothing. It gets the saved state, and the last press is lost.
    session = data.session;
    written = 0;
    queue = [];
    send({ stored: storage.load() });
  } else if (data.ack === queue[0]?.id) {
    queue.shift();
    transmit();
  }
  const writes = data.writes.filter(([number]) => number > written);
  if (writes.length) {
    written = writes.at(-1)[0];
    storage.write(writes.map(([, key, text]) => [key, text]));
  }
}

/** Send what the learner did, unless their last press is still unanswered. */
export function press(message) {
  if (locked()) return false;
  send({ ...message, turn, pressed: true });
  return true;
}

/** Send a message when its time comes. A form filled in quickly on a slow line loses no tap. */
export function send(message) {
  queue.push({ ...message, id: ++lastId, tries: 0 });
  if (queue.length === 1) transmit();
}

function transmit() {
  clearTimeout(repeat);
  if (!queue.length) return;
  queue[0].turn ??= turn;
  queue[0].tries += 1;
  trigger("message", { ...queue[0], session, written });
  repeat = setTimeout(transmit, REPEAT_MS);
  onChange();
}

storage.watch((entries) => {
  const unsent = queue.slice(1).find((message) => message.stored);
  if (unsent) Object.assign(unsent.stored, entries);
  else if (session) send({ stored: entries });
});

let lastPress = { at: 0, x: 0, y: 0 };

/** Is this the second half of a double click? The first may have put another control there. */
export function isEcho(event) {
  const before = lastPress;
  lastPress = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const gap = event.timeStamp - before.at;
  const near = Math.hypot(event.clientX - before.x, event.clientY - before.y) < 12;
  if (event.pointerType === "touch" && near && gap < 250) return true;
  return event.detail === 2 && gap < 500;
}
