// Draws the blocks of ui/parts/set_deals/blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { Button, copier } from "./controls.js";
import { h, inked } from "./dom.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {number} lead */
function margin(lead) {
  if (!lead) return h("span", { role: "img", "aria-label": "level" }, "=");
  const [mark, tone, word] = lead > 0 ? ["▲", "right", "ahead"] : ["▼", "wrong", "behind"];
  const size = Math.abs(lead);
  return h(`span.${tone}`, { role: "img", "aria-label": `${size} ${word}` }, `${mark} ${size}`);
}

/** @param {Blocks.Button} button */
function play(button) {
  const face = [h("b", {}, button.label), h("small", {}, inked(button.detail))];
  return h("td", {}, button.on ? Button(button, face) : h("span.duel-points", {}, face));
}

/** @param {Blocks.SideBySide} block */
function SideBySide({ names, buttons, leads, totals }) {
  /** @type {(title: string | number, cells: Element[], lead: number) => Element} */
  const line = (title, cells, lead) =>
    h("tr", {}, h("th", { scope: "row" }, title), cells, h("td.duel-lead", {}, margin(lead)));
  const titles = ["Deal", ...names, "Gap"].map((name) => h("th", { scope: "col" }, name));
  const deals = leads.map((lead, at) =>
    line(at + 1, buttons.slice(2 * at, 2 * at + 2).map(play), lead),
  );
  const sums = totals.map((total) => h("td", {}, h("span.duel-points", {}, h("b", {}, total))));
  const inAll = leads.reduce((sum, lead) => sum + lead, 0);
  return h(
    "table.duel",
    {},
    h("thead", {}, h("tr", {}, titles)),
    h("tbody", {}, deals),
    h("tfoot", {}, line("All", sums, inAll)),
  );
}

/** @param {Blocks.MonthOfDays} block */
function MonthOfDays({ title, starts_on: startsOn, buttons, today, earlier, later }) {
  const days = buttons.map((button, at) => {
    const day = Button(button, [button.label, button.badge && h("b", {}, button.badge)]);
    if (at + 1 === today) day.setAttribute("aria-current", "date");
    if (!at) day.style.gridColumnStart = String(startsOn + 1);
    return day;
  });
  const weekdays = WEEKDAYS.map((name) => h("small", { "aria-hidden": "true" }, name));
  const name = h("b", { role: "status" }, title);
  const top = h("div.month-top", {}, Button(earlier), name, Button(later));
  return h("div.month", {}, top, h("div.month-days", {}, weekdays, days));
}

/** @param {Blocks.ShareText} block */
function ShareText({ label, text, to }) {
  const whole = `${text}\n${new URL(to, document.baseURI)}`;
  const box = h("textarea", { readonly: true, rows: 5, "aria-label": label }, whole);
  const copy = copier(box, h("button.button.primary", {}, "Copy"));
  // A sheet that is closed with nothing chosen rejects.
  const onclick = () => navigator.share({ text: whole }).catch(() => {});
  const sheet = "share" in navigator && h("button.button", { onclick }, "Share…");
  return h("div.paste.share-text", {}, box, h("div.buttons", {}, copy, sheet));
}

export const setDealsBlocks = { MonthOfDays, ShareText, SideBySide };
