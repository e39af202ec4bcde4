// Draws the blocks of ui/parts/teaching_blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { set } from "./connection.js";
import { h, svg } from "./dom.js";
import { drafts } from "./leftovers.js";

const PAUSE_MS = 500;
/** The white squares that a scanner needs around a code. */
const MARGIN = 4;

/** @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} By id. */
const boxes = new Map();
/** @type {{id: string, timer: number} | null} The box whose text Python has yet to be sent. */
let unsent = null;

function send() {
  if (!unsent) return;
  const { id, timer } = unsent;
  const box = boxes.get(id);
  unsent = null;
  clearTimeout(timer);
  if (!box?.isConnected || !box.validity.valid) return;
  drafts.delete(id);
  set(id, box.value);
}

/** @param {string} id */
function sendSoon(id) {
  if (unsent?.id === id) clearTimeout(unsent.timer);
  else send();
  unsent = { id, timer: setTimeout(send, PAUSE_MS) };
}

// On a phone, a tap on a button need not take the focus from a box.
addEventListener("pointerdown", send, { capture: true, passive: true });

/**
 * The box that is being typed in is left alone, whatever Python has made of its text.
 * @param {Blocks.TextBox} block
 */
function TextBox({ id, label, value, limit, lines, placeholder, days }) {
  const typedIn = boxes.get(id);
  if (typedIn?.parentElement && typedIn === document.activeElement) return typedIn.parentElement;
  const [min, max] = days;
  const marks = { "data-id": id, maxlength: limit, placeholder, autocomplete: "off" };
  const box =
    lines > 1
      ? h("textarea", { ...marks, rows: lines })
      : h("input", min ? { "data-id": id, type: "date", min, max } : marks);
  box.value = drafts.get(id) ?? value;
  box.oninput = () => {
    drafts.set(id, box.value);
    sendSoon(id);
  };
  box.onblur = send;
  boxes.set(id, box);
  if (drafts.has(id)) sendSoon(id); // typed just before a reload
  return h("label.text-box", {}, h("b", {}, label), box);
}

/** @param {Blocks.QrCode} block */
function QrCode({ label, rows }) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1H${index}z`,
    ),
  );
  const side = rows.length + 2 * MARGIN;
  const code = svg(
    `${-MARGIN} ${-MARGIN} ${side} ${side}`,
    `<path d="M${-MARGIN} ${-MARGIN}h${side}v${side}H${-MARGIN}z" fill="#fff"/>` +
      `<path d="${runs.join("")}" fill="#000"/>`,
  );
  const box = h("div.qr-code", { role: "img", "aria-label": label }, code);
  box.style.setProperty("--squares", `${side}`);
  return box;
}

export const teachingBlocks = { QrCode, TextBox };
