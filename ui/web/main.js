// Puts a screen together: the menu, the table, and the panel beside it.
// A host calls `start` with its way to reach Python, and hands each reply to `receive`.

/** @import { Download, Message, Reply } from "./protocol.js" */

import * as line from "./connection.js";
import * as display from "./display.js";
import { arrange, h, redraw, stylesheet } from "./dom.js";
import * as history from "./history.js";
import * as keyboard from "./keyboard.js";
import * as leftovers from "./leftovers.js";
import { menu } from "./menu.js";
import * as panel from "./panel.js";
import * as printing from "./print.js";
import { log } from "./speech.js";
import * as stage from "./stage.js";
import * as storage from "./storage.js";
import * as table from "./table.js";

export { lineDown } from "./connection.js";

const STYLES = [
  "page.css",
  "menu.css",
  "blocks.css",
  "journey.css",
  "my-table.css",
  "set-deals.css",
  "charts.css",
  "rating.css",
  "game-panel.css",
  "table.css",
  "cards.css",
  "seats.css",
  "tray.css",
  "tally-card.css",
  "moments.css",
  "sound.css",
  "paper.css",
  "teaching.css",
  "roster.css",
  "print.css",
  "bid-grid.css",
];
const CANNOT_SAVE =
  "This browser's storage is blocked or full, so your game and progress can't be saved. " +
  "Everything else works, and the Progress page can download your progress.";
const NO_ANSWER = "Waiting for the server. The page will carry on when it answers.";

const nav = h("nav.menu", { "aria-label": "Pages" });
const notices = h("div.notices", { role: "alert" });
const main = h("main");
export const root = h("div.euchre", {}, nav, notices, main, log);

/** @type {Reply | null} */
let shown = null;
let isRemote = true;

/**
 * @param {(message: Message) => void} send
 * @param {{isRemote: boolean}} host Whether Python is at the far end of a line that can go down.
 */
export async function start(send, host = { isRemote: true }) {
  isRemote = host.isRemote;
  await Promise.all(STYLES.map(stylesheet));
  document.body.append(root);
  keyboard.listen(root);
  printing.listen(root);
  table.watch(drawPanel);
  stage.start(table.element, carryOn);
  line.start(send, showStatus);
}

/** @param {Reply} reply */
export function receive(reply) {
  const { isNew, answers } = line.receive(reply);
  if (answers) reply.history.forEach(history.change);
  if (answers && reply.download) download(reply.download);
  // A screen drawn before Python has the saved state is right only for a first visit.
  // The site has such screens for a return too.
  const fits = reply.load ? !shown && (!isRemote || storage.isEmpty()) : !line.opening();
  if (isNew && fits) draw(reply);
  showStatus();
}

/** @param {Reply} reply */
function draw(reply) {
  const { screen } = reply;
  const left = leftovers.moveTo(history.entry(), panel.scroller);
  if (left) panel.comeBack(left.scroll);
  if (shown && reply.page !== shown.page) keyboard.letGo();
  shown = reply;
  document.title = reply.title;
  root.classList.toggle("four-colours", reply.fourColours);
  if (!reply.load) display.apply(reply);
  keyboard.allowShortcuts(reply.shortcuts);
  redraw(nav, [reply.menu, reply.page], () => menu(reply.menu, reply.page));
  main.className = screen.table ? "at-table" : "sheet";
  arrange(main, screen.table ? [table.element, panel.element] : [panel.element]);
  if (left) table.stop();
  stage.cue(reply, Boolean(left));
  table.show(screen.table, { pace: reply.pace, large: reply.largeCards });
  if (!screen.table || screen.table.still) drawPanel();
}

/** @param {string} [move] The one that the table is showing. */
function drawPanel(move) {
  if (!shown) return;
  if (shown.screen.waits && table.moving()) panel.narrate(shown, move);
  else panel.show(shown);
  stage.follow(panel.scroller, !table.moving());
  if (!table.moving()) keyboard.restoreFocus();
  carryOn();
}

function carryOn() {
  if (shown) line.sendThenAfter(table.moving() ? null : stage.wait(shown.then), shown.turn);
  line.pollWhenIdle(Boolean(shown?.poll) && !table.moving());
  showStatus();
}

function showStatus() {
  const texts = [
    shown?.screen.notice,
    shown?.notice,
    !storage.canSave() && CANNOT_SAVE,
    isRemote && line.overdue() && NO_ANSWER,
  ];
  redraw(notices, texts, () => texts.map((text) => text && h("p", {}, text)));
  main.setAttribute("aria-busy", String(line.waiting() || table.moving() || (shown?.load ?? true)));
  nav.classList.toggle("waiting", line.waiting());
}

/** @param {Download} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
