// The cast's portraits, each on a disc of radius 32 about the origin.

import { CREAM, dot, GOLD, INK, stroke } from "./art.js";
import { svg } from "./dom.js";

const LINE = `stroke="${INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"`;

/** @type {(d: string, fill?: string) => string} */
const shape = (d, fill = "none") => `<path d="${d}" fill="${fill}" ${LINE}/>`;
/** @type {(x: number, y: number, r: number, fill: string) => string} */
const ring = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${LINE}/>`;
/** @type {(y: number, width: number, height: number, r: number, fill: string) => string} */
const box = (y, width, height, r, fill) =>
  `<rect x="${-width / 2}" y="${y}" width="${width}" height="${height}" rx="${r}" fill="${fill}" ${LINE}/>`;
/** @type {(draw: (side: number) => string) => string} */
const pair = (draw) => draw(-1) + draw(1);
/** @type {(fill: string) => string} */
const shoulders = (fill) => shape("M-18 26Q-14 19 0 19T18 26A31.5 31.5 0 0 1-18 26Z", fill);

const TEETH = [-80, -48, -16, 16, 48, 80]
  .map((turn) => `<g transform="rotate(${turn})">${box(-26, 7, 9, 1.5, "#b9852a")}</g>`)
  .join("");

/** @type {Record<string, string>} */
const PORTRAITS = {
  lumen:
    dot(0, 0, 32, "#6f5aa8") +
    stroke("M0-29v3M-17-24l2 3M17-24l-2 3M-27-10l3 1M27-10l-3 1", GOLD, 2.4) +
    shoulders("#b9c4d6") +
    box(13, 17, 10, 3, "#dfe5ee") +
    shape("M-8 18H8") +
    shape("M-9 14C-10 9-19 6-19-5A19 17.5 0 0 1 19-5C19 6 10 9 9 14Z", "#ffe690") +
    stroke("M-13-10Q-11-16-5-17.5", CREAM, 2.6) +
    pair((side) => dot(side * 7, -4, 3) + dot(side * 12, 2, 2.6, "#ffb27d")) +
    shape("M-5 4Q0 9 5 4"),
  pixel:
    dot(0, 0, 32, "#9fe0d2") +
    shoulders("#1d8a8a") +
    shape("M0-16V-23") +
    ring(0, -25, 3.6, "#e8505b") +
    box(-5, 52, 12, 3, "#1d8a8a") +
    box(-17, 44, 36, 10, CREAM) +
    box(-11.5, 33, 25, 6, "#17394a") +
    stroke("M-11-1q3.5-6 7 0M4-1q3.5-6 7 0M-5 5.5q5 5 10 0", "#8ff5dc", 2.8),
  rivet:
    dot(0, 0, 32, "#f6c9a0") +
    shoulders("#6c7580") +
    box(-27, 9, 10, 1, "#6c7580") +
    box(-4, 49, 10, 2, "#6c7580") +
    shape("M-20 14V-3A20 18 0 0 1 20-3V14Q20 20 14 20H-14Q-20 20-20 14Z", "#d4683a") +
    [-11, -4, 4, 11].map((x) => dot(x, -16 + (x * x) / 45, 1.3, GOLD)).join("") +
    pair((side) => ring(side * 8.5, -2, 6.4, CREAM) + dot(side * 8.5 - 1, -1.5, 2.8)) +
    shape("M-10 9H10Q9 16 0 16T-10 9Z", CREAM) +
    shape("M-3.5 9v6M3.5 9v6"),
  cog:
    dot(0, 0, 32, "#27407a") +
    shoulders(CREAM) +
    TEETH +
    ring(0, 0, 20.5, "#eec255") +
    pair((side) => ring(side * 9, -2, 7.4, CREAM) + dot(side * 8.5, -1.5, 2.7)) +
    shape("M-2-3H2M-14-12.5q4-3 9-1.5M14-12.5q-4-3-9-1.5M-6 10Q0 15 6 10") +
    shape("M0 24.5L-8 21v8ZM0 24.5L8 21v8Z", "#c01d2e"),
  you:
    dot(0, 0, 32, "#cfe3d5") +
    dot(0, -7, 11.5, "#3f7a5b") +
    `<path d="M-21 24Q-18 8 0 8T21 24A32 32 0 0 1-21 24Z" fill="#3f7a5b"/>`,
};

/** @param {string} name One of the cast, or `you` for any person. */
export const face = (name) => svg("-32 -32 64 64", PORTRAITS[name], "portrait");
