// The score as a table shows it: two cards, with as many pips uncovered as there are points.

import { PLAIN_BACK, pip } from "./cards.js";
import { svg } from "./dom.js";

/** @type {Record<number, number[]>} The pips in each row of a four, a five and a six. */
const ROWS = { 4: [2, 2], 5: [2, 1, 2], 6: [2, 2, 2] };

/**
 * @param {number} pips
 * @param {number} uncovered
 * @param {string} suit
 */
function scoreCard(pips, uncovered, suit) {
  const rows = ROWS[pips];
  const height = 140 / rows.length;
  let art = `<rect width="100" height="140" rx="9" fill="#fffdf8"/>`;
  let left = uncovered;
  let edge;
  for (const [row, count] of rows.entries()) {
    for (const x of count === 1 ? [50] : [28, 72]) {
      if (left-- > 0) art += pip(suit, x, (row + 0.5) * height, 34);
      else edge ??= { x: x === 72 ? 50 : 0, y: row * height };
    }
  }
  if (!edge) return art;
  const { x, y } = edge;
  const outline = `M${x} ${y}H100V140H${x && y + height < 140 ? `0V${y + height}H` : ""}${x}Z`;
  const name = `cover-${pips}-${Math.max(uncovered, 0)}`;
  const cover = `<clipPath id="${name}"><path d="${outline}"/></clipPath>`;
  return `${art}${cover}<g clip-path="url(#${name})">${PLAIN_BACK}</g>`;
}

/**
 * @param {number} score
 * @param {[number, number]} pair
 * @param {string} suit
 */
export function scoreCards(score, [first, second], suit) {
  const art =
    scoreCard(first, score, suit) +
    `<g transform="translate(114)">${scoreCard(second, score - first, suit)}</g>`;
  return svg("-3 -3 220 146", art, `score-cards suit-${suit}`);
}
