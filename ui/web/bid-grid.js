// The blocks of ui/parts/bid_grid.py: a table of bids, its key, and a chart's controls.

/** @import * as Blocks from "./protocol.js" */

import { inWords } from "./cards.js";
import { link } from "./controls.js";
import { h, inked, redraw, setAttributes } from "./dom.js";

/**
 * The table on the page. Its cells change in place, since a tap on one that is replaced is lost.
 * @type {{shape: string, table: HTMLElement, links: HTMLElement[]} | null}
 */
let shown = null;

/** @param {Blocks.BidGrid} block */
function BidGrid(block) {
  const cells = block.rows.flatMap((row) => row.cells).filter((cell) => cell !== null);
  const shape = JSON.stringify(block, (_, it) => (it?.type === "BidCell" ? it.to : it));
  if (shown?.shape !== shape) {
    const table = emptyTable(block);
    shown = { shape, table, links: [...table.querySelectorAll("a")] };
  }
  for (const [index, cell] of cells.entries()) paint(shown.links[index], cell);
  return shown.table;
}

/** @param {Blocks.BidGrid} block */
function emptyTable({ label, corner, columns, rows, dense }) {
  const titles = columns.map((title) => h("th", { scope: "col" }, title.replace("+ ", "+\u00a0")));
  const head = h("tr", {}, corner ? h("th", { scope: "col" }, corner) : h("td"), titles);
  const lines = rows.map(({ title, detail, cells, parted }) =>
    h(
      "tr",
      { class: parted && "parted" },
      h("th", { scope: "row" }, h("span", {}, inked(title)), h("span", {}, inked(detail))),
      cells.map((it) => h("td", {}, it && link({ go: it.to }, { "data-id": `bid ${it.to}` }))),
    ),
  );
  const attributes = { class: `bid-grid${dense ? " dense" : ""}`, "aria-label": inWords(label) };
  return h("table", attributes, h("thead", {}, head), h("tbody", {}, lines));
}

/**
 * @param {HTMLElement} element
 * @param {Blocks.BidCell} cell
 */
function paint(element, cell) {
  const { word, shade, rival, detail, name, rough, ringed } = cell;
  setAttributes(element, {
    class: `bid-cell${rough ? " rough" : ""}${ringed ? " ringed" : ""}`,
    "data-shade": shade,
    "aria-label": inWords(name),
  });
  redraw(element, cell, () => [
    h("b", {}, inked(word)),
    h("small", {}, inked(detail)),
    rival && h("span.close", { "data-shade": rival }, "≈"),
  ]);
}

/** @param {Blocks.BidKey} block */
function BidKey({ progress }) {
  const close = h("li", {}, h("b", {}, "≈"), "Close");
  const weakest = h("li", {}, h("span.key-ring"), "Weakest");
  const last = progress ? h("li", {}, progress) : h("li.on-screen", {}, "Tap a hand to see why");
  return h("ul.bid-key", {}, close, weakest, last);
}

/** @param {Blocks.NamedHand} block */
function NamedHand({ title, cards, words, shade, to }) {
  const parts = [h("small", {}, title), cards && h("b", {}, inked(cards)), h("span", {}, words)];
  const attributes = { class: "named-hand", "data-shade": shade, "data-id": title };
  return to ? link({ go: to }, attributes, parts) : h("div", attributes, parts);
}

/** @param {(parent: HTMLElement, blocks: Blocks.Block[]) => HTMLElement} fill */
export const bidGridBlocks = (fill) => ({
  BidGrid,
  BidKey,
  /** @param {Blocks.ChartChoices} block */
  ChartChoices: ({ blocks }) => fill(h("div.chart-choices"), blocks),
  NamedHand,
});
