// Making elements. Text from Python only ever becomes a text node or an attribute.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, unknown>} Attributes */
/**
 * @template {string} Selector
 * @typedef {Selector extends `${infer Tag}.${string}` ? Tagged<Tag> : Tagged<Selector>} Selected
 */
/** @typedef {HTMLElementTagNameMap} Tags */
/**
 * @template Tag
 * @typedef {Tag extends keyof Tags ? Tags[Tag] : HTMLElement} Tagged
 */

/** @type {WeakMap<Element, string>} The data, as JSON, from which `redraw` filled an element. */
const drawn = new WeakMap();

/**
 * `h("p.quiet", {title: "…"}, "text", child)`. Attributes that are null or false are left out.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return /** @type {Selected<Selector>} */ (element);
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * The marks that hold, as the end of a selector: `.lit.wrong`.
 * @param {Record<string, unknown>} marks
 */
export function classes(marks) {
  return Object.keys(marks)
    .filter((mark) => marks[mark])
    .map((mark) => `.${mark}`)
    .join("");
}

/**
 * A drawing.
 * @param {string} viewBox
 * @param {string} art Markup of our own, which never holds anyone's text.
 */
export function svg(viewBox, art, className = "") {
  const holder = document.createElement("template");
  holder.innerHTML = `<svg class="${className}" viewBox="${viewBox}" aria-hidden="true">${art}</svg>`;
  return /** @type {SVGElement} */ (holder.content.firstChild);
}

/** @type {Record<string, string>} */
export const SUIT_OF_SYMBOL = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/**
 * Text in which cards and suit symbols get their colour.
 * @param {string} text
 */
export function inked(text) {
  return text.split(/((?:\b10|\b[9JQKA])?[♠♥♦♣])/).map((part, index) =>
    // U+FE0E keeps a phone from drawing the symbol as an emoji.
    index % 2 ? h(`span.ink.suit-${SUIT_OF_SYMBOL[part.slice(-1)]}`, {}, `${part}\ufe0e`) : part,
  );
}

/**
 * As `inked`, and **two stars** make bold.
 * @param {string} text
 */
export function rich(text) {
  return text
    .split(/\*\*(.+?)\*\*/s)
    .map((part, index) => (index % 2 ? h("strong", {}, inked(part)) : inked(part)));
}

/**
 * Give `parent` these children, and leave alone those that are in place: moving one blurs it.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * Fill `parent` by `draw`, unless it shows the same `data` already.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child} draw
 */
export function redraw(parent, data, draw) {
  const wanted = JSON.stringify(data);
  if (drawn.get(parent) === wanted) return;
  drawn.set(parent, wanted);
  parent.replaceChildren(...nodes(draw()));
}

/** @param {string} name One of the files beside this one. */
export function stylesheet(name) {
  return new Promise((onload) => {
    const href = new URL(name, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });
}
