// @ts-check
// The board and its panels. A problem's script uses `Steps`, and nothing else here.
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

/* global Controls */
/* exported Steps */
const Steps = (() => {
  /** A cell's side in pixels. A board that does not fit at the least scrolls. */
  const [LEAST_SIDE, MOST_SIDE] = [26, 42];
  const MOST_WIDE_DIGITS = 2;
  /** Where the panels stand below a board that scrolls anyway, so many pixels of them stay in sight. */
  const PANELS_IN_SIGHT = 130;

  const { data, byId, add, say } = Controls;
  /** @type {HTMLElement[]} */
  const cells = [];

  /**
   * @param {string} parent
   * @param {string} id
   */
  function addSection(parent, id) {
    const section = add(byId(parent), "section");
    add(section, "h2", "", say(id));
    return Object.assign(add(section, "p"), { id });
  }

  /** @param {number} cell */
  const nameOf = (cell) => `(${Math.floor(cell / data.cols)}, ${cell % data.cols})`;

  /** @param {Frame} frame */
  function show({ sentence, isKeyMoment, looks, focus }) {
    Object.assign(byId("sentence"), { textContent: sentence, className: isKeyMoment ? "key-moment" : "" });
    looks.forEach(({ paint, sign }, index) => {
      const cell = cells[index];
      const className = `cell ${paint}${sign.length > MOST_WIDE_DIGITS ? " long" : ""}`;
      if (cell.className !== className) cell.className = className;
      if (cell.textContent !== sign) Object.assign(cell, { textContent: sign, ariaLabel: `${nameOf(index)} ${sign}` });
    });
    if (focus !== undefined) keepInView(cells[focus]);
  }

  /**
   * Scrolls the board, and never the page, which would take the controls away.
   * @param {HTMLElement} cell
   */
  function keepInView({ offsetLeft: left, offsetTop: top, offsetWidth: side }) {
    const frame = byId("frame");
    frame.scrollLeft = Math.min(left - 2 * side, Math.max(frame.scrollLeft, left + 2 * side - frame.clientWidth));
    frame.scrollTop = Math.min(top - 2 * side, Math.max(frame.scrollTop, top + 2 * side - frame.clientHeight));
  }

  function fitBoard() {
    const frame = byId("frame");
    const height = Math.max(innerHeight - frame.offsetTop - 8, 6 * LEAST_SIDE);
    const main = /** @type {HTMLElement} */ (frame.parentElement);
    const beside = parseFloat(getComputedStyle(main).getPropertyValue("--beside"));
    const width = main.clientWidth - beside;
    const side = Math.floor(Math.min((height - 4) / (data.rows + 1), (width - 4) / (data.cols + 1))) - 2;
    frame.style.setProperty("--side", `${Math.max(LEAST_SIDE, Math.min(side, MOST_SIDE))}px`);
    const below = side < LEAST_SIDE && beside === 0 ? PANELS_IN_SIGHT : 0;
    frame.style.maxHeight = `${Math.max(height - below, 6 * LEAST_SIDE)}px`;
  }

  /**
   * The board is one stop of the Tab key, at the cell that had the focus last.
   * @param {number} index
   */
  function focusCell(index) {
    cells.forEach((cell, other) => (cell.tabIndex = other === index ? 0 : -1));
    cells[index].focus();
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  function moveFocus(index, event) {
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!move || event.altKey) return;
    const [row, col] = [Math.floor(index / data.cols) + move[0], (index % data.cols) + move[1]];
    if (row >= 0 && row < data.rows && col >= 0 && col < data.cols) focusCell(row * data.cols + col);
    event.preventDefault();
    event.stopPropagation();
  }

  // After a click, the arrows go on stepping.
  byId("board").onmousedown = (event) => event.preventDefault();
  addEventListener("resize", fitBoard);
  byId("board").ariaLabel = say("board");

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
      add(board, "div", "number");
      for (let col = 0; col < data.cols; col++) add(board, "div", "number", String(col));
      for (let index = 0; index < data.rows * data.cols; index++) {
        if (index % data.cols === 0) add(board, "div", "number", String(index / data.cols));
        const onclick = clickOf(index);
        const cell = add(board, onclick ? "button" : "div");
        const onkeydown = (/** @type {KeyboardEvent} */ event) => moveFocus(index, event);
        const [title, role, tabIndex] = [nameOf(index), onclick ? "button" : "img", index ? -1 : 0];
        cells.push(Object.assign(cell, { onclick, onkeydown, title, ariaLabel: title, role, tabIndex }));
      }
      document.body.style.setProperty("--least-board", `${(data.cols + 1) * (LEAST_SIDE + 2)}px`);
      fitBoard();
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
    panel: (id) => addSection("panels", id),

    /**
     * The same for a few words that must stay in sight, above the board. It comes before `board`.
     * @param {string} id
     */
    score: (id) => addSection("scores", id),

    /**
     * Pauses, and says something until the next step.
     * @param {string} sentence
     */
    tell(sentence) {
      Controls.goTo(Controls.now());
      byId("sentence").textContent = sentence;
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
    load: (last, frames) => Controls.load(last, (step) => show(frames(step))),
  };
})();
