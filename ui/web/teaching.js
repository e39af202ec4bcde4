// Draws the blocks of ui/parts/teaching_blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { set, type } from "./connection.js";
import { Button, Tile } from "./controls.js";
import { classes, h, inked, svg } from "./dom.js";
import { drafts } from "./leftovers.js";

const SUIT_NAMES = { "♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club" };
/** The white squares that a scanner needs around a code. */
const MARGIN = 4;

/** @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} By id. */
const boxes = new Map();

/**
 * Until Python has heard it, the text is kept for a reload too.
 * @param {string} id
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
function send(id, { value, validity }) {
  drafts.set(id, value);
  if (validity.valid) type(id, value, () => drafts.get(id) === value && drafts.delete(id));
}

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/).join(" ");

/**
 * The box that is being typed in stays, and changes only if its words were changed elsewhere.
 * @param {Blocks.TextBox} block
 */
function TextBox({ id, label, value, limit, lines, placeholder, days, suits }) {
  const typedIn = boxes.get(id);
  const whole = typedIn?.closest(".text-box");
  if (typedIn && whole?.contains(document.activeElement)) {
    if (!drafts.has(id) && words(typedIn.value) !== words(value)) typedIn.value = value;
    return whole;
  }
  const [min, max] = days;
  const marks = { "data-id": id, maxlength: limit, placeholder, autocomplete: "off" };
  const box =
    lines > 1
      ? h("textarea", { ...marks, rows: lines, style: `--lines: ${lines}` })
      : h("input", min ? { "data-id": id, type: "date", min, max } : marks);
  box.value = drafts.get(id) ?? value;
  box.oninput = () => send(id, box);
  boxes.set(id, box);
  if (drafts.has(id)) send(id, box); // typed just before a reload
  const field = h("label", {}, h("b", {}, inked(label)), box);
  return h("div.text-box", {}, field, suits && suitKeys(id, box));
}

/**
 * No keyboard has them.
 * @param {string} id
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
function suitKeys(id, box) {
  const keys = Object.entries(SUIT_NAMES).map(([symbol, name]) => {
    const onclick = () => {
      box.setRangeText(symbol, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box.focus();
      send(id, box);
    };
    /** @param {MouseEvent} event */
    const onmousedown = (event) => event.preventDefault(); // the box keeps the focus
    return h("button", { "aria-label": `Type a ${name}`, onclick, onmousedown }, inked(symbol));
  });
  return h("div.suit-keys", {}, keys);
}

/** @param {Blocks.Toggles} block */
function Toggles({ id, label, options, ticked, detail }) {
  const buttons = options.map(([key, text]) => {
    const marks = { "data-id": `${id} ${key}`, "aria-pressed": String(ticked.includes(key)) };
    return h("button", { ...marks, onclick: () => set(id, key) }, inked(text));
  });
  const parts = [h("div.segments", {}, buttons), detail && h("small", {}, inked(detail))];
  return h("div.choice.toggles", { role: "group", "aria-label": label }, h("b", {}, label), parts);
}

/** @param {Blocks.StepRow} block */
function StepRow({ buttons: [tile, ...small], just_moved: moved }) {
  const buttons = small.map((button) => Button(button));
  const marks = classes({ "just-moved": moved });
  return h(`div.step-row${marks}`, {}, h("div.tiles", {}, Tile(tile)), buttons);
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

export const teachingBlocks = { QrCode, StepRow, TextBox, Toggles };
