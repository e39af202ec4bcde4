// A picture for each course. They make one day's walk, from a cottage at dawn to a street at night.
// Each is 480 by 200, and is cropped to fit, so its subject keeps to the middle.

import { at, BLUE, CREAM, dot, FELT, GOLD, INK, inkOf, RED, stroke } from "./art.js";
import { pip } from "./cards.js";
import { svg } from "./dom.js";

const WOOD = "#7a4a2b";
const SAND = "#f3dfae";

/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @type {(x: number, y: number, w: number, h: number, fill: string, r?: number) => string} */
const box = (x, y, w, h, fill, r = 0) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" fill="${fill}"/>`;

/** @param {string} suit */
const card = (suit) =>
  box(-15.8, -21.8, 31.6, 43.6, "#0003", 4.5) +
  box(-15, -21, 30, 42, CREAM, 4) +
  pip(suit, 0, 0, 18, inkOf(suit));
const CARD_BACK = box(-15, -21, 30, 42, CREAM, 4) + box(-12, -18, 24, 36, BLUE, 2.5);

/** @type {(suit: string, x: number, y: number, size: number, fill: string) => string} */
const tree = (suit, x, y, size, fill) =>
  at(x, y, stroke("M0 0V-16", WOOD, 4) + pip(suit, 0, -27, 34, fill), 0, size);
/** @type {(x: number, y: number, size: number, fill?: string) => string} */
const cloud = (x, y, size, fill = CREAM) =>
  at(x, y, box(-30, -6, 60, 14, fill, 7) + dot(-8, -7, 11, fill) + dot(9, -5, 8, fill), 0, size);
/** @type {(x: number, y: number) => string} */
const bird = (x, y) => at(x, y, stroke("M-7-2Q-3-5 0 0Q3-5 7-2", "#5b4a4a", 1.5));
/** @type {(top: string, glow: string) => string} */
const sky = (top, glow) => box(0, 0, 480, 200, top) + shape("M0 92Q240 34 480 92V200H0Z", glow);
/** @param {string} fill */
const farHills = (fill) => shape("M0 122Q60 88 130 116T280 112T480 104V200H0Z", fill);
/** @param {string} fill */
const meadow = (fill) => shape("M0 150Q110 126 240 138T480 142V200H0Z", fill);
/** @param {string} fill */
const foreground = (fill) => shape("M0 170Q80 164 150 200H0ZM480 166Q390 168 330 200H480Z", fill);
/** @param {string} fill */
const lane = (fill) =>
  shape(
    "M232 146C226 162 262 166 236 178S196 192 192 200H268C268 190 296 180 282 168S246 156 248 146Z",
    fill,
  );

const COTTAGE =
  sky("#fbd9b0", "#fde9c4") +
  dot(168, 104, 40, "#ffe9a0") +
  dot(168, 104, 28, GOLD) +
  cloud(352, 56, 1.1) +
  cloud(70, 60, 0.8) +
  bird(300, 52) +
  bird(318, 40) +
  farHills("#b5cf94") +
  meadow("#6faf6c") +
  lane(SAND) +
  box(262, 60, 11, 26, "#8f3b32", 1.5) +
  dot(271, 52, 4, CREAM) +
  dot(278, 43, 5.5, CREAM) +
  at(209, 124, card("S"), 0, 1.08) +
  at(271, 124, card("C"), 0, 1.08) +
  at(240, 124, box(-15, -22.5, 30, 45, CREAM) + shape("M-9 22.5V-3a9 9 0 0 1 18 0V22.5Z", BLUE)) +
  dot(245, 134, 1.4, GOLD) +
  shape("M182 104 240 54 298 104Z", RED) +
  stroke("M182 104 240 54 298 104Z", RED, 5) +
  pip("H", 240, 85, 20, CREAM) +
  tree("H", 330, 148, 1.15, "#d9534f") +
  tree("C", 372, 150, 0.85, FELT) +
  tree("C", 132, 152, 1, FELT) +
  tree("H", 84, 150, 0.7, "#d9534f") +
  foreground("#3f8a55") +
  [150, 172, 312, 338]
    .map((x, n) => pip("D", x, 170 + 7 * (n % 2), 7, n % 2 ? CREAM : GOLD))
    .join("");

const BRIDGE =
  sky("#b9def0", "#d8eef3") +
  dot(356, 54, 20, GOLD) +
  cloud(120, 58, 1.1) +
  cloud(392, 68, 0.8) +
  farHills("#9cc7a0") +
  meadow("#5aa468") +
  shape("M226 134C214 156 160 170 140 200H340C316 172 268 156 256 136Z", "#5fa8d3") +
  stroke("M222 176h22m14 9h26m-92 5h24", "#d8eef3", 2.5) +
  shape("M150 162Q160 122 240 118T330 162H286Q278 136 240 136T194 162Z", "#c98f5a") +
  stroke("M152 150Q170 118 240 116T328 150", WOOD, 5) +
  at(220, 93, card("H"), -9, 1.05) +
  at(260, 93, card("D"), 9, 1.05) +
  pip("H", 240, 56, 14, RED) +
  tree("C", 106, 156, 1.4, FELT) +
  tree("C", 60, 154, 0.95, "#2f7d4f") +
  tree("S", 368, 156, 1.3, FELT) +
  tree("C", 416, 152, 0.9, "#2f7d4f") +
  foreground("#357f4f");

