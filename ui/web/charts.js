// Bars, line charts and the coach's figures.

/** @import * as Blocks from "./protocol.js" */

import { Button } from "./controls.js";
import { h, inked, svg } from "./dom.js";

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** @param {Blocks.Bars} block */
export function Bars({ label, bars, low, high }) {
  const values = bars.map((bar) => bar.value);
  const least = Math.min(0, low, ...values);
  const span = Math.max(0, high, ...values) - least || 1;
  const rows = bars.map((bar) => {
    const style = `left: ${percent((Math.min(0, bar.value) - least) / span)}; width: ${percent(Math.abs(bar.value) / span)}`;
    const zero = least < 0 && h("span.zero", { style: `left: ${percent(-least / span)}` });
    const track = h("span.track", {}, h("span.fill", { style }), zero);
    return h(
      `li.${bar.tone}`,
      {},
      h("span", {}, inked(bar.label)),
      track,
      h("span.figure", {}, bar.text),
    );
  });
  return h("figure.bars", {}, h("figcaption", {}, inked(label)), h("ul", {}, rows));
}

/** @param {number} share Only all is 100%, and only none 0%. */
function spokenShare(share) {
  const whole = Math.round(share * 100);
  if (whole % 100 !== 0 || Number.isInteger(share)) return `${whole}%`;
  return whole ? "over 99%" : "under 1%";
}

/** @param {Blocks.Chart} block */
export function Chart({ label, ticks, lines }) {
  /** @param {number} index */
  const x = (index) => (ticks.length > 1 ? (100 * index) / (ticks.length - 1) : 50);
  /** @param {number} share */
  const y = (share) => 100 - 100 * share;
  const paths = lines.map(([, shares], line) => {
    const points = shares.flatMap((share, index) =>
      share === null ? [] : `${x(index)} ${y(share)}`,
    );
    // Safari would stretch a stroke of no length with the plot.
    const dots = points.map((point) => `M${point}h.01`).join("");
    const stroke = `<path class="line" d="M${points.join("L")}"/><path class="dots" d="${dots}"/>`;
    return points.length ? `<g class="series-${line}">${stroke}</g>` : "";
  });
  const plot = svg(
    "0 0 100 100",
    `<path class="rule" d="M0 0H100M0 50H100M0 100H100"/>${paths.join("")}`,
  );
  plot.setAttribute("preserveAspectRatio", "none");
  const every = Math.ceil(ticks.length / 7);
  const marks = ticks.map(
    (tick, index) => index % every === 0 && h("span", { style: `left: ${x(index)}%` }, tick),
  );
  const said = lines.map(([name, shares]) => {
    const points = shares.flatMap((share, index) =>
      share === null ? [] : `${ticks[index]}: ${spokenShare(share)}`,
    );
    return `${name}. ${points.join(", ")}.`;
  });
  const scale = h(
    "div.scale",
    {},
    ["100%", "50%", "0%"].map((text) => h("span", {}, text)),
  );
  const key =
    lines.length > 1 && lines.map(([name], line) => h(`span.key.series-${line}`, {}, name));
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, label, key),
    h(
      "div.plot",
      { role: "img", "aria-label": said.join(" ") },
      scale,
      plot,
      h("div.ticks", {}, marks),
    ),
  );
}

/** @param {Blocks.Meter} block */
export function Meter({ label, done, total }) {
  return h("label.meter", {}, label, h("progress", { value: done, max: total || 1 }));
}

/** @param {Blocks.MoveBar} bar */
function moveBar({ label, figure, margin, share, low, high }) {
  const kind = figure === "best" || figure === "tie" ? figure : "behind";
  const reach = `left: ${percent(low)}; width: ${percent(high - low)}`;
  const fill = h("span.fill", { style: `width: ${percent(share)}` });
  const unit = { best: "", tie: " with the best", behind: " points" }[kind];
  return h(
    `li.is-${kind}`,
    {},
    h("span", {}, inked(label), h("span.unseen", {}, ":")),
    h("span.track", {}, fill, margin && h("span.whisker", { style: reach })),
    h("span.figure", {}, figure, h("span.unseen", {}, unit + (margin && ","))),
    h("span.margin", {}, margin),
  );
}

/**
 * Bars are read out when they are new, unless they are inside something else.
 * @param {Blocks.MoveBars} block
 */
function MoveBars({ label, bars, changing }) {
  const parts = [h("figcaption", {}, label), h("ul", {}, bars.map(moveBar))];
  const figure = h("figure.bars.moves", {}, parts);
  return changing ? h("div", {}, figure) : figure;
}

/** @param {Blocks.Endings} block */
function Endings({ label, groups, spans, columns, rows }) {
  const firsts = spans.flatMap((span) => Array.from({ length: span }, (_, index) => index === 0));
  /** @param {number} column */
  const edge = (column) => (firsts[column] ? ".first" : "");
  const sides = groups.map((name, index) =>
    h(
      "th.first",
      { colspan: spans[index], style: `grid-column: span ${spans[index]}` },
      name || h("span.unseen", {}, "Nobody scores"),
    ),
  );
  const scores = columns.map((score, column) => h(`th${edge(column)}`, { scope: "col" }, score));
  const lines = rows.map(([move, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, inked(move)),
      figures.map((each, column) =>
        h(`td${edge(column)}${each === "0" ? ".never" : ""}`, {}, each),
      ),
    ),
  );
  const head = [h("tr", {}, h("td", { rowspan: 2 }), sides), h("tr", {}, scores)];
  const parts = [h("caption", {}, label), h("thead", {}, head), h("tbody", {}, lines)];
  const region = { tabindex: 0, role: "group", "aria-label": label };
  return h("div.endings", region, h("table", { style: `--columns: ${columns.length}` }, parts));
}

/** @param {Blocks.StartStop} block */
function StartStop({ id, label, running }) {
  const plain = {
    also: null,
    action: "",
    primary: false,
    name: "",
    key: "",
    detail: "",
    badge: "",
  };
  const words = running ? "Stop" : label;
  return Button({ ...plain, type: "Button", id, label: words, on: true, tone: "plain" });
}

/** @param {Blocks.Gauge} block */
function Gauge({ figure, unit, band, bands, place, low, high }) {
  const names = bands.map((name) => h(name === band ? "span.here" : "span", {}, name));
  const marks = [h("span.gauge-reach"), h("span.gauge-pin")];
  const style = `--place: ${place}; --low: ${low}; --high: ${high}; --bands: ${bands.length}`;
  const said = `${band}, band ${bands.indexOf(band) + 1} of ${bands.length} from the bottom`;
  return h(
    "div.gauge",
    { style },
    h("p.gauge-figure", {}, h("b", {}, figure), h("span", {}, h("strong", {}, band), " ", unit)),
    h(
      "div",
      { role: "img", "aria-label": said },
      h("div.gauge-track", {}, marks),
      h("div.gauge-bands", {}, names),
    ),
  );
}

export const figureBlocks = { Endings, Gauge, MoveBars, StartStop };
