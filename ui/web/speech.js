// What a screen reader is told as things happen.

import { h } from "./dom.js";

const KEPT = 30;

export const log = h("div.unseen", { role: "log", "aria-live": "polite" });

export function say(text) {
  if (!text) return;
  log.append(h("p", {}, text.replaceAll("**", "")));
  if (log.children.length > KEPT) log.firstChild.remove();
}