/** @type {(suit: string, y: number, way: number, turn: number) => string} */
const fingerpost = (suit, y, way, turn) =>
  at(
    240,
    y,
    shape(`M${-8 * way} -11h${52 * way}l${12 * way} 11l${-12 * way} 11h${-52 * way}Z`, CREAM) +
      pip(suit, 26 * way, 0, 16, inkOf(suit)),
    turn,
  );
const SAILS = [20, 110, 200, 290].map((turn) => at(0, 0, at(0, -22, CARD_BACK, 0, 0.7), turn));
const CROSSROADS =
  sky("#ee9a6a", "#f8c27c") +
  dot(140, 112, 30, "#ffe9a0") +
  cloud(96, 54, 1, "#f8c9a0") +
  bird(170, 56) +
  bird(152, 66) +
  farHills("#c98a62") +
  shape("M346 142 354 92H370L378 142Z", "#8f3b32") +
  at(362, 88, SAILS.join("") + dot(0, 0, 4, INK)) +
  meadow("#d9ad4e") +
  shape(
    "M196 200Q206 166 96 139L118 137Q204 152 240 166Q284 150 396 146L424 146Q274 166 284 200Z",
    SAND,
  ) +
  stroke("M240 160V46", WOOD, 7) +
  fingerpost("S", 58, 1, -6) +
  fingerpost("H", 80, -1, 5) +
  fingerpost("D", 102, 1, 4) +
  fingerpost("C", 124, -1, -4) +
  tree("D", 62, 150, 1.1, "#b5432f") +
  tree("D", 432, 144, 0.8, "#b5432f") +
  foreground("#a9802f");

/** @param {number} x */
const litWindow = (x) =>
  box(x, 108, 30, 26, GOLD, 2) +
  dot(x + 8, 122, 4, WOOD) +
  dot(x + 22, 122, 4, WOOD) +
  shape(`M${x + 2} 134q6-12 12 0h2q6-12 12 0Z`, WOOD);
const NIGHT_STARS = [
  [40, 50],
  [92, 30],
  [128, 68],
  [172, 44],
  [300, 36],
  [396, 78],
  [440, 44],
];
const CLUBHOUSE =
  sky("#1d2f5e", BLUE) +
  NIGHT_STARS.map(([x, y]) => pip("D", x, y, 7, "#ffe9a0")).join("") +
  dot(346, 56, 17, "#ffe9a0") +
  dot(354, 50, 15, "#1d2f5e") +
  farHills("#24506a") +
  meadow("#1b5a45") +
  lane("#d9bd78") +
  box(178, 96, 124, 52, "#e8d5b0") +
  shape("M166 100 186 72H294L314 100Z", "#8f2a33") +
  shape("M212 100V74L240 48 268 74V100Z", "#e8d5b0") +
  stroke("M207 78 240 47 273 78", RED, 6) +
  dot(240, 81, 13, FELT) +
  pip("C", 240, 81, 16, GOLD) +
  shape("M228 148V120a12 12 0 0 1 24 0V148Z", GOLD) +
  litWindow(187) +
  litWindow(263) +
  tree("S", 104, 154, 1.5, "#0f3d2b") +
  tree("S", 376, 156, 1.5, "#0f3d2b") +
  tree("S", 48, 152, 1, "#0f3d2b") +
  tree("S", 430, 152, 1, "#0f3d2b") +
  stroke("M112 106Q144 126 176 102M304 102Q336 126 368 108", "#e8d5b0", 1) +
  [
    [126, 116],
    [144, 118],
    [162, 114],
    [318, 114],
    [336, 119],
    [354, 118],
  ]
    .map(([x, y]) => dot(x, y, 3, GOLD))
    .join("") +
  foreground("#12452f");

/** @type {(suit: string, x: number, y: number, size: number, wall: string, roof: string) => string} */
const house = (suit, x, y, size, wall, roof) =>
  at(
    x,
    y,
    box(14, -76, 9, 24, roof, 1.5) +
      shape("M-30 0V-46L0-76 30-46V0Z", wall) +
      stroke("M-35-42 0-77 35-42", roof, 7) +
      dot(0, -49, 11, CREAM) +
      pip(suit, 0, -49, 14, inkOf(suit)) +
      box(-23, -29, 22, 18, GOLD, 2) +
      stroke("M-12-29V-11M-23-20H-1", wall, 1.6) +
      shape("M7 0V-21a8 8 0 0 1 16 0V0Z", roof),
    0,
    size,
  );
