// What stands round the cards: the scoreboard, name plates, bid buttons and the last trick.

import { SUITS, SYMBOLS, drawing, label, spoken } from "./cards.js";
import { h, inked } from "./dom.js";
import { scoreCards } from "./score-cards.js";

const SIDES = [["Us", "H"], ["Them", "S"]];

function sideScore({ frame, target }, side) {
  const [name, suit] = SIDES[side];
  const tricks = frame.seats[side].tricks + frame.seats[side + 2].tricks;
  return h(
    `div.side.side-${side}`,
    {},
    scoreCards(frame.score[side], target, suit),
    h(
      "div",
      {},
      h("div.points", {}, `${name} `, h("b", {}, String(frame.score[side])), h("span.unseen", {}, ", ")),
      h("div.small", {}, frame.trump ? `${tricks} trick${tricks === 1 ? "" : "s"}` : `to ${target}`),
    ),
  );
}

function trumpSign(trump) {
  const suit = trump && SUITS[trump];
  return h("div.trump", {}, trump ? inked(`Trump: ${SYMBOLS[trump]} ${suit}`) : "No trump yet");
}

export function scoreboard(view) {
  const { frame, trump } = view;
  if (!frame) return trump && h("div.sign", {}, trumpSign(trump));
  const upcard = h("div.small", {}, inked(frame.fate ? `${label(frame.upcard)} ${frame.fate}` : `Upcard ${label(frame.upcard)}`));
  return [sideScore(view, 0), h("div.sign", {}, trumpSign(frame.trump), upcard), sideScore(view, 1)];
}

export function largeScore({ score, target }) {
  return SIDES.map(([name, suit], side) =>
    h("div", { role: "img", "aria-label": `${name}: ${score[side]} pips showing` }, scoreCards(score[side], target, suit) ?? h("b", {}, String(score[side])), name),
  );
}

export function plate(view, seat) {
  const { frame, atRest } = view;
  const { bids, out, tricks } = frame.seats[seat];
  const { x, y, side } = view.felt.plate(seat);
  const word = view.seats[seat];
  const tappable = atRest && word in view.taps;
  const marks = {
    turn: frame.turn === seat,
    lit: atRest && (view.highlight.includes(word) || view.found.includes(word)),
    wrong: atRest && view.wrong === word,
  };
  const classes = [side, ...Object.keys(marks).filter((mark) => marks[mark])];
  const bidsShown = out ? [...bids, "Sits out"] : bids;
  return h(
    `${tappable ? "button" : "div"}.plate.${classes.join(".")}`,
    {
      style: `left: ${x}px; top: ${y}px`,
      role: !tappable && "group",
      "data-action": tappable && word,
      "data-id": `plate ${seat}`,
      onclick: tappable ? (event) => view.tap(word, event) : null,
    },
    h("span.name", {}, view.names[seat], tricks > 0 && h("span.tricks", { title: "Tricks won" }, h("span.unseen", {}, " tricks won: "), tricks)),
    frame.dealer === seat && h("span.dealer", {}, "Dealer"),
    bidsShown.map((bid) => h(`span.bid${/^(Pass|Sits|Together)/.test(bid) ? "" : ".made"}`, {}, inked(bid))),
  );
}

export function tray(view) {
  const bids = Object.entries(view.taps).filter(([, tap]) => tap.label);
  if (!view.atRest || !bids.length) return null;
  const calls = bids.some(([word]) => word.startsWith("call-"));
  const buttons = bids.map(([word, { label: text, legal }]) => {
    const [, suit, alone] = word.split("-");
    const worth = view.worth[word];
    const marks = {
      lit: view.highlight.includes(word),
      wrong: view.wrong === word,
      dim: !legal && !view.testing,
      pass: word === "pass",
      lone: word.endsWith("alone"),
    };
    const face = word.startsWith("call-")
      ? [h("span.big", {}, inked(SYMBOLS[suit])), h("span.tiny", {}, alone ?? SUITS[suit])]
      : text;
    return h(
      ["button.bid-button", ...Object.keys(marks).filter((mark) => marks[mark])].join("."),
      {
        "data-action": word,
        "data-id": word,
        "aria-label": word.startsWith("call-") && `Call ${SUITS[suit]}${alone ? " alone" : ""}`,
        "aria-description": marks.lit && "marked",
        "aria-disabled": !legal && "true",
        onclick: (event) => view.tap(word, event),
      },
      face,
      worth && h(`span.worth${worth.best ? ".best" : ""}`, {}, worth.text, h("span.worth-bar", { style: `width: ${worth.share * 100}%` })),
    );
  });
  const { y, width } = view.felt.tray;
  const style = `top: ${y}px; width: ${Math.max(width, 236)}px`;
  return h(`div.tray${calls ? ".calls" : ""}`, { role: "group", "aria-label": "Your choices", style }, buttons);
}

export function lastTrick({ frame, names }) {
  return frame.last.map(([seat, card], index) => {
    const note = [index === 0 && "led", seat === frame.lastWinner && "won"].filter(Boolean).join(", ");
    const said = `${names[seat]}${note && ` (${note})`}: ${spoken(card, frame.trump)}.`;
    const parts = [drawing(card), h("b", {}, names[seat]), note];
    return h(seat === frame.lastWinner ? "div.won" : "div", { role: "img", "aria-label": said }, parts);
  });
}
