// The pack, drawn on a 100 by 140 grid. Rank and suit show along both the top and the left edge,
// so that a card can be read however it is overlapped.

import { h, SUIT_OF_SYMBOL, svg } from "./dom.js";

/** @type {Record<string, string>} */
export const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
const RANKS = { 9: "Nine", T: "Ten", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

// Each fills a square of side 20 about the origin.
const STEM = "M-.9 3C-1 7-2.2 8.8-4.2 10H4.2C2.2 8.8 1 7 .9 3Z";
/** @type {(x: number, y: number) => string} */
const lobe = (x, y) => `M${x - 4.6} ${y}a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0Z`;
/** @type {Record<string, string>} */
const PIPS = {
  H: "M0 10C-3 5-9.5 1-9.5-4.3C-9.5-10.5-1.8-11 0-5C1.8-11 9.5-10.5 9.5-4.3C9.5 1 3 5 0 10Z",
  D: "M0-10.5Q3.6-4.5 8.3 0Q3.6 4.5 0 10.5Q-3.6 4.5-8.3 0Q-3.6-4.5 0-10.5Z",
  S: `M0-10.5C-3-5.5-9.3-2.5-9.3 2.2C-9.3 7.5-2.5 8.2 0 3.5C2.5 8.2 9.3 7.5 9.3 2.2C9.3-2.5 3-5.5 0-10.5Z${STEM}`,
  C: `${lobe(0, -5.5)}${lobe(-5.2, 2)}${lobe(5.2, 2)}M0-3L-3 2L0 4L3 2Z${STEM}`,
  B: "M0-10L2.9-3.4L10-2.7L4.7 2.1L6.2 9.1L0 5.5L-6.2 9.1L-4.7 2.1L-10-2.7L-2.9-3.4Z",
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size, fill = "currentColor") {
  return `<path d="${PIPS[suit]}" fill="${fill}" transform="translate(${x} ${y}) scale(${size / 20})"/>`;
}

const GOLD = "#e2ae35";
const LINE = `stroke="#2b2530" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round"`;
/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}" ${LINE}/>`;
/** @type {(x: number, y: number, r: number, fill: string) => string} */
const bead = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${LINE}/>`;

// The court cards are portraits about the line x = 0, from y = 0 to y = 92.
const ROBE =
  shape("M-28 92V78C-28 66-18 61-8 58H8C18 61 28 66 28 78V92Z", "currentColor") +
  shape("M-17 61L-10 92H-16L-22 64ZM17 61L10 92H16L22 64Z", GOLD);
const FACE =
  shape("M-5 48V59Q0 64 5 59V48Z", "#f6d7b8") +
  shape("M-12 26V39C-12 48-6 54 0 54C6 54 12 48 12 39V26Z", "#fbe3c8") +
  `<path d="M-7.5 33.5Q-5 32-2.8 33.5M7.5 33.5Q5 32 2.8 33.5M0 37L-1.4 42.5H.8" fill="none" ${LINE}/>` +
  `<circle cx="-5" cy="37" r="1.3" fill="#2b2530"/><circle cx="5" cy="37" r="1.3" fill="#2b2530"/>`;
const SMILE = `<path d="M-3.5 46.5Q0 49.5 3.5 46.5" fill="none" stroke="#a8323c" stroke-width="1.4" stroke-linecap="round"/>`;
const RUFF = shape("M-14 57L-10 67L-5 62L0 70L5 62L10 67L14 57Q0 64-14 57Z", "#fff");

/** @type {Record<string, string>} */
const PORTRAITS = {
  K:
    ROBE +
    shape("M-13 25C-20 34-20 48-15 54H15C20 48 20 34 13 25Z", "#d9d6d2") +
    FACE +
    shape("M-12 42C-12 56-6 64 0 69C6 64 12 56 12 42Q7 48 0 44Q-7 48-12 42Z", "#f1efec") +
    `<path d="M-3 50Q0 51.5 3 50" fill="none" ${LINE}/>` +
    shape("M-14 28L-19 8L-8 17L0 4L8 17L19 8L14 28Z", GOLD) +
    bead(0, 21, 2.6, "currentColor") +
    bead(-19, 7, 2, "#fff") +
    bead(0, 3, 2, "#fff") +
    bead(19, 7, 2, "#fff"),
  Q:
    ROBE +
    shape(
      "M-11 22C-22 30-16 44-22 58C-20 66-10 64-6 58H6C10 64 20 66 22 58C16 44 22 30 11 22Z",
      "#8a4b26",
    ) +
    FACE +
    SMILE +
    shape("M-13 34Q-4 31 0 25Q4 31 13 34L12 23H-12Z", "#8a4b26") +
    shape("M-12 24L-15 12Q-9 19-6 10Q-2 16 0 7Q2 16 6 10Q9 19 15 12L12 24Z", GOLD) +
    bead(0, 6, 2, "currentColor") +
    [-7, -3.6, 0, 3.6, 7].map((x) => bead(x, 66 - (x * x) / 12, 1.6, "#fff")).join(""),
  J:
    ROBE +
    shape("M-12 25C-19 32-18 44-15 49H15C18 44 19 32 12 25Z", GOLD) +
    FACE +
    SMILE +
    RUFF +
    shape("M5 20C7 8 16 2 26 2C25 12 18 19 9 22Z", "#fff") +
    shape("M-15 28C-25 20-14 11 0 12C12 12 20 20 14 28Z", "currentColor") +
    shape("M-14 25H14V30H-14Z", GOLD),
  B:
    ROBE +
    FACE +
    RUFF +
    shape("M-6 45Q0 53 6 45Z", "#fff") +
    shape("M-6 28C-7 16-4 8 0 3C4 8 7 16 6 28Z", GOLD) +
    shape("M0 29C-2 12-22 4-25 24C-19 18-14 22-13 31Z", "currentColor") +
    shape("M0 29C2 12 22 4 25 24C19 18 14 22 13 31Z", "#1d8a6a") +
    bead(-25, 26, 2.8, GOLD) +
    bead(25, 26, 2.8, GOLD) +
    bead(0, 3, 2.8, GOLD),
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (rank in PORTRAITS) {
    return `<g transform="translate(65 42)">${PORTRAITS[rank]}${pip(suit, 0, 81, 13, "#fff")}</g>`;
  }
  if (rank === "A") {
    const ring = `<circle cx="62" cy="96" r="30" fill="none" stroke="${GOLD}" stroke-width="1.6"/>`;
    return ring + pip(suit, 62, 96, 42);
  }
  const sides = [57, 78, 99, 120].flatMap((y) => [
    [50, y],
    [82, y],
  ]);
  const middle = (rank === "9" ? [88.5] : [67.5, 109.5]).map((y) => [66, y]);
  const panel = `<rect x="38" y="44" width="56" height="89" rx="5" fill="#f8f0da" stroke="${GOLD}"/>`;
  return panel + [...sides, ...middle].map(([x, y]) => pip(suit, x, y, 15)).join("");
}

/** @param {string} card */
function face(card) {
  const [rank, suit = "B"] = card;
  const index =
    rank === "T"
      ? `<text x="4" y="36" textLength="42" lengthAdjust="spacingAndGlyphs">10</text>`
      : `<text x="20" y="36" text-anchor="middle">${rank}</text>`;
  return index + pip(suit, 20, 57, 26) + pip(suit, 79, 22, 24) + picture(rank, suit);
}

const LATTICE = [28, 49, 70, 91, 112]
  .flatMap((y) => [27, 50, 73].map((x) => pip("D", x, y, 19, "#5a78b4")))
  .join("");
/** A back with no emblem, which on a score card could be counted as a pip. */
export const PLAIN_BACK =
  `<rect x="6" y="6" width="88" height="128" rx="5" fill="#27407a"/>${LATTICE}` +
  `<rect x="11" y="11" width="78" height="118" rx="3" fill="none" stroke="#e9d9a8" stroke-width="1.4"/>`;
const BACK =
  PLAIN_BACK +
  `<circle cx="50" cy="70" r="17" fill="#27407a" stroke="#e9d9a8" stroke-width="1.4"/>` +
  pip("S", 50, 70, 19, "#e9d9a8");

/** @type {Map<string | null, SVGElement>} */
const drawings = new Map();

/**
 * A card's face, or with no card the back.
 * @param {string | null} card
 */
export function drawing(card) {
  let original = drawings.get(card);
  if (!original) {
    const blank = `<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffdf8" stroke="#b9b2a2"/>`;
    const ink = card ? `suit-${card[1] ?? "B"}` : "";
    original = svg("0 0 100 140", blank + (card ? face(card) : BACK), `face ${ink}`);
    drawings.set(card, original);
  }
  return original.cloneNode(true);
}

