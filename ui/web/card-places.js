// Which card lies where in one picture of the table, and how it is marked.

import { spoken } from "./cards.js";

const DEAL_STEP_MS = 190;
export const DEAL_MS = 8 * DEAL_STEP_MS + 500;

/** When a card arrives in a deal of threes and twos, counted in packets. */
function packet(seat, dealer, index) {
  const order = (seat - dealer + 3) % 4;
  return index < (order % 2 ? 2 : 3) ? order : order + 4;
}

/** `view` is the table's data, with the `frame` to draw, its `felt`, and `tap(word)`. */
export function places(view) {
  const { frame, spread } = view;
  const seats = spread.length ? [0] : [0, 1, 2, 3];
  const inHands = frame ? seats.flatMap((seat) => held(view, seat)) : [];
  const inMiddle = spread.length ? laidOut(view) : frame ? [...trick(view), ...kitty(view)] : [];
  return [...inHands, ...inMiddle];
}

/** How a face-up card is marked, under any of the words that can stand for it. */
function marksOn(view, words) {
  const among = (list) => words.some((word) => list.includes(word));
  const place = view.found.findIndex((word) => words.includes(word)) + 1;
  const word = words.find((each) => each in view.taps);
  return {
    word,
    legal: view.taps[word]?.legal,
    lit: among(view.highlight),
    wrong: among([view.wrong]),
    badge: place > 0 && (view.numbered ? place : "✓"),
    worth: words.map((each) => view.worth[each]).find(Boolean),
  };
}

/** Where a seat is asked for, a finger may just as well land on a card of that `holder`. */
function item(view, card, options) {
  const { words = [card, `discard-${card}`], prefix = "", classes = [], holder, ...where } = options;
  const { word, legal, lit, wrong, badge, worth } = marksOn(view, card && view.atRest ? words : []);
  const trump = view.bands ? (view.frame ?? view).trump : null;
  const marks = { lit, wrong, dim: word && !legal && !view.testing };
  const notes = [lit && "marked", badge && "found", worth?.text].filter(Boolean);
  const tapped = word ?? (view.atRest && holder in view.taps && holder);
  return {
    ...where,
    tag: word ? "button" : "div",
    card,
    trump,
    badge,
    worth,
    classes: [...classes, ...Object.keys(marks).filter((mark) => marks[mark])],
    attributes: {
      role: card && !word && "img",
      "aria-hidden": !card && "true",
      "aria-label": card && (word?.startsWith("discard-") ? "Discard " : prefix) + spoken(card, trump),
      "aria-description": notes.join(", ") || null,
      "aria-disabled": word && (!legal || badge) && "true",
      "data-action": !badge && word,
      onclick: tapped ? (event) => badge || view.tap(tapped, event) : null,
    },
  };
}

function held(view, seat) {
  const { frame, felt } = view;
  const { cards, out } = frame.seats[seat];
  const faces = Array.isArray(cards) ? cards : Array(cards).fill(null);
  const takingUpcard = frame.phase === "discard" && seat === frame.dealer;
  const discarding = takingUpcard ? felt.kitty(0) : null;
  return faces.map((card, index) =>
    item(view, card, {
      key: card ?? `back ${seat} ${index}`,
      spot: felt.held(seat, index, faces.length),
      from: frame.deal ? felt.seat(frame.dealer) : null,
      delay: frame.deal ? (packet(seat, frame.dealer, index) + 0.01) * DEAL_STEP_MS * view.pace + index * 12 : 0,
      exit: discarding,
      holder: view.seats[seat],
      z: (seat ? 5 : 12) + index,
      words: view.spread.length ? [] : undefined,
      prefix: seat ? `${view.names[seat]} holds: ` : "",
      classes: [seat ? "other" : "own", ...(out ? ["out"] : [])],
    }),
  );
}

function trick(view) {
  const { frame, felt } = view;
  return frame.trick.map(([seat, card], index) =>
    item(view, card, {
      key: card,
      words: [card, view.seats[seat]],
      spot: felt.inTrick(seat),
      from: felt.seat(seat),
      exit: frame.winner === null ? null : felt.seat(frame.winner),
      z: 20 + index,
      prefix: `${view.names[seat]} played: `,
      classes: seat === frame.winner ? ["winner"] : [],
    }),
  );
}

function kitty(view) {
  const { frame, felt } = view;
  const bidding = !["play", "discard"].includes(frame.phase) && !frame.last;
  const underTheSuits = frame.fate && view.atRest && "call-S" in view.taps;
  if (!bidding || underTheSuits) return [];
  const arrival = frame.deal ? { from: felt.seat(frame.dealer), delay: 8 * DEAL_STEP_MS * view.pace } : {};
  const pile = [0, 1, 2].map((layer) =>
    item(view, null, { key: `kitty ${layer}`, spot: felt.kitty(layer), z: layer, ...arrival }),
  );
  const taker = frame.seats[frame.dealer].out || frame.fate ? null : felt.seat(frame.dealer);
  const top = { key: frame.upcard, spot: felt.kitty(3), exit: taker, z: 4, prefix: "Upcard: ", ...arrival };
  return [...pile, item(view, frame.fate ? null : frame.upcard, top)];
}

function laidOut(view) {
  const spot = view.felt.spread(view.spread, Boolean(view.frame));
  const seen = new Set();
  return view.spread.flatMap((cards, row) =>
    cards.map((card, index) => {
      const key = seen.has(card) ? `spread ${card} ${row} ${index}` : `spread ${card}`;
      seen.add(card);
      return item(view, card, { key, spot: spot(row, index), z: 10 + index, classes: ["own"] });
    }),
  );
}
