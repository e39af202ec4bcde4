// What print.css cannot do by itself, just before any page is printed.

/** In pixels, what fits on half a page of Letter or A4. */
const ROOM = { width: 690, height: 520 };

/** @type {HTMLDetailsElement[]} */
let opened = [];

/** @param {HTMLElement} table */
function keepShape(table) {
  const { offsetWidth: width, offsetHeight: height } = table;
  const zoom = Math.min(1, ROOM.width / width, ROOM.height / height);
  table.style.setProperty("--width-on-screen", `${width}px`);
  table.style.setProperty("--height-on-screen", `${height}px`);
  table.style.setProperty("--zoom-on-paper", String(zoom));
}

/**
 * A label that lies over a picture needs white behind it, in place of its colour.
 * @param {HTMLElement} root
 */
function markFilled(root) {
  const labels = [...root.querySelectorAll(":not(svg, svg *)")].filter((one) => one.textContent);
  for (const label of labels) {
    const { backgroundColor } = getComputedStyle(label);
    label.toggleAttribute("data-filled", backgroundColor !== "rgba(0, 0, 0, 0)");
  }
}

/** @param {HTMLElement} root */
export function listen(root) {
  addEventListener("beforeprint", () => {
    const table = root.querySelector("[data-phase]");
    if (table instanceof HTMLElement) keepShape(table);
    markFilled(root);
    opened.push(...[...root.querySelectorAll("details")].filter((fold) => !fold.open));
    for (const fold of opened) fold.open = true;
    for (const share of root.querySelectorAll(".share")) {
      share.setAttribute("data-link", share.querySelector("input")?.value ?? "");
    }
    const title = root.querySelector(".paper h1")?.textContent;
    const running = [title, "Euchre Tutor"].filter(Boolean).join(" · ");
    document.documentElement.style.setProperty("--running-title", `"${CSS.escape(running)}"`);
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
    opened = [];
  });
}
