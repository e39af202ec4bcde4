// Draws the blocks of ui/blocks.py. A block that has not changed keeps its element.

import { bower, bowerBand, drawing, label as cardLabel, spoken } from "./cards.js";
import { Bars, Chart, Meter } from "./charts.js";
import { arrange, h, inked, rich } from "./dom.js";
import { isEcho, press, send } from "./connection.js";
import { say } from "./speech.js";

const MOST_BUTTONS_IN_A_ROW = 5;
const folds = new Map();
const drafts = new Map();

const use = (id, value) => press({ use: id, value });
const set = (id, value) => send({ use: id, value });

export function fill(parent, blocks) {
  const spare = [...parent.children];
  const children = blocks.map((block) => {
    const drawn = JSON.stringify(block);
    const index = spare.findIndex((child) => child.drawn === drawn);
    return index < 0 ? Object.assign(DRAW[block.type](block), { drawn }) : spare.splice(index, 1)[0];
  });
  arrange(parent, children);
  return parent;
}

/** A real link, which a plain click follows without reloading the page. */
export function link(href, attributes, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [path, query] = href.split("?");
    const params = Object.fromEntries(new URLSearchParams(query));
    if (!isEcho(event)) press({ go: path === "./" ? "home" : path, params });
  };
  return h("a", { href, onclick, ...attributes }, children);
}

function Button(button, face = inked(button.label)) {
  const attributes = {
    class: `button ${button.tone}${button.primary ? " primary" : ""}`,
    "data-id": button.id,
    "data-action": (button.on && button.action) || null,
    "data-key": button.key || null,
    "aria-label": button.name || null,
    title: button.name || null,
  };
  const isLink = typeof button.on === "string";
  if (isLink && !button.action && !button.key) return link(button.on, attributes, face);
  const onclick = isLink ? link(button.on, {}).onclick : (event) => isEcho(event) || use(button.id);
  return h("button", { ...attributes, disabled: !button.on, onclick }, face);
}

function Tile(button) {
  const words = h("span", {}, h("b", {}, inked(button.label)), button.detail && h("small", {}, inked(button.detail)));
  return Button(button, [button.badge && h("span.badge", {}, button.badge), words]);
}

function Choice({ id, label, options, value, detail }) {
  const note = detail && h("small", {}, rich(detail));
  if (options.length > MOST_BUTTONS_IN_A_ROW) {
    const items = options.map(([key, text]) => h("option", { value: key, selected: key === value }, text));
    const select = h("select", { "data-id": id, onchange: () => set(id, select.value) }, items);
    return h("label.choice", {}, h("b", {}, label), select, note);
  }
  const buttons = options.map(([key, text]) =>
    h("button", { "data-id": `${id} ${key}`, "aria-pressed": String(key === value), onclick: () => set(id, key) }, inked(text)),
  );
  return h("div.choice", { role: "group", "aria-label": label }, h("b", {}, label), h("div.segments", {}, buttons), note);
}

function cardName(code, trump) {
  return [inked(cardLabel(code)), bower(code, trump) && h("small", {}, "bower")];
}

function Cards({ id, label, rows, on, chosen, barred, trump, action_prefix: prefix, short }) {
  const card = (code) => {
    const face = short ? cardName(code, trump) : [drawing(code), bowerBand(code, trump)];
    const marks = `${chosen.includes(code) ? ".lit" : ""}${barred.includes(code) ? ".dim" : ""}`;
    if (!on) return h(`span.flat-card${marks}`, { role: "img", "aria-label": spoken(code, trump) }, face);
    const attributes = {
      "data-id": `${id} ${code}`,
      "data-action": prefix !== null && prefix + code,
      "aria-label": spoken(code, trump),
      "aria-pressed": prefix === null && String(chosen.includes(code)),
      "aria-disabled": barred.includes(code) && "true",
      onclick: (event) => isEcho(event) || (prefix === null ? set : use)(id, code),
    };
    return h(`button.flat-card${marks}`, attributes, face);
  };
  const lines = rows.map((row) => h("div.card-row", {}, row.map(card)));
  return h(`figure.cards${on ? ".to-tap" : ""}${short ? ".short" : ""}`, {}, h("figcaption", {}, inked(label)), lines);
}

