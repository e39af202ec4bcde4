// Puts a screen together: the menu, the table, and the blocks beside it.

import { fill } from "./blocks.js";
import { arrange, h, redraw } from "./dom.js";
import * as keyboard from "./keyboard.js";
import * as line from "./connection.js";
import { menu } from "./menu.js";
import { log, say, sayAll } from "./speech.js";
import { canSave, isEmpty } from "./storage.js";
import * as table from "./table.js";

const CANNOT_SAVE =
  "This browser's storage is blocked or full, so your game and progress can't be saved. " +
  "Everything else works, and the Progress page can download your progress.";
const NO_ANSWER = "Waiting for the server. The page will carry on when it answers.";

const nav = h("nav.menu", { "aria-label": "Pages" });
const notices = h("div.notices", { role: "alert" });
const blocks = h("div.stack");
const scroller = h("div.scroller", { tabindex: 0, role: "region", "aria-label": "Text and controls" }, blocks);
const footer = h("div.footer");
const panel = h("div.panel", {}, scroller, footer);
const main = h("main");
const root = h("div.euchre", {}, nav, notices, main, log);

let data = null;
let shown = { blocks: [], footer: [] };
let narration = "…";
let heading = null;
let scrolled = false; // Kept, because touching `scrollTop` makes the browser lay the page out.
let thenTimer = null;

await Promise.all(["page.css", "blocks.css", "table.css"].map(stylesheet));
// Streamlit empties the component's own element between pages, which would blank the screen.
document.body.append(root);
keyboard.listen(root);
scroller.onscroll = () => (scrolled = scroller.scrollTop > 0);
line.watch(showStatus);
table.watch(drawPanel);

function stylesheet(name) {
  return new Promise((onload) => {
    const href = new URL(name, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });
}

/** Streamlit calls this, through the loader in ui/bridge.py, whenever there is new data. */
export function show({ data: next, setTriggerValue }) {
  line.receive(next, setTriggerValue);
  const repeated = next.session === data?.session && next.draw <= data.draw;
  // A screen drawn before the server has the saved state is right only for a first visit.
  const premature = next.load && (data !== null || !isEmpty());
  if (repeated || premature) return showStatus();

  if (data && next.page !== data.page) keyboard.letGo();
  data = next;
  root.classList.toggle("four-colours", data.fourColours);
  keyboard.allowShortcuts(data.shortcuts);
  redraw(nav, [data.menu, data.page], menu);
  main.className = data.table ? "at-table" : "sheet";
  arrange(main, data.table ? [table.element, panel] : [panel]);
  table.show(data.table, { pace: data.pace, large: data.largeCards });
  if (!data.table || data.table.still) drawPanel();
  if (data.download) download(data.download);
}

/** While moves are being shown, a screen that `waits` tells of them in place of its own text. */
function drawPanel(move) {
  clearTimeout(thenTimer);
  if (data.waits && table.moving()) {
    narration = move || narration;
    drawWaiting();
  } else {
    narration = "…";
    drawBlocks();
  }
  if (data.then !== null && !table.moving()) {
    thenTimer = setTimeout(() => line.waiting() || line.send({ then: true }), data.then * 1000);
  }
  if (!table.moving()) keyboard.restoreFocus();
  showStatus();
}

/** No page is ever loaded, so a new heading is all that tells a screen reader where it is. */
function fillPanel(contents) {
  const title = fill(blocks, contents).querySelector("h1")?.textContent;
  if (heading && title !== heading) say(title);
  heading = title ?? heading;
}

function drawWaiting() {
  // The new folds would give away how the moves turn out, so the old ones stay for now.
  const before = shown.waits && shown.page === data.page ? shown : { ...data, blocks: [] };
  const folds = before.blocks.filter(({ type }) => type === "Fold");
  fillPanel([data.blocks[0], { type: "Text", tone: "quiet", text: narration }, ...folds]);
  fill(footer, before.footer.map((button) => ({ ...button, on: false })));
}

function drawBlocks() {
  const before = new Set(blocks.children);
  fillPanel(data.blocks);
  fill(footer, data.footer);
  const news = [...blocks.querySelectorAll(":scope > :is(.text, .bars)")].filter((one) => !before.has(one));
  const feedback = news.find((text) => text.matches(".right, .wrong, .hint"));
  if (data.view !== shown.view || data.page !== shown.page) scrollToTop();
  else if (feedback) reveal(feedback);
  news.filter((block) => data.table || block === feedback).forEach(sayAll);
  shown = data;
}

function scrollToTop() {
  if (scrolled) scroller.scrollTop = 0;
}

/** Bring a reply into sight and, as far as there is room, the answers that are still open. */
function reveal(feedback) {
  const answers = blocks.querySelector(":scope > .buttons:has([data-action])");
  scrolled = true;
  for (const block of [answers, feedback]) block?.scrollIntoView({ block: "nearest" });
}

function showStatus() {
  const texts = [data?.notice, !canSave() && CANNOT_SAVE, line.overdue() && NO_ANSWER];
  redraw(notices, texts.filter(Boolean), (all) => all.map((text) => h("p", {}, text)));
  main.setAttribute("aria-busy", String(line.waiting() || table.moving() || (data?.load ?? true)));
  nav.classList.toggle("waiting", line.waiting());
}

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
