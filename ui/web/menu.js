// The bar of links to the pages.

/** @import { Reply } from "./protocol.js" */

import { link } from "./controls.js";
import { h, svg } from "./dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  home: "M4 11.5 12 4l8 7.5M6.5 10v10h11V10",
  learn:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  play: "M9.5 4H19v15H9.5zM9.5 6 4 7.5l3.5 13 5-1.5M14.2 9l1.8 2.5-1.8 2.5-1.7-2.5z",
  drills: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17m0 4.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0 4h.01",
  daily: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4m7-4v4M9 15l2 2 4-3.5",
  more: "M4 6.5h16M4 12h16M4 17.5h16",
  analyze: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L20 20",
  progress: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7",
  review: "M5 12a7 7 0 1 0 2.2-5.1L4.5 9.5m0-5v5h5M12 8.5V12l2.5 2",
  rules: "M6 3.5h12v17H6zM9 8h6m-6 4h6m-6 4h3.5",
  tables: "M7 7h10v10H7zM10 3.5h4M10 20.5h4M3.5 10v4M20.5 10v4M12 10l1.5 2-1.5 2-1.5-2z",
  homework: "M8 5.5H5.5v15h13v-15H16M8 3.5h8v4H8zM9 14l2.2 2.2L15.5 12",
  teach: "M3.5 4.5h17v11h-17zM8 20.5l2-5m6 5-2-5M7.5 8.5h6m-6 3h9",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
};

/** @type {Record<string, string>} Pages that are not in the bar, and where each is reached from. */
const WITHIN = {
  challenge: "drills",
  charts: "drills",
  daily: "drills",
  homework: "drills",
  tables: "rules",
};

/**
 * @param {Reply["menu"]} pages
 * @param {string} current
 */
export function menu(pages, current) {
  const names = pages.map(([page]) => page);
  /** @param {string} page */
  const isUnderMore = (page) => names.indexOf(page) > names.indexOf("more");
  const within = WITHIN[current] ?? current;
  /** @param {string} page */
  const leadsHere = (page) => page === within || (page === "more" && isUnderMore(within));
  const links = pages.map(([page, label, href]) =>
    link(
      { go: href },
      {
        class: isUnderMore(page) ? "under-more" : page === "more" && "more",
        "aria-current": page === current ? "page" : leadsHere(page),
        "data-id": `menu ${page}`,
        "data-key": page === "settings" && "?",
      },
      icon(page),
      h("span", {}, label),
    ),
  );
  const logo = h("img", { src: new URL("icon.svg", import.meta.url), alt: "" });
  const brand = { class: "brand", "aria-label": "Euchre Tutor" };
  return [link({ go: "./" }, brand, logo, h("span", {}, "Euchre Tutor")), links];
}

/** @param {string} page */
export function icon(page) {
  return svg("0 0 24 24", `<path d="${ICONS[page]}"/>`, "icon");
}
