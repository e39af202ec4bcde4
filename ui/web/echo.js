let lastPress = { at: 0, x: 0, y: 0 };
let byTouch = false;

// Safari's click does not tell a finger from a mouse.
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    byTouch = pointerType === "touch";
  },
  true,
);

/**
 * Is this the second half of a double click? The first may have put another control there.
 * @param {MouseEvent} event
 */
export function isEcho(event) {
  const before = lastPress;
  lastPress = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const gap = event.timeStamp - before.at;
  const near = Math.hypot(event.clientX - before.x, event.clientY - before.y) < 12;
  const byPointer = event.detail > 0;
  if (byPointer && byTouch && near && gap < 250) return true;
  return event.detail === 2 && gap < 500;
}