const STREET =
  sky("#33285a", "#54407a") +
  NIGHT_STARS.map(([x, y]) => pip("D", 480 - x, y, 7, "#ffe9a0")).join("") +
  dot(84, 52, 14, "#ffe9a0") +
  farHills("#2d4468") +
  meadow("#1b5a45") +
  shape("M0 162Q240 142 480 162V184Q240 160 0 184Z", "#d9bd78") +
  house("S", 126, 151, 0.92, "#8fb4d6", "#1d2f5e") +
  house("H", 201, 148, 1.12, "#e8d5b0", RED) +
  house("C", 281, 148, 1, "#9cc7a0", "#0f3d2b") +
  house("D", 355, 151, 0.95, "#e9a577", WOOD) +
  tree("C", 58, 154, 1.2, "#0f3d2b") +
  tree("S", 422, 154, 1.3, "#0f3d2b") +
  foreground("#12452f");

/** @type {(x: number, y: number, fill: string) => string} */
const cup = (x, y, fill) =>
  at(
    x,
    y,
    stroke("M10-13q10 2 0 9", fill, 3) +
      shape("M-11-17H11V-8Q11 0 3 0H-3Q-11 0-11-8Z", fill) +
      stroke("M-14 1H14", CREAM, 3) +
      stroke("M-3-23q-3-4 0-8M4-23q-3-4 0-8", CREAM, 1.6),
  );
const DAYS = Array.from({ length: 15 }, (_, day) =>
  dot(-18 + 9 * (day % 5), 2 + 9 * Math.floor(day / 5), 1.7, "#9a8f80"),
);
const KITCHEN_TABLE =
  box(0, 0, 480, 200, "#e9b877") +
  shape("M220 52H260L340 160H140Z", "#fbe0a0") +
  at(
    354,
    80,
    box(-30, -32, 60, 62, CREAM, 3) +
      box(-26, -28, 52, 54, BLUE) +
      dot(-12, -14, 7, "#ffe9a0") +
      stroke("M0-28V26M-26 0H26", CREAM, 3),
  ) +
  at(
    126,
    78,
    box(-27, -24, 54, 54, CREAM, 4) +
      box(-27, -24, 54, 16, RED, 4) +
      DAYS.join("") +
      stroke("M18 4.5a6.5 6.5 0 1 0 .1 0", RED, 2),
    -4,
  ) +
  stroke("M240 0V34", INK, 2) +
  dot(240, 53, 8, CREAM) +
  shape("M212 54Q216 30 240 30T268 54Z", FELT) +
  `<ellipse cx="240" cy="186" rx="196" ry="60" fill="${WOOD}"/>` +
  `<ellipse cx="240" cy="184" rx="184" ry="52" fill="${FELT}"/>` +
  [..."SHCD"].map((suit, n) => at(240, 186, at(0, -56, card(suit)), 20 * n - 30, 1.2)).join("") +
  cup(136, 164, RED) +
  cup(342, 164, GOLD);

const BLACKBOARD =
  box(0, 0, 480, 200, "#cfe0e8") +
  box(148, 30, 184, 104, WOOD, 6) +
  box(155, 37, 170, 90, FELT, 2) +
  [..."SHCD"].map((suit, n) => pip(suit, 186 + 36 * n, 64, 22, CREAM)).join("") +
  stroke("M176 94H262M176 108H236", CREAM, 2.5) +
  stroke("M280 102l9 9 17-21", GOLD, 4) +
  box(0, 160, 480, 40, WOOD) +
  box(0, 160, 480, 6, "#96613c") +
  box(146, 149, 58, 11, BLUE, 2) +
  box(151, 139, 48, 10, RED, 2) +
  at(296, 150, card("S"), -10) +
  at(316, 150, card("H"), 12);

/** @param {string} suit */
const balloon = (suit) =>
  sky("#cfe3d5", "#e8f1dc") +
  cloud(130, 64, 1.1) +
  cloud(350, 76, 0.9) +
  farHills("#9cc7a0") +
  meadow("#5aa468") +
  stroke("M228 112 234 128M252 112 246 128", WOOD, 1.5) +
  box(231, 126, 18, 13, WOOD, 3) +
  shape("M228 114C190 84 206 42 240 42S290 84 252 114Z", "HD".includes(suit) ? RED : BLUE) +
  pip(suit, 240, 76, 30, CREAM) +
  tree(suit, 130, 156, 1.1, FELT) +
  tree("C", 356, 156, 1.2, FELT) +
  foreground("#357f4f");

const LANDSCAPES = new Map([
  ["basics", COTTAGE],
  ["sound-play", BRIDGE],
  ["bidding-well", CROSSROADS],
  ["club-play", CLUBHOUSE],
  ["house-rules", STREET],
  ["this-week", KITCHEN_TABLE],
  ["homework", BLACKBOARD],
]);

/** @param {string} id A course's or a path's. A teacher's own gets a balloon. */
export function landscape(id) {
  const picture = svg("0 0 480 200", LANDSCAPES.get(id) ?? balloon("SHCD"[id.length % 4]));
  picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return picture;
}

/** @param {number} index Of the stop that it stands across the road from. */
export function wayside(index) {
  const suit = "CHSD"[(index + (index >> 2)) % 4];
  const leaves = "HD".includes(suit) ? "#d9776b" : "#5aa468";
  return svg("-18 -46 36 48", tree(suit, 0, 0, 1, leaves), "wayside");
}
