// A lesson's steps, in a row. A tap goes to the nearest, and an unseen slider serves the keyboard.

/** @import { Slider } from "./protocol.js" */

import { set } from "./connection.js";
import { classes, h } from "./dom.js";
import { isEcho } from "./echo.js";

const MOST_NUMBERED = 7;

/** @param {Slider} block */
export function Steps({ id, label, value, last, marks }) {
  const numbered = last <= MOST_NUMBERED;
  const steps = [...marks].map((mark, index) => {
    const now = index + 1 === value;
    return h(
      `i${classes({ now, passed: mark === "p", shown: mark === "s" })}`,
      {},
      (now || numbered) && index + 1,
    );
  });
  const range = { type: "range", min: 1, max: last, value, "data-id": id };
  const names = { "aria-label": label, "aria-valuetext": `${value} of ${last}` };
  const slider = h("input", { ...range, ...names });
  slider.onchange = () => set(id, Number(slider.value));
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const gaps = steps.map((step) => {
      const { left, right } = step.getBoundingClientRect();
      return Math.max(left - event.clientX, event.clientX - right);
    });
    const nearest = gaps.indexOf(Math.min(...gaps)) + 1;
    if (nearest !== value && !isEcho(event)) set(id, nearest);
  };
  const row = h("div", { "aria-hidden": "true", style: `--count: ${last}`, onclick }, steps);
  return h(`div.steps${classes({ few: numbered })}`, {}, slider, row);
}
