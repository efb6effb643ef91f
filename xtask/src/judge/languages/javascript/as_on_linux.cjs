// @ts-check
// The real judge runs Linux. Programs ask for that by name, and read `/dev/stdin`.
"use strict";

const fs = require("fs");

const readFileSync = fs.readFileSync;

/**
 * @param {fs.PathOrFileDescriptor} path
 * @param {BufferEncoding} [options]
 */
function readFileOrInput(path, options) {
  return readFileSync(path === "/dev/stdin" ? 0 : path, options);
}

Object.assign(fs, { readFileSync: readFileOrInput });
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
