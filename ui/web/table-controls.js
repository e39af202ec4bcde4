// What stands round the cards: the scoreboard, name plates, bid buttons and the last trick.

/** @import { BidData, Frame, Suit } from "./protocol.js" */
/** @import { View } from "./table.js" */

import { drawing, label, SUITS, SYMBOLS, spoken } from "./cards.js";
import { classes, h, inked } from "./dom.js";
import { scoreCards } from "./score-cards.js";

const SIDES = [
  { name: "Us", suit: "H" },
  { name: "Them", suit: "S" },
];

/**
 * @param {View} view
 * @param {Frame} frame
 * @param {number} side
 */
function sideScore(view, frame, side) {
  const { name, suit } = SIDES[side];
  const [score, tricks] = [frame.score[side], frame.tricks[side]];
  const points = h("div.points", {}, `${name} `, h("b", {}, score), h("span.unseen", {}, ", "));
  const note = frame.trump ? `${tricks} trick${tricks === 1 ? "" : "s"}` : `to ${view.target}`;
  const cards = view.scoreCards && scoreCards(score, view.scoreCards, suit);
  return h(`div.side.side-${side}`, {}, cards, h("div", {}, points, h("div.small", {}, note)));
}

/** @param {Suit | null} trump */
function trumpSign(trump) {
  const words = trump ? `Trump: ${SYMBOLS[trump]} ${SUITS[trump]}` : "No trump yet";
  return h("div.trump", {}, inked(words));
}

/** @param {View} view */
export function scoreboard(view) {
  const { frame, trump } = view;
  if (!frame) return trump && h("div.sign", {}, trumpSign(trump));
  const upcard = frame.fate
    ? `${label(frame.upcard)} ${frame.fate}`
    : `Upcard ${label(frame.upcard)}`;
  const sign = h("div.sign", {}, trumpSign(frame.trump), h("div.small", {}, inked(upcard)));
  return [sideScore(view, frame, 0), sign, sideScore(view, frame, 1)];
}

/** @param {View} view */
export function largeScore({ score, scoreCards: pair }) {
  return score?.map((points, side) => {
    const { name, suit } = SIDES[side];
    const shown = pair ? scoreCards(points, pair, suit) : h("b", {}, points);
    return h("div", { role: "img", "aria-label": `${name}: ${points} pips showing` }, shown, name);
  });
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function plate(view, seat) {
  const { frame, atRest } = view;
  if (!frame) return null;
  const { bids, out, tricks } = frame.seats[seat];
  const { x, y, side } = view.felt.plate(seat);
  const word = view.seats[seat];
  const tappable = atRest && word in view.taps;
  const marks = classes({
    turn: frame.turn === seat,
    lit: atRest && (view.highlight.includes(word) || view.found.includes(word)),
    wrong: atRest && view.wrong === word,
  });
  const attributes = {
    style: `left: ${x}px; top: ${y}px`,
    role: !tappable && "group",
    "data-action": tappable && word,
    "data-id": `plate ${seat}`,
    onclick: tappable ? view.tap.bind(null, word) : null,
  };
  const won = [h("span.unseen", {}, " tricks won: "), tricks];
  return h(
    `${tappable ? "button" : "div"}.plate.${side}${marks}`,
    attributes,
    h(
      "span.name",
      {},
      view.names[seat],
      tricks > 0 && h("span.tricks", { title: "Tricks won" }, won),
    ),
    frame.dealer === seat && h("span.dealer", {}, "Dealer"),
    bids.map((bid) =>
      h(`span.bid${classes({ made: !/^(Pass|Together)/.test(bid) })}`, {}, inked(bid)),
    ),
    out && h("span.bid", {}, "Sits out"),
  );
}

/** @param {View} view */
export function tray(view) {
  const taps = Object.entries(view.taps);
  const buttons = taps.flatMap(([word, { bid }]) => (bid ? bidButton(view, word, bid) : []));
  if (!view.atRest || !buttons.length) return null;
  const { y, width } = view.felt.tray;
  const style = `top: ${y}px; width: ${Math.max(width, 236)}px`;
  const marks = classes({ calls: offersSuits(view) });
  return h(`div.tray${marks}`, { role: "group", "aria-label": "Your choices", style }, buttons);
}

/** @param {View} view */
export const offersSuits = ({ taps }) => Object.values(taps).some(({ bid }) => bid?.suit);

/**
 * @param {View} view
 * @param {string} word
 * @param {BidData} bid
 */
function bidButton(view, word, { label: text, suit, alone }) {
  const { legal } = view.taps[word];
  const worth = view.worth[word];
  const marks = {
    lit: view.highlight.includes(word),
    wrong: view.wrong === word,
    dim: !legal && !view.testing,
    pass: word === "pass",
    lone: alone,
  };
  const attributes = {
    "data-action": word,
    "data-id": word,
    "aria-label": suit && `Call ${SUITS[suit]}${alone ? " alone" : ""}`,
    "aria-description": marks.lit && "marked",
    "aria-disabled": !legal && "true",
    onclick: view.tap.bind(null, word),
  };
  const face = suit
    ? [h("span.big", {}, inked(SYMBOLS[suit])), h("span.tiny", {}, alone ? "alone" : SUITS[suit])]
    : text;
  const bar = worth && h("span.worth-bar", { style: `width: ${worth.share * 100}%` });
  const figure = worth && h(`span.worth${classes({ best: worth.best })}`, {}, worth.text, bar);
  return h(`button.bid-button${classes(marks)}`, attributes, face, figure);
}

/** @param {View} view */
export function lastTrick({ frame, names }) {
  return frame?.last?.map(([seat, card], index) => {
    const won = seat === frame.lastWinner;
    const note = [index === 0 && "led", won && "won"].filter(Boolean).join(", ");
    const said = `${names[seat]}${note && ` (${note})`}: ${spoken(card, frame.roles[card])}.`;
    const parts = [drawing(card), h("b", {}, names[seat]), note];
    return h(`div${classes({ won })}`, { role: "img", "aria-label": said }, parts);
  });
}
