// Draws the blocks of ui/parts/roster_blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { set } from "./connection.js";
import { link } from "./controls.js";
import { h, inked } from "./dom.js";
import { drafts } from "./leftovers.js";

const BAR_PARTS = ["is-right", "is-wrong", "is-shown", "is-played", "is-undone"];

/** @type {{element: Element, block: Blocks.Inbox} | null} The last that was drawn. */
let inbox = null;

/**
 * The smallest go first, so that a stray photograph crowds no hand-in out.
 * @param {Blocks.Inbox} block
 * @param {File[]} files
 */
async function sendFiles({ id, limit }, files) {
  let room = limit;
  const sent = files
    .sort((one, other) => one.size - other.size)
    .map((file) => {
      room -= file.size;
      if (room >= 0) return contentsOf(file);
      return { name: file.name, fault: file.size > limit ? "large" : "crowded" };
    });
  if (sent.length) set(id, await Promise.all(sent));
}

/** @param {File} file */
function contentsOf(file) {
  return new Promise((done) => {
    const [reader, { name }] = [new FileReader(), file];
    reader.onload = () => done({ name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => done({ name, fault: "unread" });
    reader.readAsDataURL(file);
  });
}

/** @param {Blocks.Inbox} block */
function Inbox(block) {
  const { id, label, limit } = block;
  const box = h("textarea", { "data-id": id, rows: 2, spellcheck: "false" }, drafts.get(id));
  box.oninput = () => drafts.set(id, box.value);
  const onclick = () => {
    if (!box.value.trim()) return box.focus();
    set(id, box.value.slice(0, limit + 1));
    box.value = "";
    drafts.delete(id);
  };
  const picker = h("input", { type: "file", multiple: true, "data-id": `${id} files` });
  picker.onchange = async () => {
    await sendFiles(block, [...(picker.files ?? [])]);
    picker.value = "";
  };
  const ways = [
    h("button.button", { "data-id": `${id} go`, onclick }, "Add what is pasted"),
    h("label.button.upload", {}, "Choose files", picker),
    h("small", {}, "or drop files anywhere on this page"),
  ];
  const field = h("label", {}, h("b", {}, label), box);
  inbox = { element: h("div.paste.inbox", {}, field, h("div.buttons", {}, ways)), block };
  return inbox.element;
}

/**
 * A file that is dropped beside the box would otherwise take the place of the page.
 * @param {DragEvent} event
 */
function onDrag(event) {
  const { type, dataTransfer: load } = event;
  const open = inbox?.element.isConnected ? inbox : null;
  const isWanted = open && load?.types.includes("Files");
  const isOver = Boolean(isWanted) && type === "dragover";
  document.querySelector(".euchre")?.classList.toggle("takes-a-drop", isOver);
  if (!isWanted) return;
  event.preventDefault();
  if (type === "drop") sendFiles(open.block, [...(load?.files ?? [])]);
}
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, onDrag);
}

/** @param {Blocks.Receipt} block */
function Receipt({ lines, tone }) {
  const paragraphs = lines.map((line) => h("p", {}, line));
  return h(`div.text.receipt.${tone}`, {}, paragraphs);
}

/**
 * The words say all that the bar does.
 * @param {Blocks.MarksGrid["cells"][number][number]} cell
 * @param {string} column
 */
function marks([figure, rest, bar], column) {
  const parts = bar.map(
    (size, at) => size > 0 && h(`i.${BAR_PARTS[at]}`, { style: `flex-grow: ${size}` }),
  );
  return h(
    "td",
    { role: "cell", "data-column": column },
    parts.length > 0 && h("span.marks-bar", {}, parts),
    figure && h("b", {}, figure),
    rest && h("small", {}, rest),
  );
}

/**
 * The roles are spelt out, since a browser drops them when a phone's layout is no table's.
 * @param {Blocks.MarksGrid} block
 */
function MarksGrid({ corner, columns, rows, cells }) {
  const titles = [[corner, ""], ...columns].map(([title, kind]) =>
    h("th", { role: "columnheader", scope: "col" }, title, kind && h("small", {}, kind)),
  );
  const lines = rows.map(([title, detail, to], at) => {
    const words = [h("b", { dir: "auto" }, title), detail && h("small", {}, detail)];
    const name = to ? link({ go: to }, { "data-id": to }, words) : words;
    const row = cells[at].map((cell, column) => marks(cell, columns[column][0]));
    return h("tr", { role: "row" }, h("th", { role: "rowheader", scope: "row" }, name), row);
  });
  const head = h("thead", {}, h("tr", { role: "row" }, titles));
  const table = h("table", { role: "table" }, head, h("tbody", {}, lines));
  const width = columns.length > 3 ? "many" : columns.length > 1 ? "few" : "one";
  return h(`div.marks-grid.of-${width}`, {}, table);
}

/** @param {Blocks.QuestionLine} block */
function QuestionLine({ figure, beneath, tone, title, prompt, answers, to }) {
  const count = h("span.question-count", {}, h("b", {}, figure), h("small", {}, beneath));
  const asked = h("span", {}, h("b", {}, inked(title)), " ", inked(prompt));
  const words = h("span.question-words", {}, asked, answers && h("small", {}, inked(answers)));
  const marked = { class: `question-line ${tone}`, "data-id": to };
  return to ? link({ go: to }, marked, count, words) : h("div", marked, count, words);
}

/** @param {Blocks.SlideHeading} block */
function SlideHeading({ text, detail }) {
  const title = h("h1", { tabindex: -1 }, inked(text));
  return h("header.heading.slide", {}, title, h("p", {}, detail));
}

export const rosterBlocks = { Inbox, MarksGrid, QuestionLine, Receipt, SlideHeading };
