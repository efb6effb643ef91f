// @ts-check
// Writes the record of an instrumented program's run. `replay/events.rs` has the format.
"use strict";

const { EventEmitter } = require("events");
const { fstatSync, openSync, writeSync } = require("fs");

const LIMITS = JSON.parse(process.env.GRIDJUDGE_LIMITS ?? "");
const [RUNS, LATE_RUNS, WORK, STEP_WORK, VALUES, LONG_ROW, SHORT_ROW, INDICES, LETTERS, DEPTH] = LIMITS;

/** @typedef {string | number | null} Value A text to show, the number of a container, or nothing worth showing. */
/** @typedef {() => [string, () => unknown][]} Variables Each name, and what gets its value. */
/** @typedef {{ number: number, indices: Set<number>, lastLine: string }} Known */
/**
 * @typedef {object} Call
 * @property {number} number
 * @property {number} depth
 * @property {Call | null} caller
 * @property {number} mark
 * @property {Variables} variables
 * @property {boolean} isRecorded
 * @property {boolean} hasFailed
 */

const record = openSync(process.env.GRIDJUDGE_RECORD ?? "", "w");
/** @type {WeakMap<object, Known>} */
const known = new WeakMap();
/** @type {Map<string, Set<number>>} */
const usedIndices = new Map();
/** How many of them each probe has added. @type {number[]} */
const added = [];
/** @type {number[]} */
const runs = [];
/** @type {Call} */
const top = { number: 0, depth: 0, caller: null, mark: 0, variables: () => [], isRecorded: true, hasFailed: false };
let current = top;
let [lastNumber, work, valuesInStep, skipped, leastSkippedDepth] = [0, 0, 0, 0, 0];
let lines = "";

/** @param {string} line */
function write(line) {
  work += line.length;
  lines += `${line}\n`;
}

/** @type {(name: string, ...parts: unknown[]) => void} */
const event = (name, ...parts) => write(JSON.stringify({ [name]: parts }));

/**
 * A value that cannot change, as the learner would write it.
 * @param {unknown} value
 */
function asText(value) {
  if (typeof value === "string" || Buffer.isBuffer(value)) {
    const text = Buffer.from(String(value).slice(0, LETTERS)).toString();
    return value.length <= LETTERS ? `"${text}"` : `"${text}…`;
  }
  if (typeof value === "bigint") return String(value).length <= LETTERS ? `${value}n` : "<BigInt>";
  return Object(value) === value ? null : String(value);
}

/**
 * @param {any} value
 * @param {string} axis
 * @param {Set<string>} seen
 * @returns {Value}
 */
function encode(value, axis, seen, depth = 0) {
  work++;
  const text = asText(value);
  if (text !== null || typeof value === "function" || value instanceof EventEmitter) return text;
  const isOpaque = value instanceof RegExp || value instanceof Date || value instanceof Promise;
  if (depth > DEPTH || isOpaque) return `<${value.constructor?.name}>`;

  const entry = entryOf(value);
  if (!seen.has(`${entry.number} ${axis}`)) {
    seen.add(`${entry.number} ${axis}`);
    const [kind, length, items] = contents(value, entry, axis);
    const cells = items.map(([key, item]) => {
      return [key, encode(item, kind === "object" ? key : `${axis}[]`, seen, depth + 1) ?? "<function>"];
    });
    const line = JSON.stringify({ container: [entry.number, kind, length, cells] });
    if (line !== entry.lastLine) write((entry.lastLine = line));
  }
  return entry.number;
}

