// The blocks beside a game: the hand so far, and the drawer of options.

/** @import * as Blocks from "./protocol.js" */

import { set } from "./connection.js";
import { classes, h, inked, rich } from "./dom.js";

let opening = false;

/** @param {Blocks.HandSoFar} block */
export function HandSoFar(block) {
  const { bidding, tricks, known } = block;
  const facts = known.map((fact) => h("p", {}, rich(fact)));
  return h(
    "div.so-far",
    {},
    h("h2", {}, "This hand"),
    h("p", {}, inked(bidding)),
    tricks.length > 0 && trickTable(block),
    facts.length > 0 && [h("h2", {}, "What we know"), facts],
  );
}

/** @param {Blocks.HandSoFar} block */
function trickTable({ names, tricks, leaders, winners }) {
  const titles = ["Trick", ...names].map((name) => h("th", { scope: "col" }, name));
  const rows = tricks.map((cards, trick) => {
    const cells = cards.map((card, seat) =>
      played(card, seat === leaders[trick], seat === winners[trick]),
    );
    return h("tr", {}, h("th", { scope: "row" }, trick + 1), cells);
  });
  const key = h("caption", { "aria-hidden": "true" }, "▸ led   ✓ won");
  return h("table", {}, key, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, rows));
}

/**
 * @param {string} card
 * @param {boolean} led
 * @param {boolean} won
 */
function played(card, led, won) {
  const deeds = [!card && "sat out", led && "led", won && "won"].filter(Boolean).join(" and ");
  const spoken = deeds && h("span.unseen", {}, ` ${deeds}`);
  return h(`td${classes({ led, won })}`, {}, inked(card), spoken);
}

/**
 * Python opens and shuts it, since only Python has its contents.
 * @param {Blocks.Drawer} block
 * @param {HTMLElement} contents
 */
export function Drawer({ id, label, detail, blocks }, contents) {
  const open = blocks.length > 0;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.preventDefault();
    opening = !open;
    set(id, !open);
  };
  const summary = h("summary", { "data-id": id, onclick }, label, " ", h("small", {}, detail));
  const drawer = h("details.drawer", { open }, summary, contents);
  if (open && opening) requestAnimationFrame(() => drawer.scrollIntoView({ block: "nearest" }));
  opening = false;
  return drawer;
}
