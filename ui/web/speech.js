// What a screen reader is told as things happen.

import { inWords } from "./cards.js";
import { h } from "./dom.js";

const KEPT = 30;

export const log = h("div.unseen", { role: "log", "aria-live": "polite" });

/**
 * An element's paragraphs or rows, each as a sentence of its own.
 * @param {Element} element
 */
export function sayAll(element) {
  const lines = [...element.querySelectorAll("figcaption, p, li")].map((line) =>
    line.localName === "li"
      ? [...line.children].map((cell) => cell.textContent).join(" ")
      : line.textContent,
  );
  say(lines.map((line) => line.replace(/\s+/g, " ").replace(/[^.?!…]$/, "$&.")).join(" "));
}

/** @param {string} [text] */
export function say(text) {
  if (!text) return;
  log.append(h("p", {}, inWords(text.replaceAll("**", ""))));
  if (log.children.length > KEPT) log.firstChild?.remove();
}
