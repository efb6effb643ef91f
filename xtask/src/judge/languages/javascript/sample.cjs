// @ts-check
// The program stores its line and its depth as it goes, and a second thread notes them.
"use strict";

const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

const INTERVAL_MS = 5;

if (isMainThread) {
  const now = new Int32Array(new SharedArrayBuffer(8));
  const gridjudge = {
    now,
    /** @returns {number} the caller's line */
    enter() {
      now[1]++;
      return now[0];
    },
    /** @param {number} line */
    leave(line) {
      now[1]--;
      now[0] = line;
    },
  };
  Object.assign(globalThis, { gridjudge });
  new Worker(__filename, { workerData: now, execArgv: [] }).unref();
} else {
  const samples = fs.openSync(String(process.env.GRIDJUDGE_SAMPLES), "w");
  setInterval(() => fs.writeSync(samples, `${workerData[0]} ${workerData[1]}\n`), INTERVAL_MS);
}
