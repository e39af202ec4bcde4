// Where things lie on a felt of a given size. A spot is a card's centre, width and tilt.
// Seats are numbered clockwise from the learner, who is 0.

/** @typedef {{x: number, y: number, w: number, tilt: number}} Spot */

const TALL = 1.4;
const EDGE = 8;
const PLATE = 26;
// On a low felt, the plates of the learner and their partner stand beside their cards.
const BESIDE = 76;

/** @type {(low: number, value: number, high: number) => number} */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} large
 */
export function layout(width, height, large) {
  const low = height < 400;
  const grow = large ? 1.22 : 1;
  const span = width - 2 * EDGE - (low ? BESIDE : 0);
  const own = grow * clamp(46, Math.min(height * (low ? 0.165 : 0.148), span / 5.15), 124);
  const other = clamp(34, (own * 0.66) / (low ? grow : 1), 84);
  const sideways = width >= 520 && width > height * 1.15;
  const midX = width / 2;
  const ownY = height - EDGE - (own * TALL) / 2 - 4;
  const partnerY = EDGE + (other * TALL) / 2;
  const top = partnerY + (other * TALL) / 2 + (low ? 2 : PLATE + 4);
  const bottom = ownY - (own * TALL) / 2 - (low ? 6 : PLATE + 14);
  const midY = (top + bottom) / 2;
  const played = Math.min(own, (bottom - top) / (low ? 2.3 : 2.95));
  const fan = other * (sideways ? 0.5 : 0.56);
  const stack = clamp(16, other * 0.48, (bottom - top - other * TALL - 20) / 4);
  const sideX = sideways ? EDGE + 6 + other / 2 + 2.5 * fan : Math.max(40, EDGE + other / 2);
  const sideY = midY + 22;
  const sideTop = sideY - (other * TALL) / 2 - (sideways ? 0 : 2 * stack);
  /** @param {number} count */
  const ownStep = (count) => clamp(44, (span - own) / Math.max(count - 1, 1), own * 1.06);
  const ownHalf = Math.min(span, own + 5 * ownStep(6)) / 2;
  const ownX = low ? Math.max(midX, EDGE + BESIDE + ownHalf) : midX;
  const partnerHalf = other / 2 + 2.5 * fan + 4;
  const partnerX = low ? Math.max(midX, EDGE + 2 * BESIDE + partnerHalf) : midX;
  const centres = [
    [ownX, ownY],
    [sideX, sideY],
    [partnerX, partnerY],
    [width - sideX, sideY],
  ];

  /**
   * @param {number} seat
   * @param {number} index
   * @param {number} count
   */
  function held(seat, index, count) {
    const [x, y] = centres[seat];
    const off = index - (count - 1) / 2;
    if (seat === 0) {
      return { x: x + off * ownStep(count), y: y + off * off * 0.9, w: own, tilt: off * 1.2 };
    }
    if (seat === 2 || sideways)
      return { x: x + off * fan, y: y + off * off * 0.6, w: other, tilt: off * 2 };
    return { x, y: y + off * stack * Math.min(1, 4 / Math.max(count - 1, 1)), w: other, tilt: 0 };
  }

  /** @param {number} seat */
  function inTrick(seat) {
    const rise = Math.min(played * 0.74, (bottom - top - played * TALL) / 2);
    const [dx, dy] = [
      [0, rise],
      [-1.08 * played, 0],
      [0, -rise],
      [1.08 * played, 0],
    ][seat];
    return { x: midX + dx, y: midY + dy, w: played, tilt: [1, -4, -1, 4][seat] };
  }

  /**
   * A plate's anchor, and which of its edges is there.
   * @param {number} seat
   */
  function plate(seat) {
    if (seat % 2) return { x: centres[seat][0], y: sideTop - 6, side: "above" };
    if (low) {
      const x = seat ? partnerX - partnerHalf : ownX - ownHalf - 4;
      return { x, y: centres[seat][1], side: "beside" };
    }
    return { x: midX, y: seat ? top - PLATE / 2 : bottom + PLATE / 2 + 2, side: "row" };
  }

  /**
   * @param {string[][]} rows
   * @param {boolean} aboveHand
   * @returns {(row: number, index: number) => Spot}
   */
  function spread(rows, aboveHand) {
    const space = (aboveHand ? bottom + PLATE : height) - 2 * EDGE;
    const most = Math.max(...rows.map((row) => row.length));
    const across = (width - 2 * EDGE) / (most > 6 ? most * 0.85 : most * 1.06);
    const w = Math.min(own * 1.2, across, space / rows.length / 1.5);
    const step = Math.min(w * 1.08, (width - 2 * EDGE - w) / Math.max(most - 1, 1));
    return (row, index) => ({
      x: midX + (index - (rows[row].length - 1) / 2) * step,
      y: EDGE + space / 2 + (row - (rows.length - 1) / 2) * w * 1.5,
      w,
      tilt: 0,
    });
  }

  const kittyWidth = Math.min(own, (bottom - top - 58) / TALL);
  return {
    low,
    held,
    inTrick,
    plate,
    spread,
    /** @param {number} seat */
    seat: (seat) => ({ x: centres[seat][0], y: centres[seat][1], w: other, tilt: 0 }),
    /** @param {number} layer */
    kitty: (layer) => ({ x: midX + 2 * layer - 3, y: midY - 26 - layer, w: kittyWidth, tilt: 0 }),
    tray: {
      y: bottom - 2,
      width: Math.min(440, width - 2 * (sideways ? 2 * sideX : sideX + other / 2 + 3)),
    },
  };
}
