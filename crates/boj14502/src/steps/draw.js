// @ts-check
// Spreads the virus for the best walls, or for those that the reader clicks.
"use strict";
/* global Steps */

(() => {
  /** @type {{ cols: number, cells: number[], best: number[], own: number[] }} */
  const { cols, cells, best, own } = Steps.data;
  const [EMPTY, WALL, VIRUS] = [0, 1, 2];
  const LOOKS = {
    "key-best-wall": { paint: "highlight", sign: "W" },
    "key-own-wall": { paint: "own", sign: "■" },
    "key-old-wall": { paint: "solid", sign: "#" },
    "key-virus": { paint: "hazard", sign: "V" },
    "key-infected": { paint: "harmed", sign: "x" },
    "key-wave": { paint: "harmed current", sign: "X" },
    "key-empty": { paint: "", sign: "" },
    "key-safe": { paint: "calm", sign: "✓" },
  };

  /**
   * The cells that each wave infects, and how many are left.
   * @param {number[]} walls
   */
  function spread(walls) {
    const lab = cells.map((cell, index) => (walls.includes(index) ? WALL : cell));
    const waves = [];
    let front = [...lab.keys()].filter((index) => lab[index] === VIRUS);
    for (;;) {
      const beside = front.flatMap((at) => [at - cols, at + cols, at % cols ? at - 1 : -1, (at + 1) % cols ? at + 1 : -1]);
      front = [...new Set(beside)].filter((at) => lab[at] === EMPTY);
      if (front.length === 0) return { waves, safe: lab.filter((cell) => cell === EMPTY).length };
      front.forEach((at) => (lab[at] = VIRUS));
      waves.push(front);
    }
  }

  /** Which walls are on the board. */
  let shown = best;
  const mostOwn = Math.max(best.length, own.length);

  /**
   * Builds a wall or takes it down, on the board that is in view.
   * @param {number} index
   */
  function click(index) {
    const cell = Steps.nameOf(index);
    if (cells[index] !== EMPTY) {
      return play(shown, Steps.say(cells[index] === WALL ? "click-old-wall" : "click-virus", { cell }));
    }
    if (shown.includes(index)) {
      const id = shown === best ? "click-best-wall" : "click-removed";
      own.splice(0, Infinity, ...shown.filter((wall) => wall !== index));
      return play(own, Steps.say(id, { cell }));
    }
    // The reader's earlier walls were not in view, so they start afresh.
    if (shown === best) own.length = 0;
    own.push(index);
    const [oldest] = own.splice(0, own.length - mostOwn);
    const moved = oldest === undefined ? undefined : Steps.nameOf(oldest);
    play(own, Steps.say(moved ? "click-moved" : "click-built", { cell, from: moved ?? "" }));
  }

  Steps.board((cell) => () => click(cell));
  const bestButton = Steps.button("show-best", () => play(best));
  const ownButton = Steps.button("show-yours", () => play(own));
  Steps.panel("panel-best").textContent = String(spread(best).safe);
  const ownPanel = Steps.panel("panel-yours");
  Steps.legend(LOOKS);

  /** @param {number[]} walls */
  function play(walls, opening = Steps.say("step-opening")) {
    shown = walls;
    bestButton.ariaPressed = String(walls === best);
    ownButton.ariaPressed = String(walls === own);
    const left = best.length - own.length;
    const count = left < 0 ? Steps.say("too-many", { safe: spread(own).safe, left: -left }) : spread(own).safe;
    ownPanel.textContent = left > 0 ? Steps.say("choose-more", { left }) : String(count);

    const { waves, safe } = spread(walls);
    Steps.load(waves.length + 1, (step) => {
      const isOver = step > waves.length;
      const byDigit = [LOOKS[isOver ? "key-safe" : "key-empty"], LOOKS["key-old-wall"], LOOKS["key-virus"]];
      const looks = cells.map((cell) => byDigit[cell]);
      walls.forEach((cell) => (looks[cell] = LOOKS[walls === best ? "key-best-wall" : "key-own-wall"]));
      waves.slice(0, step).forEach((wave, index) => {
        wave.forEach((cell) => (looks[cell] = LOOKS[index + 1 === step ? "key-wave" : "key-infected"]));
      });
      if (step === 0) return { sentence: opening, looks };
      if (isOver) return { sentence: Steps.say("step-closing", { safe }), looks };
      const [wave, later] = [waves[step - 1], waves.slice(step).flat()];
      const sentence = Steps.say("step-wave", { wave: step, new: wave.length, safe: safe + later.length });
      return { sentence, looks, focus: wave[0] };
    });
  }

  play(own.length > 0 ? own : best);
})();
