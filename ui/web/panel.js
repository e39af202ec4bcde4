// The blocks beside the table, or the whole page if there is none: drawn, scrolled and spoken.

/** @import { Block, Reply } from "./protocol.js" */

import { fill } from "./blocks.js";
import { h } from "./dom.js";
import { say, sayAll } from "./speech.js";

const blocks = h("div.stack");
const footer = h("div.footer");
const region = { tabindex: 0, role: "region", "aria-label": "Text and controls" };
export const scroller = h("div.scroller", region, blocks);
export const element = h("div.panel", {}, scroller, footer);

/** @type {Reply | null} */
let shown = null;
let narration = "…";
let heading = "";
let scrolled = false; // Kept, because touching `scrollTop` makes the browser lay the page out.
/** @type {number | null} Where a page was left. It may take several screens to grow so long. */
let leftAt = null;

scroller.onscroll = () => {
  scrolled = scroller.scrollTop > 0;
};
for (const input of ["pointerdown", "keydown", "wheel", "click"]) {
  const takeOver = () => {
    leftAt = null;
  };
  addEventListener(input, takeOver, { capture: true, passive: true });
}

/**
 * After Back, Forward or a reload, every block is drawn afresh, as it was left.
 * @param {number} scroll
 */
export function comeBack(scroll) {
  blocks.replaceChildren();
  shown = null;
  leftAt = scroll || null;
}

/**
 * While moves are being shown, a screen that `waits` tells of them in place of its own text.
 * @param {Reply} reply
 * @param {string} [move]
 */
export function narrate({ page, screen }, move) {
  narration = move || narration;
  // The new hand so far would give away how the moves turn out, so the old one stays for now.
  const before = shown?.screen.waits && shown.page === page ? shown.screen : null;
  const lasting = screen.table?.frames[0]?.deal ? ["Drawer"] : ["HandSoFar", "Drawer"];
  const kept = before?.blocks.filter(({ type }) => lasting.includes(type)) ?? [];
  fillBlocks([screen.blocks[0], { type: "Text", tone: "quiet", text: narration }, ...kept]);
  const buttons = (before ?? screen).footer.map((button) => ({ ...button, on: null }));
  fill(footer, buttons);
}

/** @param {Reply} reply */
export function show(reply) {
  const { page, screen } = reply;
  const before = new Set(blocks.children);
  narration = "…";
  fillBlocks(screen.blocks);
  fill(footer, screen.footer);
  const texts = [...blocks.querySelectorAll(":scope > :is(.text, .bars)")];
  const news = texts.filter((text) => !before.has(text));
  const feedback = news.find((text) => text.matches(".right, .wrong, .hint"));
  if (leftAt !== null) scrollBack(leftAt);
  else if (screen.view !== shown?.screen.view || page !== shown.page) scrollToTop();
  else if (feedback && !document.activeElement?.closest(".text-box")) reveal(feedback);
  news.filter((block) => screen.table || block === feedback).forEach(sayAll);
  shown = reply;
}

/**
 * No page is ever loaded, so a new heading is all that tells a screen reader where it is.
 * @param {Block[]} contents
 */
function fillBlocks(contents) {
  const title = fill(blocks, contents).querySelector("h1")?.textContent;
  if (heading && title !== heading) say(title);
  heading = title ?? heading;
}

function scrollToTop() {
  if (scrolled) scroller.scrollTop = 0;
}

/** @param {number} top */
function scrollBack(top) {
  scrolled = true;
  scroller.scrollTop = top;
  if (scroller.scrollTop > top - 1) leftAt = null;
}

/**
 * Bring a reply into sight and, as far as there is room, the answers that are still open.
 * @param {Element} feedback
 */
function reveal(feedback) {
  const answers = blocks.querySelector(":scope > .buttons > [data-action]")?.parentElement;
  scrolled = true;
  for (const block of [answers, feedback]) block?.scrollIntoView({ block: "nearest" });
}
