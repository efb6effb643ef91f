// @ts-check
// The driver that runs mutants, each with streams of its own. They count their own steps.
"use strict";

const fs = require("fs");
const { Console } = require("console");
const { PassThrough, Writable } = require("stream");

const STEPS_PER_MILLISECOND = 20_000;
/** How the present run has ended, if it has. */
let status = "";
process.on("uncaughtException", () => (status ||= "crashed"));

/** @param {string} how */
function stop(how) {
  status ||= how;
  throw new Error(how);
}

/** @param {string} source @param {Buffer} input @param {number} most steps */
async function run(source, input, most) {
  let [output, steps] = ["", 0];
  const print = (/** @type {unknown} */ text) => (output += status ? "" : text);
  const stdin = new PassThrough().end(input);
  const stdout = new Writable({ write: (text, _, done) => (print(text), done()) });
  const ownFs = {
    ...fs,
    readFileSync: (/** @type {string} */ path, /** @type {BufferEncoding} */ options) =>
      /^0$|dev.stdin$/.test(path) ? (options ? String(input) : input) : fs.readFileSync(path, options),
    createReadStream: () => stdin,
    writeSync: (/** @type {number} */ _, /** @type {string} */ text) => print(text),
  };
  const scope = {
    require: (/** @type {string} */ name) => (name.endsWith("fs") ? ownFs : require(name)),
    process: { ...process, stdin, stdout, exit: (code = 0) => stop(code ? "crashed" : "ended") },
    console: new Console({ stdout, stderr: process.stderr, ignoreErrors: false }),
    module: {},
    __dirname,
    gridjudgeStep: (/** @type {number} */ count) => (steps += count) > most && stop("slow"),
  };
  status = "";
  try {
    new Function(...Object.keys(scope), `return function () { ${source}\n}`)(...Object.values(scope))();
  } catch (error) {
    status ||= error instanceof SyntaxError ? "unbuilt" : "crashed";
  }
  // A program that reads by events needs a few turns.
  for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setImmediate(resolve));
  return `${status || "ended"} ${Math.floor(steps / STEPS_PER_MILLISECOND)} ${output.replaceAll("\n", "\x1f")}\n`;
}

async function main() {
  const globals = new Set(Object.keys(globalThis));
  let hung = "";
  for (const line of fs.readFileSync(0, "utf8").trim().split("\n")) {
    const [mutant, input, millis] = line.split(" ");
    // A mutant that has hung is out, so its other runs get no steps.
    const most = mutant === hung ? 0 : Number(millis) * STEPS_PER_MILLISECOND;
    fs.writeSync(1, await run(fs.readFileSync(`${mutant}.js`, "utf8"), fs.readFileSync(`${input}.in`), most));
    if (status === "slow" && mutant !== "0") hung = mutant;
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

main();
