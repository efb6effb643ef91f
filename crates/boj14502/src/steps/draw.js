// @ts-check
// Spreads the virus for the best walls, or for those that the reader clicks.
"use strict";
/* global Steps */

(() => {
  /** @type {{ cols: number, cells: number[], best: number[], own: number[] }} */
  const { cols, cells, best, own } = Steps.data;
  const [EMPTY, WALL, VIRUS] = [0, 1, 2];
  const LOOKS = {
    "key-new-wall": { paint: "highlight", sign: "W" },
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

  /**
   * Builds a wall or takes it down. One too many takes the place of the oldest.
   * @param {number} cell
   */
  function toggle(cell) {
    if (own.includes(cell)) own.splice(own.indexOf(cell), 1);
    else own.push(cell);
    if (own.length > best.length) own.shift();
    play(own);
  }

  Steps.board((cell) => (cells[cell] === EMPTY ? () => toggle(cell) : undefined));
  const bestButton = Steps.button("show-best", () => play(best));
  const ownButton = Steps.button("show-yours", () => play(own));
  Steps.panel("panel-best").textContent = String(spread(best).safe);
  const ownPanel = Steps.panel("panel-yours");
  Steps.legend(LOOKS);

  /** @param {number[]} walls */
  function play(walls) {
    bestButton.ariaPressed = String(walls === best);
    ownButton.ariaPressed = String(walls === own);
    const left = best.length - own.length;
    ownPanel.textContent = left > 0 ? Steps.say("choose-more", { left }) : String(spread(own).safe);

    const { waves, safe } = spread(walls);
    Steps.load(waves.length + 1, (step) => {
      const isOver = step > waves.length;
      const byDigit = [LOOKS[isOver ? "key-safe" : "key-empty"], LOOKS["key-old-wall"], LOOKS["key-virus"]];
      const looks = cells.map((cell) => byDigit[cell]);
      walls.forEach((cell) => (looks[cell] = LOOKS["key-new-wall"]));
      waves.slice(0, step).forEach((wave, index) => {
        wave.forEach((cell) => (looks[cell] = LOOKS[index + 1 === step ? "key-wave" : "key-infected"]));
      });
      if (step === 0) return { sentence: Steps.say("step-opening"), looks };
      if (isOver) return { sentence: Steps.say("step-closing", { safe }), looks };
      const [wave, later] = [waves[step - 1], waves.slice(step).flat()];
      const sentence = Steps.say("step-wave", { wave: step, new: wave.length, safe: safe + later.length });
      return { sentence, looks, focus: wave[0] };
    });
  }

  play(own.length > 0 ? own : best);
})();
