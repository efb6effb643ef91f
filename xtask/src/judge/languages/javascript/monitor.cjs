// @ts-check
// Reports the lines and the counts of an instrumented program on standard error.
"use strict";

const { writeSync } = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

const peakKilobytes = () => process.resourceUsage().maxRSS;

if (isMainThread) {
  // The program stores its line and its depth here as it goes, and a second thread notes them.
  const now = new Int32Array(new SharedArrayBuffer(8));
  const counts = new Float64Array(10_000);
  const meet = (/** @type {unknown[]} */ ...state) => writeSync(2, `gridjudge-state ${JSON.stringify(state)}\n`);
  Object.assign(globalThis, { gridjudgeNow: now, gridjudgeCounts: counts, gridjudgeMeet: meet });
  const startUpKilobytes = peakKilobytes();
  new Worker(__filename, { workerData: { now, startUpKilobytes }, execArgv: [] }).unref();
  process.on("exit", () => counts.forEach((count, at) => count && writeSync(2, `gridjudge-count ${at} ${count}\n`)));
} else {
  const { now, startUpKilobytes } = workerData;
  const taken = () => peakKilobytes() - startUpKilobytes;
  setInterval(() => writeSync(2, `gridjudge-sample ${now[0]} ${now[1]} ${taken()}\n`), 4);
}
