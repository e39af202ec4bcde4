// The worker that draws the pages.

/** @import { Message } from "../../protocol.js" */

import { hasNumpy, listen, loadNumpy, post, site, takeBytes } from "./python.js";

const PATIENCE_MS = 300;
const QUIET_MS = 1000;
/** Between idle jobs, so that a press can get in. */
const GAP_MS = 20;

const ready = site.then((module) => {
  const tab = module.Site();
  return { tab, workers: tab.workers };
});
let onFound = () => {};
let rehearsed = false;
let idle = 0;

listen(async (data) => {
  const { tab, workers } = await ready;
  if ("message" in data) {
    await beReadyFor(data.message, tab);
    post({ reply: tab.answer(JSON.stringify(data.message)) });
    workWhenIdle(workers, data.message.poll ? GAP_MS : QUIET_MS);
  } else if ("outcome" in data) {
    workers.finish(data.outcome ?? undefined);
    onFound();
  }
  const job = takeBytes(workers.next_search());
  if (job) post({ job });
  if (workers.hint_is_near && !rehearsed) {
    rehearsed = true;
    (await site).rehearse_a_hint();
  }
});

/**
 * @param {any} workers
 * @param {number} wait
 */
function workWhenIdle(workers, wait) {
  clearTimeout(idle);
  idle = setTimeout(() => workers.do_an_idle_job() && workWhenIdle(workers, GAP_MS), wait);
}

/**
 * @param {Message} message
 * @param {any} tab
 */
async function beReadyFor(message, tab) {
  if (!hasNumpy() && tab.needs_the_coach(message.go ?? message.open)) {
    post({ waitsForNumpy: true });
    await loadNumpy();
  }
  if (message.then && tab.awaits_a_search) {
    await new Promise((resolve) => {
      onFound = () => resolve(null);
      setTimeout(onFound, PATIENCE_MS);
    });
  }
}
