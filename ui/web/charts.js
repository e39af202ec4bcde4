// Bars and line charts.

/** @import * as Blocks from "./protocol.js" */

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
      share === null ? [] : `${ticks[index]}: ${Math.round(share * 100)}%`,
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