/** @param {object} container */
function entryOf(container) {
  const entry = known.get(container) ?? { number: ++lastNumber, indices: new Set(), lastLine: "" };
  known.set(container, entry);
  return entry;
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 */
function firstOf(items) {
  const first = [];
  for (const item of items) if (first.push(item) === LONG_ROW) break;
  return first;
}

/**
 * @param {any} value
 * @param {Known} entry
 * @param {string} axis
 * @returns {[string, number, [string, unknown][]]}
 */
function contents(value, entry, axis) {
  const keyOf = (/** @type {any} */ key) => asText(key) ?? `<object ${entryOf(key).number}>`;
  if (value instanceof Map) return ["map", value.size, firstOf(value).map(([key, item]) => [keyOf(key), item])];
  if (value instanceof Set) return ["set", value.size, firstOf(value).map((item) => [keyOf(item), item])];
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    // A getter is the program's own code, and must not be run.
    const keys = Object.keys(value);
    return ["object", keys.length, firstOf(keys).map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value])];
  }
  const items = /** @type {unknown[]} */ (value);
  const head = !axis.endsWith("]") && !Array.isArray(items[0]) ? LONG_ROW : SHORT_ROW;
  let indices = Array.from({ length: Math.min(items.length, head) }, (_, at) => at);
  if (items.length > head) {
    usedIndices.get(axis)?.forEach((index) => entry.indices.add(index));
    const far = [...entry.indices].filter((index) => index < items.length);
    indices = [...new Set([...indices, ...far, items.length - 1])].sort((one, other) => one - other);
  }
  return ["list", items.length, indices.map((at) => [String(at), items[at]])];
}

/** @param {Call} call */
function valuesOf(call) {
  const seen = new Set();
  return call.variables().map(([name, get]) => {
    try {
      return encode(get(), name, seen);
    } catch {
      // Its declaration has not run yet.
      return null;
    }
  });
}

const printed = () => fstatSync(1).size;

function closeGap() {
  if (skipped) event("gap", skipped, leastSkippedDepth, printed());
  skipped = 0;
}

/** @type {(name: string, call: Call) => void} */
function snapshot(name, call) {
  closeGap();
  event(name, call.mark, call.number, call.depth, printed(), valuesOf(call));
}

const gridjudge = {
  /** @returns {Call} */
  enter: () => ({ ...top, number: ++lastNumber, depth: current.depth + 1, caller: current, hasFailed: false }),

  /** @type {(call: Call, mark: number, variables: Variables) => true} */
  step(call, mark, variables) {
    current = call;
    call.mark = mark;
    call.variables = variables;
    call.isRecorded = (runs[mark] ?? 0) < (work < WORK ? RUNS : LATE_RUNS);
    if (call.isRecorded) {
      runs[mark] = (runs[mark] ?? 0) + 1;
      work += STEP_WORK;
      valuesInStep = 0;
      snapshot("step", call);
      return true;
    }
    if (!skipped) snapshot("skip", call);
    if (!skipped || call.depth < leastSkippedDepth) leastSkippedDepth = call.depth;
    skipped++;
    return true;
  },

  /** @type {<Noted>(probe: number, axis: string, noted: Noted) => Noted} */
  value(probe, axis, noted) {
    if (!current.isRecorded || (axis && valuesInStep >= VALUES)) return noted;
    valuesInStep++;
    closeGap();
    const indices = usedIndices.get(axis) ?? new Set();
    const index = typeof noted === "number" || typeof noted === "string" ? Number(noted) : NaN;
    const hasRoom = (added[probe] ?? 0) < (work >= WORK ? LATE_RUNS : axis.endsWith("]") ? 2 * SHORT_ROW : INDICES);
    if (axis && Number.isInteger(index) && index >= SHORT_ROW && !indices.has(index) && hasRoom) {
      usedIndices.set(axis, indices.add(index));
      added[probe] = (added[probe] ?? 0) + 1;
      valuesOf(current);
    }
    event("value", probe, current.number, encode(noted, "", new Set()));
    return noted;
  },

  /** @type {(call: Call, mark: number, variables: Variables) => void} */
  leave(call, mark, variables) {
    // After an exception, the call that it came from stays the current one.
    if (call.hasFailed) return;
    if (call.isRecorded) snapshot("leave", { ...call, mark, variables });
    current = call.caller ?? top;
    if (current.isRecorded) closeGap();
  },
};

Object.assign(globalThis, { gridjudge, gridjudgeCall: top });
process.on("exit", () => {
  if (!current.isRecorded) {
    skipped = Math.max(skipped - 1, 1);
    snapshot("step", current);
  }
  closeGap();
  event("end", current.number);
  writeSync(record, lines);
});
