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
  // The browser keeps this over a reload. The file may have been written again for another lab since.
  const given = JSON.stringify(Steps.data);
  if (history.state?.given === given) own.splice(0, Infinity, ...history.state.own);

  /** @param {number[]} walls */
  const listed = (walls) => walls.map((wall) => Steps.nameOf(wall).replace(" ", "\u00a0")).join(", ") || "–";

  /**
   * Builds a wall or takes it down. A click that is refused leaves the flood where it is.
   * @param {number} index
   */
  function click(index) {
    const cell = Steps.nameOf(index);
    if (cells[index] === WALL) return Steps.tell(Steps.say("click-old-wall", { cell }));
    if (cells[index] === VIRUS) return Steps.tell(Steps.say("click-virus", { cell }));
    if (mostOwn === 0) return Steps.tell(Steps.say("click-no-walls"));
    if (shown === best && best.includes(index)) return takeBestWithout(index);
    if (!own.includes(index)) return build(index);
    if (shown === best) return play(own, Steps.say("click-yours", { cell }));
    own.splice(own.indexOf(index), 1);
    play(own, Steps.say("click-removed", { cell }));
  }

  /** @param {number} index */
  function takeBestWithout(index) {
    const earlier = own.splice(0, Infinity, ...best.filter((wall) => wall !== index));
    const id = earlier.length > 0 ? "click-replaced" : "click-best-wall";
    play(own, Steps.say(id, { cell: Steps.nameOf(index), from: listed(earlier) }));
  }

  /** @param {number} index */
  function build(index) {
    own.push(index);
    const moved = own.splice(0, own.length - mostOwn);
    const id = moved.length > 0 ? "click-moved" : "click-built";
    play(own, Steps.say(id, { cell: Steps.nameOf(index), from: moved.map(Steps.nameOf).join() }));
  }

  Steps.score("panel-best").textContent = String(spread(best).safe);
  const ownPanel = Steps.score("panel-yours");
  Steps.board((cell) => () => click(cell));
  const bestButton = Steps.button("show-best", () => playInView(best));
  const ownButton = Steps.button("show-yours", () => playInView(own));
  Steps.panel("panel-best-walls").textContent = listed(best);
  Steps.legend(LOOKS);

  /**
   * On a phone the buttons are below the board.
   * @param {number[]} walls
   */
  function playInView(walls) {
    play(walls);
    scrollTo(0, 0);
  }

  /** @param {number[]} walls */
  function play(walls, opening = Steps.say(mostOwn > 0 ? "step-opening" : "step-no-walls")) {
    shown = walls;
    history.replaceState({ given, own }, "");
    bestButton.ariaPressed = String(walls === best);
    ownButton.ariaPressed = String(walls === own);
    const left = best.length - own.length;
    const values = { safe: spread(own).safe, left: Math.abs(left) };
    ownPanel.textContent = left === 0 ? String(values.safe) : Steps.say(left > 0 ? "choose-more" : "too-many", values);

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
