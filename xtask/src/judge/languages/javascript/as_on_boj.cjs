// @ts-check
// BOJ runs Linux. Programs ask for that by name, and read `/dev/stdin` by several paths.
"use strict";

const fs = require("fs");

/** @param {unknown} path */
const isInput = (path) => /(^|[\\/])dev[\\/]stdin$/.test(String(path));
const { readFileSync, readFile, createReadStream } = fs;

Object.assign(fs, {
  readFileSync: (/** @type {string} */ path, /** @type {BufferEncoding} */ options) =>
    readFileSync(isInput(path) ? 0 : path, options),
  readFile: (/** @type {string} */ path, /** @type {[() => void]} */ ...rest) =>
    readFile(isInput(path) ? 0 : path, ...rest),
  createReadStream: (/** @type {string} */ path, /** @type {BufferEncoding} */ options) =>
    isInput(path) ? process.stdin : createReadStream(path, options),
});
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
