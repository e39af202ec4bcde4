// Draws the blocks of ui/parts/blocks.py. A block that has not changed keeps its element.

/** @import * as Blocks from "./protocol.js" */

import { bidGridBlocks } from "./bid-grid.js";
import { drawing } from "./cards.js";
import { Bars, Chart, figureBlocks, Meter } from "./charts.js";
import * as controls from "./controls.js";
import { arrange, h, inked, rich } from "./dom.js";
import { face } from "./faces.js";
import { Drawer, HandSoFar } from "./game-panel.js";
import { journeyBlocks } from "./journey.js";
import { folds } from "./leftovers.js";
import { myTableBlocks } from "./my-table.js";
import { paperBlocks } from "./paper.js";
import { ratingBlocks } from "./rating.js";
import { rosterBlocks } from "./roster.js";
import { Reminder, Safekeeping } from "./safekeeping.js";
import { setDealsBlocks } from "./set-deals.js";
import { SoundSwitches } from "./sound-switches.js";
import { Steps } from "./steps.js";
import { teachingBlocks } from "./teaching.js";

/** @type {WeakMap<Element, string>} Each element's block, as JSON. */
const sources = new WeakMap();

/**
 * @param {HTMLElement} parent
 * @param {Blocks.Block[]} blocks
 * @returns {HTMLElement}
 */
export function fill(parent, blocks) {
  const spare = [...parent.children];
  const children = blocks.map((block) => {
    const source = JSON.stringify(block);
    const index = spare.findIndex((child) => sources.get(child) === source);
    const child = index < 0 ? draw(block) : spare.splice(index, 1)[0];
    sources.set(child, source);
    return child;
  });
  arrange(parent, children);
  return parent;
}

/**
 * @template {keyof Blocks.BlockOf} Type
 * @param {Blocks.BlockOf[Type] & {type: Type}} block
 */
const draw = (block) => DRAW[block.type](block);

/** @param {Blocks.Block[]} blocks */
const stack = (blocks) => fill(h("div.stack"), blocks);

/** @param {Blocks.Heading} block */
function Heading({ text, detail }) {
  const title = h("h1", { tabindex: -1 }, inked(text));
  return h("header.heading", {}, title, detail && h("p", {}, inked(detail)));
}

/** @param {Blocks.Text} block */
function Text({ text, tone }) {
  const paragraphs = text.split(/\n\s*\n/).map((part) => h("p", {}, rich(part)));
  return h(`div.text.${tone}`, {}, tone === "hint" && face("cog"), paragraphs);
}

/** @param {Blocks.Quote} block */
function Quote({ label, text }) {
  return h("figure.text.quote", {}, h("figcaption", {}, inked(label)), h("p", {}, text));
}

/** @param {Blocks.Grid} block */
function Grid({ head, rows }) {
  const titles = head.map((cell) => h(cell ? "th" : "td", {}, cell));
  const lines = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell) => h("td", {}, rich(cell))),
    ),
  );
  return h("table.grid", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, lines));
}

/** @param {Blocks.Terms} block */
function Terms({ terms }) {
  const pairs = terms.map(([term, meaning]) =>
    h("div", {}, h("dt", {}, inked(term)), h("dd", {}, rich(meaning))),
  );
  return h("dl.terms", {}, pairs);
}

/** @param {Blocks.Fold} block */
function Fold({ label, blocks, open }) {
  const summary = h("summary", { "data-id": `fold ${label}` }, inked(label));
  const fold = h("details", { open: folds.get(label) ?? open }, summary, stack(blocks));
  summary.onclick = () => {
    folds.set(label, !fold.open);
    if (!fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  };
  return fold;
}

/** @param {Blocks.Section} block */
function Section({ title, detail, blocks }) {
  const top = [title && h("h2", {}, inked(title)), detail && h("p.detail", {}, rich(detail))];
  return h("section.box", {}, top, stack(blocks));
}

/** @param {Blocks.Hero} block */
function Hero({ blocks, cards }) {
  const middle = (cards.length - 1) / 2;
  const fan = cards.map((card, index) =>
    h("span", { style: `--off: ${index - middle}` }, drawing(card)),
  );
  return h("section.hero", {}, stack(blocks), h("div.fan", {}, fan));
}

/** @type {{[Type in keyof Blocks.BlockOf]: (block: Blocks.BlockOf[Type]) => Element}} */
const DRAW = {
  ...bidGridBlocks(fill),
  ...figureBlocks,
  ...journeyBlocks(stack),
  ...myTableBlocks(stack),
  ...setDealsBlocks,
  ...paperBlocks(fill),
  ...ratingBlocks,
  ...rosterBlocks,
  ...teachingBlocks,
  Bars,
  Button: (button) => controls.Button(button),
  Buttons: ({ buttons }) => fill(h("div.buttons"), buttons),
  Cards: controls.Cards,
  Chart,
  Choice: controls.Choice,
  Drawer: (drawer) => Drawer(drawer, stack(drawer.blocks)),
  Fold,
  Grid,
  HandSoFar,
  Heading,
  Hero,
  Meter,
  Paste: controls.Paste,
  Quote,
  Reminder,
  Row: ({ blocks }) => fill(h("div.side-by-side"), blocks),
  Safekeeping,
  Section,
  Share: controls.Share,
  Slider: (slider) => (slider.marks ? Steps(slider) : controls.Slider(slider)),
  SoundSwitches,
  Switch: controls.Switch,
  Terms,
  Text,
  Tiles: ({ buttons }) => h("div.tiles", {}, buttons.map(controls.Tile)),
  Upload: controls.Upload,
};
