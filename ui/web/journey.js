// Draws the blocks of ui/parts/journey_blocks.py.

/** @import * as Blocks from "./protocol.js" */

import { Button } from "./controls.js";
import { classes, h, inked, svg } from "./dom.js";
import { face } from "./faces.js";
import { landscape, wayside } from "./landscapes.js";
import { icon } from "./menu.js";

const MOST_STARS = 3;
const STAR = "M0-10 3-3.7 9.9-2.8 4.8 2 6.1 8.8 0 5.5-6.1 8.8-4.8 2-9.9-2.8-3-3.7Z";
const TICK = `<path d="M5 12.5 10 17.5 19 7"/>`;

/** @param {(blocks: Blocks.Block[]) => HTMLElement} stack */
export function journeyBlocks(stack) {
  /** @param {Blocks.Landmark} block */
  const Landmark = ({ art, blocks }) =>
    h("section.landmark", {}, h("div.view", {}, landscape(art)), stack(blocks));
  return { Caption, Doors, Landmark, Milestones, Postcard, Postcards, Stars, Trail, Waypoint };
}

/** @param {Blocks.Caption} block */
function Caption({ above, text, detail }) {
  const lines = [h("h2", {}, inked(text)), above && h("p.above", {}, inked(above))];
  return h("header.section-title", {}, lines, detail && h("p.detail", {}, inked(detail)));
}

/** @param {number} count */
function stars(count) {
  const each = Array.from({ length: MOST_STARS }, (_, index) =>
    svg("-11 -11 22 22", `<path d="${STAR}"/>`, index < count ? "won" : ""),
  );
  return h("span.stars", { role: "img", "aria-label": `${count} of ${MOST_STARS} stars` }, each);
}

/** @param {Blocks.Stars} block */
function Stars({ stars: count, text }) {
  return h("div.text.earned", {}, stars(count), h("p", {}, text));
}

/**
 * How far across its verge the road lies, per cent. Stops are at the whole numbers.
 * @param {number} along
 */
const bend = (along) => 50 - 17 * Math.cos(along * Math.PI);

/**
 * The road from a stop half way to the one before it (-1) or after it (1).
 * @param {number} index
 * @param {number} way
 * @param {boolean} walked
 */
function road(index, way, walked) {
  const points = Array.from({ length: 9 }, (_, part) => {
    const along = (way * part) / 16;
    return `${bend(index + along).toFixed(1)} ${50 + 100 * along}`;
  });
  const line = `d="M${points.join(" ")}"`;
  return `<path class="bed${walked ? " walked" : ""}" ${line}/><path class="dashes" ${line}/>`;
}

/** @param {Blocks.Trail} block */
function Trail({ buttons: stops }) {
  /** @param {number} index */
  const leadsOn = (index) => stops[index].done && (stops[index + 1].done || stops[index + 1].here);
  const rows = stops.map((stop, index) => {
    const before = index > 0 ? road(index, -1, leadsOn(index - 1)) : "";
    const after = index < stops.length - 1 ? road(index, 1, leadsOn(index)) : "";
    const stretch = svg("0 0 100 100", before + after, "road");
    stretch.setAttribute("preserveAspectRatio", "none");
    return h(
      "li",
      { style: `--across: ${bend(index) / 100}` },
      stretch,
      wayside(index),
      Waypoint(stop),
    );
  });
  const here = rows[stops.findIndex((stop) => stop.here)];
  if (here && stops.some((stop) => stop.done)) requestAnimationFrame(() => bringIntoSight(here));
  return h("ol.trail", {}, rows);
}

/** @param {Element} stop Unless the page has come back to where it was left. */
function bringIntoSight(stop) {
  if (stop.closest(".scroller")?.scrollTop === 0) stop.scrollIntoView({ block: "nearest" });
}

/** @param {Blocks.Waypoint} stop */
function Waypoint(stop) {
  const { label, detail, badge, minutes, done, here } = stop;
  const sign = here ? face("you") : done ? svg("0 0 24 24", TICK, "icon") : badge || icon("play");
  const facts = [
    here && h("em", {}, "You are here"),
    stop.stars ? stars(stop.stars) : done && h("span", {}, "Done"),
    h("span", {}, `${minutes} min`),
  ];
  const words = [h("b", {}, inked(label)), !done && detail && h("small", {}, inked(detail))];
  const link = Button({ ...stop, type: "Button" }, [
    h("span.marker", { "aria-hidden": "true" }, sign),
    h("span.wording", {}, words, h("span.facts", {}, facts)),
  ]);
  link.className = ["stop", done && "done", here && "here"].filter(Boolean).join(" ");
  return link;
}

/** @param {Blocks.Milestones} block */
function Milestones({ label, marks }) {
  const stones = [...marks].map((mark) =>
    h(`i${classes({ done: mark === "d", here: mark === "h" })}`, {}, mark === "h" && face("you")),
  );
  return h("div.milestones", { role: "img", "aria-label": label }, stones);
}

/** @param {Blocks.Doors} block */
function Doors({ buttons }) {
  const doors = buttons.map((button) => {
    const { label, detail, on } = button;
    const words = h("span.wording", {}, h("b", {}, label), h("small", {}, detail));
    const door = Button(button, [icon(String(on).split("?")[0]), words]);
    door.className = "door";
    return door;
  });
  return h("div.doors", {}, doors);
}

/** @param {Blocks.Postcards} block */
function Postcards({ buttons }) {
  return h("div.postcards", {}, buttons.map(Postcard));
}

/** @param {Blocks.Postcard} card */
function Postcard(card) {
  const { art, label, detail, badge, done, total } = card;
  const words = [
    h("b", {}, inked(label)),
    detail && h("small", {}, inked(detail)),
    badge && h("em", {}, badge),
    done > 0 && h("span.walked", { style: `--done: ${(100 * done) / total}%` }),
  ];
  const link = Button({ ...card, type: "Button" }, [
    h("span.view", {}, landscape(art)),
    h("span.wording", {}, words),
  ]);
  link.className = "postcard";
  return link;
}
