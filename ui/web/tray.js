// The buttons for bids, and the question that stands between a tap and going alone.

/** @import { BidData, TableData } from "./protocol.js" */
/** @import { View } from "./table.js" */

import { SUITS, suitSign } from "./cards.js";
import { classes, h } from "./dom.js";

/**
 * Calls of a suit have the lone ones in a second row.
 * @param {TableData} data
 * @param {string} asking
 */
export function trayRows({ taps }, asking) {
  const bids = Object.values(taps).flatMap(({ bid }) => bid ?? []);
  return asking || bids.some(({ suit }) => suit) ? 2 : Math.min(bids.length, 1);
}

/** @param {View} view */
export function tray(view) {
  const taps = Object.entries(view.taps);
  const buttons = taps.flatMap(([word, { bid }]) => (bid ? bidButton(view, word, bid) : []));
  if (!view.atRest || !buttons.length) return null;
  const { y, width, height } = view.felt.tray;
  const style = `top: ${y}px; width: ${width}px; height: ${height}px`;
  const attributes = { role: "group", "aria-label": "Your choices", style };
  if (view.asking) return h("div.tray.question", attributes, goAlone(view));
  return h(`div.tray${classes({ calls: view.trayRows > 1 })}`, attributes, buttons);
}

/**
 * "No" lies where the lone bids were, so a second tap in the same place takes the first back.
 * @param {View} view
 */
function goAlone({ asking, taps, names, frame, tap, ask }) {
  const suit = taps[asking].bid?.suit;
  const yes = { "data-action": asking, "data-id": "go alone", onclick: tap.bind(null, asking) };
  const no = { "data-key": "Escape", "data-id": "not alone", onclick: ask.bind(null, "") };
  const words = `Yes, go alone${suit ? ` in ${SUITS[suit]}` : ""}`;
  return [
    h(
      "button.bid-button",
      yes,
      words,
      " ",
      h("span.tiny", {}, `${names[((frame?.turn ?? 0) + 2) % 4]} will sit out`),
    ),
    h("button.bid-button.lone", no, "No, go back"),
  ];
}

/**
 * @param {View} view
 * @param {string} word
 * @param {BidData} bid
 */
function bidButton(view, word, { label, suit, alone }) {
  const { legal } = view.taps[word];
  const worth = view.worth[word];
  const marks = {
    lit: view.highlight.includes(word),
    wrong: view.wrong === word,
    dim: !legal && !view.testing,
    pass: word === "pass",
    lone: alone,
  };
  const asksFirst = alone && legal && !view.testing;
  const attributes = {
    "data-action": word,
    "data-id": word,
    "aria-label": suit && `Call ${SUITS[suit]}${alone ? " alone" : ""}`,
    "aria-description": [marks.lit && "marked", worth?.text].filter(Boolean).join(", ") || null,
    "aria-disabled": !legal && "true",
    onclick: (asksFirst ? view.ask : view.tap).bind(null, word),
  };
  const face = suit
    ? [suitSign(suit), h("span.tiny", {}, alone ? "alone" : SUITS[suit])]
    : h("span.label", {}, label);
  const bar = worth && h("span.worth-bar", { style: `width: ${worth.share * 100}%` });
  const figure = worth && h(`span.worth${classes({ best: worth.best })}`, {}, worth.text, bar);
  return h(`button.bid-button${classes({ ...marks, figured: worth })}`, attributes, face, figure);
}
