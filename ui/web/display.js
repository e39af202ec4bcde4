// The text size, and light or dark.

/** @import { Reply } from "./protocol.js" */

const page = document.documentElement;
const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

let chosen = "device";

function showTheme() {
  const theme = chosen === "device" ? (deviceIsDark.matches ? "dark" : "light") : chosen;
  if (page.dataset.theme !== theme) page.dataset.theme = theme;
}

/** @param {Pick<Reply, "theme" | "textSize">} settings */
export function apply({ theme, textSize }) {
  chosen = theme;
  showTheme();
  page.style.fontSize = `${textSize}%`;
}

deviceIsDark.onchange = showTheme;
if (!page.dataset.theme) showTheme();
