// The blocks that a learner presses, picks or types in.

/** @import { Attributes, Child, Children } from "./dom.js" */
/** @import * as Blocks from "./protocol.js" */

import { band, label as cardLabel, drawing, spoken } from "./cards.js";
import { press, set } from "./connection.js";
import { classes, h, inked, rich } from "./dom.js";
import { isEcho } from "./echo.js";
import { drafts } from "./leftovers.js";
import { say } from "./speech.js";

const MOST_BUTTONS_IN_A_ROW = 5;

/**
 * A real link, which a plain click follows without reloading the page.
 * @param {{go: string, use?: string}} message
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function link(message, attributes, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (!isEcho(event)) press(message);
  };
  return h("a", { href: message.go, onclick, ...attributes }, children);
}

/**
 * @param {Blocks.Button} button
 * @param {Child} face
 */
export function Button({ id, on, label, tone, primary, action, key, name }, face = inked(label)) {
  const attributes = {
    class: `button ${tone}${primary ? " primary" : ""}`,
    "data-id": id,
    "data-action": (on && action) || null,
    "data-key": key || null,
    "aria-label": name || null,
    title: name || null,
  };
  if (typeof on === "string") return link({ go: on, use: id }, attributes, face);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!isEcho(event)) press({ use: id });
  };
  return h("button", { ...attributes, disabled: !on, onclick }, face);
}

/** @param {Blocks.Button} button */
export function Tile(button) {
  const { label, detail, badge } = button;
  const words = h("span", {}, h("b", {}, inked(label)), detail && h("small", {}, inked(detail)));
  return Button(button, [badge && h("span.badge", {}, badge), words]);
}

/** @param {Blocks.Switch} block */
export function Switch({ id, label, value, detail }) {
  const onclick = () => set(id, !value);
  const attributes = { role: "switch", "aria-checked": String(value), "data-id": id, onclick };
  const words = h("span", {}, h("b", {}, label), detail && h("small", {}, rich(detail)));
  return h("button.switch", attributes, words, h("span.knob"));
}

/** @param {Blocks.Choice} block */
export function Choice({ id, label, options, value, detail }) {
  const note = detail && h("small", {}, rich(detail));
  if (options.length > MOST_BUTTONS_IN_A_ROW) {
    const items = options.map(([key, text]) =>
      h("option", { value: key, selected: key === value }, text),
    );
    const isAmongThem = options.some(([key]) => key === value);
    const blank = !isAmongThem && h("option", { selected: true, disabled: true }, "Choose…");
    const select = h("select", { "data-id": id }, blank, items);
    select.onchange = () => set(id, select.value);
    return h("label.choice", {}, h("b", {}, label), select, note);
  }
  const buttons = options.map(([key, text]) => {
    const marks = { "data-id": `${id} ${key}`, "aria-pressed": String(key === value) };
    return h("button", { ...marks, onclick: () => set(id, key) }, inked(text));
  });
  const segments = h("div.segments", {}, buttons);
  return h("div.choice", { role: "group", "aria-label": label }, h("b", {}, label), segments, note);
}

/** @param {Blocks.Slider} block */
export function Slider({ id, label, value, last }) {
  const style = `--done: ${(100 * (value - 1)) / Math.max(last - 1, 1)}%`;
  const range = { type: "range", min: 1, max: last, value };
  const slider = h("input.slider", { ...range, "aria-label": label, "data-id": id, style });
  slider.onchange = () => set(id, Number(slider.value));
  return slider;
}

/** @param {Blocks.Cards} block */
export function Cards(block) {
  const lines = block.rows.map((row) =>
    h(
      "div.card-row",
      {},
      row.map((card) => flatCard(block, card)),
    ),
  );
  const marks = classes({ "to-tap": block.on, short: block.short });
  return h(`figure.cards${marks}`, {}, h("figcaption", {}, inked(block.label)), lines);
}

/**
 * @param {Blocks.Cards} block
 * @param {string} card
 */
function flatCard({ id, on, chosen, barred, trump, roles, action_prefix: prefix, short }, card) {
  const role = new Map(roles).get(card);
  const face = short
    ? [inked(cardLabel(card)), role && h("small", {}, role.split(" ").at(-1))]
    : [drawing(card), band(role, trump)];
  const marks = classes({ lit: chosen.includes(card), dim: barred.includes(card) });
  const name = spoken(card, role);
  if (!on) return h(`span.flat-card${marks}`, { role: "img", "aria-label": name }, face);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (isEcho(event)) return;
    if (prefix === null) set(id, card);
    else press({ use: id, value: card });
  };
  const attributes = {
    "data-id": `${id} ${card}`,
    "data-action": prefix !== null && prefix + card,
    "aria-label": name,
    "aria-pressed": prefix === null && String(chosen.includes(card)),
    "aria-disabled": barred.includes(card) && "true",
    onclick,
  };
  return h(`button.flat-card${marks}`, attributes, face);
}

/** @param {Blocks.Paste} block */
export function Paste({ id, label, submit, limit, placeholder }) {
  const attributes = { "data-id": id, rows: 5, spellcheck: "false", placeholder };
  const box = h("textarea", attributes, drafts.get(id));
  box.oninput = () => drafts.set(id, box.value);
  const onclick = () => press({ use: id, value: box.value.slice(0, limit + 1) });
  const button = h("button.button", { "data-id": `${id} go`, onclick }, submit);
  return h("div.paste", {}, h("label", {}, h("b", {}, label), box), button);
}

/** @param {Blocks.Upload} block */
export function Upload({ id, label, limit }) {
  const input = h("input", { type: "file", "data-id": id });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () =>
      set(id, { name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, limit + 1));
    input.value = "";
  };
  return h("label.button.upload", {}, label, input);
}

/** @param {Blocks.Share} block */
export function Share({ label, to }) {
  const box = h("input", {
    readonly: true,
    "aria-label": label,
    value: new URL(to, document.baseURI),
  });
  return h("div.share", {}, box, copier(box, h("button.button", {}, "Copy link")));
}

/**
 * Makes a button copy what a box holds.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {HTMLElement} button
 */
export function copier(box, button) {
  box.onfocus = () => box.select();
  button.onclick = async () => {
    box.select();
    // Plain HTTP, as on a club's own network, has no clipboard API, and a browser may refuse it.
    const written = navigator.clipboard?.writeText(box.value) ?? Promise.reject();
    const copied = await written.then(
      () => true,
      () => document.execCommand("copy"),
    );
    button.textContent = copied ? "Copied" : "Selected: now copy it";
    say(button.textContent);
  };
  return button;
}
