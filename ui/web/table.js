// The card table. It is given pictures and the things that can be tapped, and knows no rules.

import { spoken } from "./cards.js";
import * as deck from "./deck.js";
import { h, redraw, setAttributes } from "./dom.js";
import { largeScore, lastTrick, plate, scoreboard, tray } from "./table-controls.js";
import { layout } from "./layout.js";
import { isEcho, press } from "./connection.js";
import { DEAL_MS, places } from "./card-places.js";
import { say } from "./speech.js";

const GLIDE_MS = 380;
const MOVE_MS = 750;
const TRICK_MS = 1400;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const board = h("div.scoreboard");
const plates = h("div.plates");
const bids = h("div");
const score = h("div.large-score");
const last = h("div.last-trick", { hidden: true });
const lastButton = h("button.last-button", { "data-key": "l", onclick: () => showLastTrick(last.hidden) }, "Last trick");
const describe = h("button.describe", { "data-key": "t", onclick: () => say(description()) }, "Describe the table");
const felt = h("div.felt", {}, deck.layers, bids, plates, score, lastButton, last, describe);
export const element = h("section.table", { "aria-label": "Card table" }, board, felt);

let data = null;
let options = { pace: 1, large: false };
let frame = null;
let queue = [];
let timer = null;
let feltSize = null; // Kept, because asking for it makes the browser lay the page out.
let onStep = () => {};

export const moving = () => timer !== null;

/** `listener(text)` is called with each move as it is shown, and with none on coming to rest. */
export const watch = (listener) => (onStep = listener);

export function show(next, nextOptions) {
  const carryOn = next?.still && moving();
  data = next;
  options = nextOptions;
  if (carryOn) {
    if (queue.length) queue.push({ ...queue.pop(), ...next.frames[0] });
    return;
  }
  clearTimeout(timer);
  timer = null;
  if (!next) return deck.clear();
  queue = [...next.frames];
  if (!options.pace) for (const skipped of queue.splice(0, queue.length - 1)) say(skipped.say);
  if (!next.still) showLastTrick(false);
  step();
}

function step() {
  timer = null;
  if (queue.length || !data.frames.length) frame = queue.shift() ?? null;
  else frame = data.frames.at(-1);
  const { deal, say: said } = frame ?? {};
  const dealing = deal && options.pace && !stillness.matches;
  if (deal) deck.clear();
  if (queue.length || dealing) {
    const pause = dealing ? DEAL_MS : frame.winner !== null ? TRICK_MS : said ? MOVE_MS : GLIDE_MS;
    timer = setTimeout(step, pause * options.pace);
  }
  draw(true);
  say(said);
  if (frame) frame.deal = frame.say = null;
  onStep(moving() ? said : null);
}

function draw(glides) {
  feltSize ??= felt.clientWidth ? [felt.clientWidth, felt.clientHeight] : null;
  if (!data || !feltSize) return;
  const size = [...feltSize, options.large];
  const view = { ...data, frame, tap, pace: options.pace, atRest: !moving(), felt: layout(...size) };
  const duration = glides && !stillness.matches ? GLIDE_MS * Math.max(0.35, Math.min(options.pace, 1.3)) : 0;
  const seated = frame && !data.spread.length;
  const state = [frame, size, view.atRest, data.taps, data.highlight, data.found, data.wrong, data.names];
  element.dataset.phase = frame?.phase ?? "cards";
  deck.lay(places(view), duration);
  redraw(board, [frame, data.trump, data.target], () => scoreboard(view));
  redraw(plates, [state, seated], () => seated && [0, 1, 2, 3].map((seat) => plate(view, seat)));
  redraw(bids, [state, data.worth], () => tray(view));
  redraw(score, [data.score, data.target], () => data.score && largeScore(view));
  redraw(last, [frame?.last, data.names], () => frame?.last && lastTrick(view));
  lastButton.hidden = !frame?.last || data.spread.length > 0;
  describe.hidden = !frame;
  if (!frame?.last) showLastTrick(false);
}

function tap(word, event) {
  if (isEcho(event) || !press({ tap: word })) return;
  if (data.taps[word].legal && !data.testing) playAtOnce(word);
}

/** The learner's card sets off before the server has answered. */
function playAtOnce(card) {
  const seat = frame?.seats.findIndex(({ cards }) => Array.isArray(cards) && cards.includes(card));
  if (frame?.phase !== "play" || seat < 0) return;
  const cards = frame.seats[seat].cards.filter((held) => held !== card);
  frame = {
    ...frame,
    seats: frame.seats.map((each, index) => (index === seat ? { ...each, cards } : each)),
    trick: [...(frame.winner === null ? frame.trick : []), [seat, card]],
    winner: null,
  };
  data = { ...data, taps: {}, highlight: [], worth: {}, wrong: "" };
  draw(true);
}

function showLastTrick(open) {
  last.hidden = !open;
  setAttributes(lastButton, { "aria-expanded": String(open) });
  if (open) say([...last.children].map((play) => play.ariaLabel).join(" "));
}

function description() {
  const { seats, trick, trump } = data.frames.at(-1);
  const played = trick.map(([seat, card]) => `${data.names[seat]} played ${spoken(card, trump)}.`);
  const hands = seats.flatMap(({ cards }, seat) =>
    cards.length ? `${data.names[seat]}: ${cards.map((card) => spoken(card, trump)).join("; ")}.` : [],
  );
  return [data.said, ...played, "Cards held.", ...hands].join(" ");
}

last.onclick = () => showLastTrick(false);
new ResizeObserver(() => {
  feltSize = null;
  draw(false);
}).observe(felt);