function Paste({ id, label, submit, limit, placeholder }) {
  const oninput = () => drafts.set(id, box.value);
  const box = h("textarea", { "data-id": id, rows: 5, spellcheck: "false", placeholder, oninput }, drafts.get(id));
  const onclick = () => use(id, box.value.slice(0, limit + 1));
  return h("div.paste", {}, h("label", {}, h("b", {}, label), box), h("button.button", { "data-id": `${id} go`, onclick }, submit));
}

function Upload({ id, label, limit }) {
  const onchange = () => {
    const [file] = input.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => set(id, { name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, limit + 1));
    input.value = "";
  };
  const input = h("input", { type: "file", "data-id": id, onchange });
  return h("label.button.upload", {}, label, input);
}

function Share({ label, to }) {
  const box = h("input", { readonly: true, "aria-label": label, value: new URL(to, location.href), onfocus: () => box.select() });
  const onclick = async () => {
    box.select();
    // Plain HTTP, as on a club's own network, has no clipboard API.
    await (navigator.clipboard?.writeText(box.value) ?? document.execCommand("copy"));
    say((button.textContent = "Copied"));
  };
  const button = h("button.button", { onclick }, "Copy link");
  return h("div.share", {}, box, button);
}

function Fold({ label, blocks, open }) {
  const onclick = () => {
    folds.set(label, !fold.open);
    if (!fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  };
  const summary = h("summary", { "data-id": `fold ${label}`, onclick }, inked(label));
  const fold = h("details", { open: folds.get(label) ?? open }, summary, fill(h("div.stack"), blocks));
  return fold;
}

const DRAW = {
  Bars,
  Button: (button) => Button(button),
  Cards,
  Chart,
  Choice,
  Fold,
  Meter,
  Paste,
  Share,
  Upload,
  Buttons: ({ buttons }) => fill(h("div.buttons"), buttons),
  Tiles: ({ buttons }) => h("div.tiles", {}, buttons.map(Tile)),
  Heading: ({ text, detail }) => h("header.heading", {}, h("h1", { tabindex: -1 }, inked(text)), detail && h("p", {}, inked(detail))),
  Text: ({ text, tone }) => h(`div.text.${tone}`, {}, text.split(/\n\s*\n/).map((part) => h("p", {}, rich(part)))),
  Quote: ({ label, text }) => h("figure.text.quote", {}, h("figcaption", {}, inked(label)), h("p", {}, text)),
  Switch: ({ id, label, value, detail }) =>
    h(
      "button.switch",
      { role: "switch", "aria-checked": String(value), "data-id": id, onclick: () => set(id, !value) },
      h("span", {}, h("b", {}, label), detail && h("small", {}, rich(detail))),
      h("span.knob"),
    ),
  Slider: ({ id, label, value, last }) =>
    h("input.slider", {
      type: "range",
      min: 1,
      max: last,
      value,
      "aria-label": label,
      "data-id": id,
      style: `--done: ${(100 * (value - 1)) / Math.max(last - 1, 1)}%`,
      onchange: (event) => set(id, Number(event.target.value)),
    }),
  Grid: ({ head, rows }) =>
    h(
      "table.grid",
      {},
      h("thead", {}, h("tr", {}, head.map((cell) => h(cell ? "th" : "td", {}, cell)))),
      h("tbody", {}, rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, rich(cell)))))),
    ),
  Terms: ({ terms }) => h("dl.terms", {}, terms.map(([term, meaning]) => h("div", {}, h("dt", {}, inked(term)), h("dd", {}, rich(meaning))))),
  Row: ({ blocks }) => fill(h("div.side-by-side"), blocks),
  Section: ({ title, detail, blocks }) =>
    h("section.box", {}, title && h("h2", {}, inked(title)), detail && h("p.detail", {}, rich(detail)), fill(h("div.stack"), blocks)),
  Hero: ({ blocks, cards }) =>
    h("section.hero", {}, fill(h("div.stack"), blocks), h("div.fan", {}, cards.map((card, index) => h("span", { style: `--off: ${index - (cards.length - 1) / 2}` }, drawing(card))))),
};
