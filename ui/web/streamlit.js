// All that the browser's side knows of Streamlit. ui/hosts/streamlit_app.py is the other end.

/** @import { Reply } from "./protocol.js" */
/** @typedef {(event: string, value: unknown) => void} Trigger */

import { stylesheet } from "./dom.js";
import * as app from "./main.js";

const CONNECTION = "data-test-connection-state";

/** @type {Trigger} */
let triggerFragment = () => {};
/** @type {Trigger} */
let triggerScript = () => {};

// After an upgrade, the server hands a tab that was left open a second copy of these files.
const started = document.querySelector(".euchre") ? new Promise(() => location.reload()) : start();

async function start() {
  // Streamlit's dialogs make all else inert and take the focus, but spare what has this mark.
  app.root.dataset.reactAriaTopLayer = "true";
  await Promise.all([
    stylesheet("streamlit.css"),
    app.start((message) => triggerFragment("message", message)),
  ]);

  // A new server has no fragment to run until the whole script has run.
  new MutationObserver(() => {
    if (document.querySelector(`[${CONNECTION}=CONNECTED]`)) triggerScript("reconnect", true);
    else app.lineDown();
  }).observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
}

/**
 * Streamlit calls this for each of the two components. The one outside the fragment has no data.
 * @param {{data: Reply | null, setTriggerValue: Trigger}} component
 */
export async function show({ data, setTriggerValue }) {
  await started;
  if (data) {
    triggerFragment = setTriggerValue;
    app.receive(data);
  } else {
    triggerScript = setTriggerValue;
  }
}
