// The colours and strokes that the portraits, the landscapes and the moments are all drawn with.

export const FELT = "#17633e";
export const CREAM = "#fffdf8";
export const GOLD = "#ffd75e";
export const RED = "#c01d2e";
export const BLUE = "#27407a";
export const INK = "#2b2530";

/** @param {string} suit */
export const inkOf = (suit) => ("HD".includes(suit) ? RED : INK);
/** @type {(d: string, colour: string, width?: number) => string} */
export const stroke = (d, colour, width = 2) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
/** @type {(x: number, y: number, r: number, fill?: string) => string} */
export const dot = (x, y, r, fill = INK) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
/** @type {(x: number, y: number, art: string, turn?: number, scale?: number) => string} */
export const at = (x, y, art, turn = 0, scale = 1) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${art}</g>`;
