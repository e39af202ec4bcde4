// The cards on the felt. Each keeps its element from one picture to the next, and glides.

import { bowerBand, drawing } from "./cards.js";
import { arrange, h, inked, redraw, setAttributes } from "./dom.js";

const EASING = "cubic-bezier(.25, .7, .3, 1)";

const layer = h("div.deck");
const leaving = h("div.deck", { "aria-hidden": "true" });
export const layers = [leaving, layer];

let lying = new Map();

const transform = ({ x, y, w, tilt }) =>
  `translate(${x - 50}px, ${y - 70}px) rotate(${tilt}deg) scale(${w / 100})`;

/** Only a card in flight is asked where it is: asking makes the browser work out every style. */
function whereNow({ element, to }) {
  return element.flight?.playState === "running" ? getComputedStyle(element).transform : to;
}

function glide(element, from, to, timing) {
  element.flight?.cancel();
  element.style.transform = to;
  if (timing.duration && from !== to) {
    const options = { easing: EASING, fill: "backwards", ...timing };
    element.flight = element.animate({ transform: [from, to] }, options);
  }
}

function markings({ card, trump, badge, worth }) {
  const bar = worth && h("span.worth-bar", { style: `width: ${Math.round(worth.share * 100)}%` });
  return [
    drawing(card),
    bowerBand(card, trump),
    badge && h("span.found", { "aria-hidden": "true" }, badge),
    worth && h(`span.worth${worth.best ? ".best" : ""}`, { "aria-hidden": "true" }, inked(worth.text), bar),
  ];
}

/**
 * Lay the cards out. Each is `{key, tag, card, spot, z}`, and may say where it comes `from`, where it
 * will `exit` to, and what a tap does. The order is the order for a keyboard and a screen reader.
 */
export function lay(cards, duration) {
  const before = lying;
  lying = new Map();
  for (const item of cards) {
    const old = before.get(item.key);
    before.delete(item.key);
    const element = old?.element.localName === item.tag ? old.element : h(item.tag);
    const to = transform(item.spot);
    if (element !== old?.element || to !== old.to) {
      const from = old ? whereNow(old) : transform(item.from ?? item.spot);
      glide(element, from, to, { duration, delay: item.delay ?? 0 });
      if (!old && item.delay && duration) element.animate({ opacity: [0, 0] }, item.delay);
    }
    element.className = ["card", ...item.classes].join(" ");
    element.style.zIndex = item.z;
    setAttributes(element, { ...item.attributes, "data-card": item.card });
    const { card, trump, badge, worth } = item;
    redraw(element, { card, trump, badge, worth }, markings);
    lying.set(item.key, { element, to, exit: item.exit });
  }
  for (const gone of before.values()) leave(gone, duration);
  arrange(layer, [...lying.values()].map(({ element }) => element));
}

function leave(gone, duration) {
  const { element, exit } = gone;
  if (!exit || !duration) return;
  const ghost = h("div.card", {}, [...element.children]);
  leaving.append(ghost);
  const path = [whereNow(gone), transform(exit)];
  const animation = ghost.animate(
    { transform: path, opacity: [1, 1, 0] },
    { duration: duration * 1.3, easing: "ease-in-out" },
  );
  animation.onfinish = animation.oncancel = () => ghost.remove();
}

export function clear() {
  lying = new Map();
  layer.replaceChildren();
}
