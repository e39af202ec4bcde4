// Making elements. Text from the server only ever becomes a text node or an attribute.

/** `h("p.quiet", {title: "…"}, "text", child)`. Attributes that are null or false are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  setAttributes(element, attributes);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** A drawing. `art` is markup of our own, and never holds anyone's text. */
export function svg(viewBox, art, className = "") {
  const holder = document.createElement("template");
  holder.innerHTML = `<svg class="${className}" viewBox="${viewBox}" aria-hidden="true">${art}</svg>`;
  return holder.content.firstChild;
}

const SUIT_OF_SYMBOL = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** Text in which cards and suit symbols get their colour. */
export function inked(text) {
  return text.split(/((?:\b10|\b[9JQKA])?[♠♥♦♣])/).map((part, index) =>
    // U+FE0E keeps a phone from drawing the symbol as an emoji.
    index % 2 ? h(`span.ink.suit-${SUIT_OF_SYMBOL[part.at(-1)]}`, {}, `${part}\ufe0e`) : part,
  );
}

/** As `inked`, and **two stars** make bold. */
export function rich(text) {
  return text
    .split(/\*\*(.+?)\*\*/s)
    .map((part, index) => (index % 2 ? h("strong", {}, inked(part)) : inked(part)));
}

/** Give `parent` these children, and leave alone those that are in place: moving one blurs it. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** Fill `parent` from `data`, unless it shows the same data already. */
export function redraw(parent, data, draw) {
  const wanted = JSON.stringify(data);
  if (parent.drawn === wanted) return;
  parent.drawn = wanted;
  parent.replaceChildren(...[draw(data)].flat(Infinity).filter(Boolean));
}
