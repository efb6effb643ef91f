// @ts-check
// The recorded run: its values at any step, and the ways to move through it. `replay/model.rs` has the data.
"use strict";

/** @typedef {string | number} Value A text to show, or the number of a container. */
/** @typedef {[key: string, value: Value, writer: number | null]} Slot */
/** @typedef {{ kind: string, length: number, cells: Slot[] }} Container */
/** @typedef {Container & { container: number, start: number, removed: number }} Splice */
/** @typedef {{ label: string, preview: string, writer: number | null, address: [number, string] | null, beyond?: number }} Access */
/** @typedef {{ title: string, depth: number, caller: number | null, called_at: number | null }} Call */
/**
 * @typedef {object} Step
 * @property {"start" | "statement" | "loop" | "resumed" | "call" | "gap"} kind
 * @property {number} line
 * @property {number} call
 * @property {number | null} because
 * @property {Access[]} [reads]
 * @property {Access[]} [writes]
 * @property {boolean} [test]
 * @property {string} [returned]
 * @property {string} [output]
 * @property {[number, number]} [in_loop]
 * @property {number} [skipped]
 * @property {Splice[]} [splices]
 */

/* global Controls */
/* exported Run */
const Run = (() => {
  /** @type {{ steps: Step[], calls: Record<number, Call>, variables: { name: string, line: number }[], idle_lines: number[], touched: Record<number, number[]> }} */
  const replay = Controls.data.replay;
  const { steps, calls } = replay;
  /** @type {Map<number, Container>} */
  const memory = new Map();
  let applied = -1;

  /**
   * The nearest step on one side that fits, or else the one at that end.
   * @param {number} from
   * @param {boolean} isBackwards
   * @param {(step: Step) => boolean} fits
   */
  function nearest(from, isBackwards, fits) {
    const by = isBackwards ? -1 : 1;
    let at = from + by;
    while (steps[at] && !fits(steps[at])) at += by;
    return at;
  }

  /** @type {(step: Step, than: Step) => boolean} */
  const isDeeper = (step, than) => calls[step.call].depth > calls[than.call].depth;

  return {
    ...replay,

    /**
     * The values once this step has run.
     * @param {number} step
     */
    memoryAt(step) {
      if (step < applied) {
        memory.clear();
        applied = -1;
      }
      while (applied < step) {
        for (const { container, kind, length, start, removed, cells } of steps[++applied].splices ?? []) {
          const all = memory.get(container)?.cells ?? [];
          all.splice(start, removed, ...cells);
          memory.set(container, { kind, length, cells: all });
        }
      }
      return memory;
    },

    /**
     * The numbers of the calls at a step, the innermost first.
     * @param {number} step
     */
    stackAt(step) {
      const stack = [];
      for (let call = /** @type {number | null} */ (steps[step].call); call !== null; call = calls[call].caller) stack.push(call);
      return stack;
    },

    /** @type {(from: number, isBackwards: boolean) => number} */
    overCalls: (from, isBackwards) => nearest(from, isBackwards, (step) => !isDeeper(step, steps[from])),

    /**
     * The next turn of the loop that a step is in, or the first step after that loop.
     * @type {(from: number, isBackwards: boolean) => number}
     */
    overTurn(from, isBackwards) {
      const [first, last] = steps[from].in_loop ?? [0, -1];
      return nearest(from, isBackwards, (step) => {
        const isHead = step.kind === "loop" && step.in_loop?.[0] === first;
        const isOutside = step.call !== steps[from].call || step.line < first || step.line > last;
        return !isDeeper(step, steps[from]) && (isHead || isOutside);
      });
    },

    /**
     * The next run of a line. After the last comes the first.
     * @type {(line: number, from: number, isBackwards: boolean) => number | undefined}
     */
    runOf(line, from, isBackwards) {
      const starts = [from, isBackwards ? steps.length : -1];
      return starts.map((start) => nearest(start, isBackwards, (step) => step.line === line)).find((at) => steps[at]);
    },
  };
})();
