// @ts-check
// The controls, the board and the words. A problem's script uses `Steps`, and nothing else here.
"use strict";

/**
 * How a cell is drawn: its classes from the style sheet, and its sign.
 * @typedef {{ paint: string, sign: string }} Look
 */

/**
 * @typedef {object} Frame One step.
 * @property {string} sentence
 * @property {boolean} [isKeyMoment]
 * @property {Look[]} looks One for each cell, in reading order.
 * @property {number} [focus] The cell to keep in view.
 */

/* exported Steps */
const Steps = (() => {
  const STEP_MS = 700;
  /** A long run plays faster, so that it takes about this long. */
  const WHOLE_RUN_MS = 120000;
  const LARGE_SIDE = 12;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const data = JSON.parse(byId("data").textContent ?? "");
  /** @type {HTMLElement[]} */
  const cells = [];
  /** @type {(step: number) => Frame} */
  let frameAt;
  let timer = 0;

  /**
   * The sentence with this id, with the values filled in.
   * @param {string} id
   * @param {Record<string, string | number>} [values]
   */
  function say(id, values = {}) {
    const text = document.querySelector(`[data-word="${id}"]`)?.textContent ?? "";
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   */
  function add(parent, tag, className = "", textContent = "") {
    return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
  }

  /** @param {number} cell */
  const nameOf = (cell) => `(${Math.floor(cell / data.cols)}, ${cell % data.cols})`;

  /** @param {number} wanted */
  function show(wanted) {
    const step = Math.max(0, Math.min(wanted, Number(slider.max)));
    const { sentence, isKeyMoment, looks, focus } = frameAt(step);
    slider.value = String(step);
    byId("position").textContent = `${step} / ${slider.max}`;
    Object.assign(byId("sentence"), { textContent: sentence, className: isKeyMoment ? "key-moment" : "" });
    looks.forEach(({ paint, sign }, index) => {
      const [cell, className] = [cells[index], `cell ${paint}`];
      if (cell.className !== className) cell.className = className;
      if (cell.textContent !== sign) cell.textContent = sign;
    });
    if (focus !== undefined) keepInView(cells[focus]);
  }

  /**
   * Scrolls the board, and never the page, which would take the controls away.
   * @param {HTMLElement} cell
   */
  function keepInView({ offsetLeft: left, offsetTop: top, offsetWidth: side }) {
    const frame = byId("frame");
    frame.scrollLeft = Math.min(left - side, Math.max(frame.scrollLeft, left + 2 * side - frame.clientWidth));
    frame.scrollTop = Math.min(top - side, Math.max(frame.scrollTop, top + 2 * side - frame.clientHeight));
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    byId("play").textContent = say("play");
  }

  /** @param {number} step */
  function goTo(step) {
    pause();
    show(step);
  }

  function togglePlay() {
    if (timer) return pause();
    if (slider.value === slider.max) show(0);
    byId("play").textContent = say("pause");
    timer = window.setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (slider.value === slider.max) pause();
    }, Math.min(STEP_MS, WHOLE_RUN_MS / Number(slider.max)));
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => goTo(slider.valueAsNumber - 1),
    ArrowRight: () => goTo(slider.valueAsNumber + 1),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    " ": togglePlay,
  };
  document.addEventListener("keydown", (event) => {
    // Space presses the button that has the focus, as everywhere.
    const pressesAButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!(event.key in keys) || pressesAButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  byId("back").onclick = keys.ArrowLeft;
  byId("forward").onclick = keys.ArrowRight;
  byId("play").onclick = togglePlay;
  slider.oninput = () => goTo(slider.valueAsNumber);
  slider.ariaLabel = say("slider");
  for (const id of ["back", "forward", "keys"]) byId(id).textContent = say(id);

  return {
    data,
    say,
    nameOf,

    /**
     * Lays out the cells under their row and column numbers.
     * @param {(cell: number) => (() => void) | undefined} [clickOf] What a click on a cell does.
     */
    board(clickOf = () => undefined) {
      const board = byId("board");
      board.style.gridTemplateColumns = `repeat(${data.cols + 1}, auto)`;
      board.classList.toggle("large", Math.max(data.rows, data.cols) > LARGE_SIDE);
      add(board, "div");
      for (let col = 0; col < data.cols; col++) add(board, "div", "number", String(col));
      for (let index = 0; index < data.rows * data.cols; index++) {
        if (index % data.cols === 0) add(board, "div", "number", String(index / data.cols));
        const onclick = clickOf(index);
        cells.push(Object.assign(add(board, onclick ? "button" : "div"), { onclick, title: nameOf(index) }));
      }
    },

    /** @param {Record<string, Look>} looks By the id of what each means. */
    legend(looks) {
      for (const [id, { paint, sign }] of Object.entries(looks)) {
        const item = add(byId("legend"), "li");
        add(item, "span", `cell ${paint}`, sign);
        add(item, "span", "", say(id));
      }
    },

    /**
     * Adds a heading beside the board, and returns the paragraph below it.
     * @param {string} id
     */
    panel(id) {
      const section = add(byId("panels"), "section");
      add(section, "h2", "", say(id));
      return Object.assign(add(section, "p"), { id });
    },

    /**
     * @param {string} id
     * @param {() => void} onclick
     */
    button: (id, onclick) => Object.assign(add(byId("panels"), "button", "", say(id)), { id, onclick }),

    /**
     * Shows a run of steps from its start.
     * @param {number} last
     * @param {(step: number) => Frame} frames
     */
    load(last, frames) {
      frameAt = frames;
      slider.max = String(last);
      goTo(0);
    },
  };
})();
