// The blocks on keeping progress safe. Python says where and when; the words depend on the browser.

/** @import { Child } from "./dom.js" */
/** @import * as Blocks from "./protocol.js" */
/** @typedef {Awaited<ReturnType<typeof platform.standing>>} Standing */

import { link } from "./controls.js";
import { h, redraw, rich } from "./dom.js";
import { isEcho } from "./echo.js";
import * as platform from "./platform.js";
import { say } from "./speech.js";
import { canSave } from "./storage.js";
import { noteTold, wasTold } from "./told.js";

const READING_MS = 4000;
const EXPIRES =
  "**This browser may clear your progress** if you go a week or more without a visit. " +
  "Download it now and then, and you can always load it again.";
const PERSISTED =
  "This browser has agreed to keep your progress, unless you clear its data yourself.";
const BEST_EFFORT =
  "A browser that is very short of space may clear what sites keep, so a download is a good backup.";
const APART =
  "This app keeps its own progress, apart from your browser's. " +
  "To bring that over, download it in the browser and load it here.";
const BY_SHARE = [
  "Press **Download progress**, above. The home-screen app has its own storage, and starts empty.",
  "Open the browser's **Share** menu, and choose **Add to Home Screen**.",
  "Open Euchre Tutor from your home screen, go to **Progress**, and press **Load a progress file**.",
];

/** Only one of these blocks is on a screen. */
let refresh = () => {};
platform.watch(() => refresh());

/**
 * @param {string} label
 * @param {() => unknown} act
 */
function button(label, act, tone = "plain") {
  /** @param {MouseEvent} event */
  const onclick = (event) => isEcho(event) || act();
  return h(`button.button.${tone}`, { "data-id": label, onclick }, label);
}

/** @param {Blocks.Reminder} block */
export function Reminder(block) {
  const line = h("div.reminder", { role: "note" });
  refresh = async () => {
    const offer = offerFor(block, await platform.standing(true));
    if (!offer || line.hasChildNodes() || !line.isConnected || !canSave()) return;
    const close = () => {
      noteTold(offer.topics);
      line.replaceChildren();
    };
    const notNow = button("Not now", close, "quiet");
    const accepted = () => {
      close();
      offer.act?.();
    };
    const yes = offer.act
      ? button(offer.label, accepted)
      : link({ go: block.more }, { class: "button" }, offer.label);
    if (!offer.act) yes.addEventListener("click", () => noteTold(offer.topics));
    line.append(h("p", {}, offer.words), h("div.buttons", {}, yes, notNow));
    say(offer.words);
    if (line.closest(".at-table")) makeRoomFor(line);
    onceRead(line, () => noteTold(offer.topics));
  };
  refresh();
  return line;
}

/**
 * @param {Blocks.Reminder} block
 * @param {Standing} standing
 * @returns {{topics: string[], words: string, label: string, act?: () => unknown} | null}
 */
function offerFor({ offers_install }, { expires, canAsk, installsByShare, installsByPrompt }) {
  if (expires && !wasTold("expiry")) {
    const words = "After a week away, this browser may clear your progress.";
    return {
      topics: installsByShare ? ["expiry", "install"] : ["expiry"],
      words,
      label: "Keep it",
    };
  }
  if (canAsk && !wasTold("persist")) {
    const words = "Ask Firefox to keep your progress, even if space runs short?";
    return { topics: ["persist"], words, label: "Ask", act: platform.askToPersist };
  }
  if (!offers_install || wasTold("install")) return null;
  const install = { topics: ["install"], words: "Add this to your home screen? It works offline." };
  if (installsByShare) return { ...install, label: "See how" };
  return installsByPrompt ? { ...install, label: "Add", act: platform.install } : null;
}

/** @param {Element} line It comes into sight as far as it can with the last words still there. */
function makeRoomFor(line) {
  const words = [...(line.parentElement?.querySelectorAll(":scope > .text") ?? [])].at(-1);
  for (const block of [line, words]) block?.scrollIntoView({ block: "nearest" });
}

/**
 * A line that was out of sight, or was left at once, has not been read.
 * @param {Element} line
 * @param {() => void} listener
 */
function onceRead(line, listener) {
  let timer = 0;
  const watcher = new IntersectionObserver(
    (changes) => {
      clearTimeout(timer);
      if ((changes.at(-1)?.intersectionRatio ?? 0) >= 0.9) timer = setTimeout(listener, READING_MS);
      else if (!line.isConnected) watcher.disconnect();
    },
    { threshold: 0.9 },
  );
  watcher.observe(line);
}

/** @param {Blocks.Safekeeping} block */
export function Safekeeping({ at_stake }) {
  const box = h("div.stack.safekeeping");
  refresh = async () => {
    const standing = await platform.standing(at_stake);
    redraw(box, standing, () => [risk(standing), wayToInstall(standing, at_stake)]);
  };
  refresh();
  return box;
}

/**
 * @param {Standing} standing
 * @returns {Child}
 */
function risk({ expires, persisted, canAsk }) {
  return [
    h("p", {}, rich(expires ? EXPIRES : persisted ? PERSISTED : BEST_EFFORT)),
    canAsk && h("div.buttons", {}, button("Ask Firefox to keep it", platform.askToPersist)),
    platform.isIos && platform.isInstalled() && h("p", {}, APART),
  ];
}

/**
 * @param {Standing} standing
 * @param {boolean} atStake With no progress, there is none to carry over.
 * @returns {Child}
 */
function wayToInstall({ expires, installsByShare, installsByPrompt }, atStake) {
  if (installsByShare) {
    const gain = expires ? "has no such time limit, and works offline" : "works offline";
    const steps = atStake ? BY_SHARE : [BY_SHARE[1]];
    const items = steps.map((step) => h("li", {}, rich(step)));
    return [h("p", {}, rich(`**On your home screen**, Euchre Tutor ${gain}:`)), h("ol", {}, items)];
  }
  return installsByPrompt && h("div.buttons", {}, button("Add to home screen", platform.install));
}