/** @param {string} suit */
export const suitSign = (suit) => svg("-11 -11 22 22", pip(suit, 0, 0, 20), `pip suit-${suit}`);

/**
 * The band across a card that has a role, such as `left bower`, with the suit that it counts as.
 * @param {string | undefined} role
 * @param {string | null} trump
 */
export function band(role, trump) {
  if (!role || !trump) return null;
  const words = role.split(" ").map((word) => h("span", {}, word));
  return h("span.band", { "aria-hidden": "true" }, suitSign(trump), words);
}

/**
 * @param {string} card
 * @param {string} [role]
 */
export function spoken(card, role) {
  const name = card === "B" ? "Benny" : `${RANKS[card[0]]} of ${SUITS[card[1]]}`;
  return role ? `${name}, ${role}` : name;
}

/**
 * A screen reader would read 9♥ as "nine black heart suit".
 * @param {string} text
 */
export function inWords(text) {
  const words = text.replace(/(\b10|\b[9JQKA])?([♠♥♦♣])\ufe0e?/g, (_, rank, symbol) => {
    const suit = SUIT_OF_SYMBOL[symbol];
    return rank ? spoken(rank.replace("10", "T") + suit).toLowerCase() : SUITS[suit];
  });
  return words.replace(/\b((spade|heart|diamond|club)s?) \2s\b/gi, "$1"); // from "clubs ♣"
}

/** @param {string} card */
export function label(card) {
  return card === "B" ? "Benny" : card[0].replace("T", "10") + SYMBOLS[card[1]];
}
