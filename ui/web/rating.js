// A round's marks, and a rating or a streak. See ui/parts/rating_blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { h, svg } from "./dom.js";

/** @type {Record<string, [string, string]>} A mark's class and sign. */
const MARKS = {
  "+": ["is-right", "✓"],
  "-": ["is-missed", "✕"],
  "?": ["is-asked", ""],
  ".": ["is-coming", ""],
};
/** A line that has moved less than this stays nearly flat. */
const LEAST_SPAN = 100;

/** @param {number | null} gain */
function gainChip(gain) {
  if (gain === null) return null;
  const [look, sign, said] = gain < 0 ? ["is-down", "−", "down"] : ["is-up", "+", "up"];
  const seen = h("span", { "aria-hidden": "true" }, `${sign}${Math.abs(gain)}`);
  return h(`span.gain.${look}`, {}, seen, h("span.unseen", {}, `, ${said} ${Math.abs(gain)}`));
}

/** @param {Blocks.RoundMarks} block */
function RoundMarks({ marks, label, figure, gain }) {
  /** @param {string} mark */
  const count = (mark) => marks.split(mark).length - 1;
  const said = { role: "img", "aria-label": `${count("+")} right, ${count("-")} missed` };
  const pips = [...marks].map((mark) => h(`span.${MARKS[mark][0]}`, {}, MARKS[mark][1]));
  const standing = figure && h("p", {}, `${label} `, h("b", {}, figure), gainChip(gain));
  return h("div.round-marks", {}, h("div.round-pips", said, pips), standing);
}

/** @param {number[]} course */
function courseLine(course) {
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const span = Math.max(high - low, LEAST_SPAN);
  const points = course.map(
    (value, index) =>
      `${(100 * index) / (course.length - 1)} ${50 - (100 * (value - (low + high) / 2)) / span}`,
  );
  const line = `M${points.join("L")}`;
  const plot = svg(
    "0 0 100 100",
    `<path class="wash" d="${line}V110H0Z"/><path class="line" d="${line}"/>` +
      `<path class="now" d="M${points.at(-1)}h.01"/>`,
  );
  plot.setAttribute("preserveAspectRatio", "none");
  const said = `From ${course[0]} to ${course.at(-1)}. Lowest ${low}, highest ${high}.`;
  const scale = h("div", {}, h("span", {}, high), h("span", {}, low));
  return h("div.rating-line", { role: "img", "aria-label": said }, plot, scale);
}

/** @param {Blocks.BigFigure} block */
function BigFigure({ label, figure, detail, gain, course }) {
  const top = h("p", {}, h("small", {}, `${label} `), h("b", {}, figure), gainChip(gain));
  const words = h("div", {}, top, detail && h("small", {}, detail));
  return h("div.big-figure", {}, words, course.length > 1 && courseLine(course));
}

export const ratingBlocks = { BigFigure, RoundMarks };
