// The mute on the felt, the voice's button beside a heading, and both as switches in the settings.

/** @import { Listening } from "./protocol.js" */

import { listening, setListening } from "./connection.js";
import { h, setAttributes, svg } from "./dom.js";
import * as narrator from "./narrator.js";
import * as sound from "./sound.js";
import { say } from "./speech.js";
import * as voice from "./voice.js";

const NO_VOICE =
  "This device has no English voice, so nothing can be read aloud. " +
  "Its speech settings may offer one to install.";
const SPEAKER = `<path class="solid" d="M4 9.5h3.5L12 5.5v13l-4.5-4H4z"/>
  <path class="when-on" d="M15.5 9.2a4 4 0 0 1 0 5.6M18.3 6.5a8 8 0 0 1 0 11"/>
  <path class="when-off" d="M16 9.5l5 5m0-5l-5 5"/>`;
const BUBBLE = `<path d="M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-4 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z"/>
  <path d="M8.5 9.5v2M12 7.5v6M15.5 9v3"/>`;

/** @type {(name: string, art: string) => HTMLButtonElement} */
const iconButton = (name, art) =>
  h("button", { "aria-label": name, title: name, "data-id": name }, svg("0 0 24 24", art));

export const mute = iconButton("Mute", SPEAKER);
const aloud = iconButton("Read aloud", BUBBLE);
setAttributes(mute, { class: "mute", "data-key": "m", onclick: switchSound });
setAttributes(aloud, { class: "aloud", "data-key": "v", onclick: switchVoice });

/** @type {(label: string, detail: string, onclick: () => void) => HTMLButtonElement} */
const setting = (label, detail, onclick) =>
  h(
    "button.switch",
    { role: "switch", "data-id": label, onclick },
    h("span", {}, h("b", {}, label), h("small", {}, detail)),
    h("span.knob"),
  );

const soundSetting = setting(
  "Sound",
  "Cards, tricks and points. Off silences the voice too.",
  switchSound,
);
const voiceSetting = setting(
  "Read aloud",
  "Lessons and hints, in a voice on this device.",
  switchVoice,
);
const noVoice = h("p.text.quiet", {}, NO_VOICE);
const apology = h("p.text.quiet.no-voice", {}, NO_VOICE);
const settings = h("div.stack", {}, soundSetting, voiceSetting, noVoice);

/** There the heading goes below the text and out of sight, so the button joins the footer. */
const shortPhone = matchMedia("(max-aspect-ratio: 1) and (max-height: 600px)");
shortPhone.onchange = placeVoice;

/** @type {Element | null | undefined} Of a text that can be read. */
let heading = null;
let drawn = "";

voice.watch(() => {
  showVoiceOffer();
  show();
});

export function SoundSwitches() {
  showVoiceOffer();
  return settings;
}

function showVoiceOffer() {
  aloud.classList.toggle("voiceless", !voice.available());
  voiceSetting.hidden = !voice.available();
  noVoice.hidden = voice.available();
}

/** Bring all four up to date with the settings, which another tab may have changed. */
export function show() {
  const [sounds, speaks] = [listening().sound, narrator.isOn()];
  if (drawn === `${sounds} ${speaks}`) return;
  drawn = `${sounds} ${speaks}`;
  setAttributes(mute, { "aria-pressed": String(!sounds) });
  setAttributes(aloud, { "aria-pressed": String(speaks) });
  setAttributes(soundSetting, { "aria-checked": String(sounds) });
  setAttributes(voiceSetting, { "aria-checked": String(speaks) });
  if (!sounds) sound.silence();
  if (speaks) return;
  narrator.hush();
  voice.stop();
}

/**
 * @param {Element} text
 * @param {boolean} wanted Whether there is something in it to read.
 */
export function offerVoice(text, wanted) {
  heading = wanted ? text.querySelector("h1")?.parentElement : null;
  if (heading) showVoiceOffer();
  placeVoice();
}

function placeVoice() {
  const row = shortPhone.matches ? heading?.closest(".panel")?.querySelector(".footer") : heading;
  if (!row) aloud.remove();
  else if (aloud.parentElement !== row) row.append(aloud);
}

/** @param {Listening} wanted */
function change(wanted) {
  setListening(wanted);
  show();
  if (wanted.sound) sound.wake();
}

function switchSound() {
  const before = listening();
  change({ ...before, sound: !before.sound });
  sound.play("card");
  if (narrator.isOn()) voice.prime();
}

function explainSilence() {
  if (apology.isConnected) return apology.remove();
  heading?.after(apology);
  apology.scrollIntoView({ block: "nearest" });
  say(NO_VOICE);
}

function switchVoice() {
  if (!voice.available()) return explainSilence();
  const readAloud = !narrator.isOn();
  change({ readAloud, sound: readAloud || listening().sound });
  if (!readAloud) return;
  if (aloud.isConnected) narrator.readAgain();
  else voice.speak("Lessons and hints will be read aloud.", () => {});
}
