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

function item(view, card, { word, tappable = true, prefix = "", classes = [], ...rest }) {
  const trump = view.frame ? view.frame.trump : view.trump;
  if (!card) return { ...rest, card: null, classes, attributes: { "aria-hidden": "true", role: null, "aria-label": null } };
  word ??= [card, `discard-${card}`].find((each) => each in view.taps || each in view.worth) ?? card;
  const tap = tappable && view.atRest && view.taps[word];
  const has = (words) => view.atRest && tappable && [word, card, `discard-${card}`].some((each) => words.includes(each));
  const badge = tappable && view.atRest ? view.found.indexOf(card) + 1 : 0;
  const worth = view.atRest && tappable ? view.worth[word] : null;
  const name = `${word.startsWith("discard-") && tap ? "Discard " : prefix}${spoken(card, trump)}`;
  const lit = view.atRest && [word, card, `discard-${card}`].some((each) => view.highlight.includes(each));
  const marks = { lit, wrong: has([view.wrong]), dim: tap && !tap.legal && !view.testing };
  return {
    ...rest,
    card,
    trump: view.bands ? trump : null,
    badge,
    worth,
    classes: [...classes, ...Object.keys(marks).filter((mark) => marks[mark])],
    attributes: {
      "aria-hidden": null,
      "aria-label": name,
      "aria-description": [lit && "marked", badge && "found", worth?.text].filter(Boolean).join(", ") || null,
      role: tap ? null : "img",
      "data-action": tap && !badge ? word : null,
      "aria-disabled": tap && (!tap.legal || badge) ? "true" : null,
      onclick: tap ? (event) => badge || view.tap(word, event) : null,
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
      z: 10 + index,
      tappable: !view.spread.length,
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
      word: view.seats[seat] in view.taps ? view.seats[seat] : card,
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
  const choosingSuit = view.atRest && "call-S" in view.taps;
  if (!bidding || (choosingSuit && (frame.fate || felt.low))) return [];
  const arrival = frame.deal ? { from: felt.seat(frame.dealer), delay: 8 * DEAL_STEP_MS * view.pace } : {};
  const rise = (spot) => (choosingSuit ? { ...spot, y: spot.y - 26, w: spot.w * 0.8 } : spot);
  const pile = [0, 1, 2].map((layer) =>
    item(view, null, { key: `kitty ${layer}`, spot: rise(felt.kitty(layer)), z: layer, ...arrival }),
  );
  const taker = frame.seats[frame.dealer].out || frame.fate ? null : felt.seat(frame.dealer);
  const top = { key: frame.upcard, spot: rise(felt.kitty(3)), exit: taker, z: 4, prefix: "Upcard: ", ...arrival };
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
