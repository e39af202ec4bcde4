// The card table. It is given pictures and the things that can be tapped, and knows no rules.

/** @import { Frame, TableData } from "./protocol.js" */
/**
 * The table's data, with all else that one picture of it is drawn from.
 * @typedef {TableData & Moment} View
 */
/**
 * @typedef {object} Moment
 * @property {Frame | null} frame
 * @property {ReturnType<typeof layout>} felt
 * @property {number} pace
 * @property {boolean} atRest
 * @property {(word: string, event: MouseEvent) => void} tap
 */

import { DEAL_MS, places } from "./card-places.js";
import { spoken } from "./cards.js";
import { press } from "./connection.js";
import * as deck from "./deck.js";
import { h, redraw, setAttributes } from "./dom.js";
import { isEcho } from "./echo.js";
import { layout } from "./layout.js";
import { say } from "./speech.js";
import { largeScore, lastTrick, plate, scoreboard, tray } from "./table-controls.js";
import { soundOf } from "./table-sounds.js";

const GLIDE_MS = 380;
const MOVE_MS = 750;
const TRICK_MS = 1400;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const board = h("div.scoreboard");
const plates = h("div.plates");
const bids = h("div");
const score = h("div.large-score");
const last = h("div.last-trick", { hidden: true });
const lastButton = h("button.last-button", { "data-key": "l" }, "Last trick");
const describe = h("button.describe", { "data-key": "t" }, "Describe the table");
const felt = h("div.felt", {}, deck.layers, bids, plates, score, lastButton, last, describe);
export const element = h("section.table", { "aria-label": "Card table" }, board, felt);

/** @type {TableData | null} */
let data = null;
let options = { pace: 1, large: false };
/** @type {Frame | null} */
let frame = null;
/** @type {Frame[]} */
let queue = [];
let timer = 0;
/** @type {[number, number] | null} Kept, because asking makes the browser lay the page out. */
let feltSize = null;
/** @type {(move?: string) => void} */
let onStep = () => {};

export const moving = () => timer !== 0;

/** @param {typeof onStep} listener Called with each move that is shown, and with none at rest. */
export function watch(listener) {
  onStep = listener;
}

export function stop() {
  clearTimeout(timer);
  timer = 0;
}

/**
 * @param {TableData | null} next
 * @param {typeof options} nextOptions
 */
export function show(next, nextOptions) {
  data = next;
  options = nextOptions;
  if (next?.still && moving()) {
    if (queue.length) queue.push({ ...queue.pop(), ...next.frames[0] });
    return;
  }
  stop();
  if (!next) return deck.clear();
  queue = [...next.frames];
  if (!options.pace) for (const skipped of queue.splice(0, queue.length - 1)) say(skipped.say);
  if (!next.still) showLastTrick(false);
  step();
}

function step() {
  timer = 0;
  frame = queue.shift() ?? data?.frames.at(-1) ?? null;
  const said = frame?.say;
  const dealing = frame?.deal && options.pace && !stillness.matches;
  if (frame?.deal) deck.clear();
  if (queue.length || dealing) {
    const pause = dealing ? DEAL_MS : frame?.winner != null ? TRICK_MS : said ? MOVE_MS : GLIDE_MS;
    timer = setTimeout(step, pause * options.pace);
  }
  draw(true);
  soundOf(frame);
  say(said);
  if (frame) frame.deal = frame.say = undefined;
  onStep(moving() ? said : undefined);
}

/** @param {boolean} glides */
function draw(glides) {
  feltSize ??= felt.clientWidth ? [felt.clientWidth, felt.clientHeight] : null;
  if (!data || !feltSize) return;
  const { pace, large } = options;
  /** @type {View} */
  const view = { ...data, frame, tap, pace, atRest: !moving(), felt: layout(...feltSize, large) };
  const glide = GLIDE_MS * Math.max(0.35, Math.min(pace, 1.3));
  const seats = view.spread.length ? [] : [0, 1, 2, 3];
  const marks = [view.taps, view.highlight, view.found, view.wrong];
  const state = [frame, feltSize, large, view.atRest, view.names, marks];
  element.dataset.phase = frame?.phase ?? "cards";
  deck.lay(places(view), glides && !stillness.matches ? glide : 0);
  redraw(board, [frame, view.trump, view.target], () => scoreboard(view));
  redraw(plates, [state, seats], () => seats.map((seat) => plate(view, seat)));
  redraw(bids, [state, view.worth], () => tray(view));
  redraw(score, [view.score, view.target], () => largeScore(view));
  redraw(last, [frame?.last, frame?.trump, view.names], () => lastTrick(view));
  lastButton.hidden = !frame?.last || view.spread.length > 0;
  describe.hidden = !frame;
  if (!frame?.last) showLastTrick(false);
}

/** @type {Moment["tap"]} */
function tap(word, event) {
  if (isEcho(event) || !press({ tap: word })) return;
  if (data?.taps[word].legal && !data.testing) playAtOnce(word);
}

/**
 * The learner's card sets off before Python has answered.
 * @param {string} card
 */
function playAtOnce(card) {
  if (!data || frame?.phase !== "play") return;
  const seat = frame.seats.findIndex(({ cards }) => inSight(cards).includes(card));
  if (seat < 0) return;
  const cards = inSight(frame.seats[seat].cards).filter((held) => held !== card);
  frame = {
    ...frame,
    seats: frame.seats.map((each, index) => (index === seat ? { ...each, cards } : each)),
    trick: [...(frame.winner === null ? frame.trick : []), [seat, card]],
    winner: null,
  };
  // The other cards stay buttons, which spares drawing them again. The line takes no second tap.
  const { [card]: _played, ...taps } = data.taps;
  data = { ...data, taps, highlight: [], worth: {}, wrong: "" };
  draw(true);
  soundOf(frame);
}

/** @param {string[] | number} cards */
const inSight = (cards) => (Array.isArray(cards) ? cards : []);

/** @param {boolean} open */
function showLastTrick(open) {
  last.hidden = !open;
  setAttributes(lastButton, { "aria-expanded": String(open) });
  if (open) say([...last.children].map((play) => play.getAttribute("aria-label")).join(" "));
}

function description() {
  const now = data?.frames.at(-1);
  if (!data || !now) return "";
  const { names, said } = data;
  /** @param {string} card */
  const name = (card) => spoken(card, now.roles[card]);
  const played = now.trick.map(([seat, card]) => `${names[seat]} played ${name(card)}.`);
  const hands = now.seats.flatMap(({ cards }, seat) =>
    inSight(cards).length ? `${names[seat]}: ${inSight(cards).map(name).join("; ")}.` : [],
  );
  return [said, ...played, "Cards held.", ...hands].join(" ");
}

last.onclick = () => showLastTrick(false);
lastButton.onclick = () => showLastTrick(Boolean(last.hidden));
describe.onclick = () => say(description());
new ResizeObserver(() => {
  feltSize = null;
  draw(false);
}).observe(felt);
