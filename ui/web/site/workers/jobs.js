// The worker for the coach's long work, one job at a time.

import { listen, loadNumpy, post, site, takeBytes } from "./python.js";

const ready = loadNumpy().then(() => site);

listen(async (data) => {
  if (!("job" in data)) return;
  const outcome = takeBytes((await ready).do(data.job));
  if (outcome) post({ outcome });
});
