// @ts-check
// Draws the variables at one step: a table as a grid, a third dimension as layers, a queue in its order.
"use strict";

/* global Controls, Run */
/* exported drawVariables */

/**
 * @param {HTMLElement} panel
 * @param {number} step
 * @param {(writer: number | null) => void} askWhy What a click on a value does.
 */
function drawVariables(panel, step, askWhy) {
  const MOST_DEPTH = 4;
  const MOST_LAYERS = 12;
  const MOST_TEXT_COLUMNS = 40;
  const { add, say } = Controls;
  const memory = Run.memoryAt(step);
  const { reads = [], writes = [] } = Run.steps[step];
  /** @type {(accesses: Access[]) => Set<string>} */
  const addressesOf = (accesses) => new Set(accesses.map((access) => String(access.address)));
  const [read, written] = [addressesOf(reads), addressesOf(writes)];
  /** The name under which each container has been drawn. @type {Map<number, string>} */
  const drawn = new Map();

  /** @param {Value | undefined} value */
  const containerOf = (value) => (typeof value === "number" ? memory.get(value) : undefined);
  /** @param {Value} value */
  const cellsOf = (value) => containerOf(value)?.cells ?? [];
  /** @type {(value: Value, key: string) => Slot | undefined} */
  const cellOf = (value, key) => cellsOf(value).find((cell) => cell[0] === key);
  /** @param {string} text */
  const escaped = (text) => text.replaceAll("\n", "\\n").replaceAll("\r", "\\r").replaceAll("\0", "\\0");

  /**
   * How many indices lead to a plain value, if it is a table. Its rows may differ in length.
   * @type {(value: Value, most?: number) => number}
   */
  function dimensions(value, most = 3) {
    if (typeof value === "string") return 0;
    if (most === 0 || !["list", "array"].includes(containerOf(value)?.kind ?? "")) return Infinity;
    // A row that has not been made yet is null.
    return 1 + Math.max(0, ...cellsOf(value).map((cell) => dimensions(cell[1], most - 1)));
  }

  /**
   * The indices of the part that the run has touched, of any of these rows.
   * @param {Value[]} rows
   */
  function shownKeys(rows) {
    const keys = rows.flatMap((row) => {
      const touched = Run.touched[Number(row)];
      const isShown = (/** @type {Slot} */ [key]) => !touched || touched.includes(Number(key)) || written.has(`${row},${key}`);
      return cellsOf(row).filter(isShown).map(([key]) => Number(key));
    });
    return [...new Set(keys)].sort((one, other) => one - other).map(String);
  }

  /** @type {(parent: HTMLElement, container: Value, cell: Slot, text: string) => HTMLElement} */
  function addButton(parent, container, [key, value, writer], text) {
    const button = add(parent, "button", "value", text);
    button.classList.toggle("blank", /^(0|false|False|'\0'|\?|null|None|undefined|<.*>)$/.test(String(value)));
    button.classList.toggle("read", read.has(`${container},${key}`));
    button.classList.toggle("written", writer === step && step > 0);
    const line = Run.steps[writer ?? 0].line;
    button.title = String(value).startsWith("<") ? say("page-opaque") : line ? say("page-written-on", { line }) : "";
    button.onclick = () => askWhy(writer);
    return button;
  }

  /** @param {Value} value */
  const inACell = (value) => ({ true: "T", True: "T", false: "F", False: "F" })[value] ?? escaped(String(value).replace(/^(["'])(.)\1$/s, "$2"));

  /**
   * @param {HTMLElement} parent
   * @param {string[]} rowKeys
   * @param {string[]} columnKeys
   * @param {(row: string, column: string, place: HTMLElement) => void} fill
   */
  function addGrid(parent, rowKeys, columnKeys, fill) {
    const table = add(parent, "table");
    const head = add(table, "tr");
    for (const key of ["", ...columnKeys]) add(head, "th", "index", key);
    for (const row of rowKeys) {
      const line = add(table, "tr");
      add(line, "th", "index", row);
      for (const column of columnKeys) fill(row, column, add(line, "td"));
    }
  }

  /** @type {(place: HTMLElement, table: Value, keys: string[]) => void} */
  function addCell(place, table, [key, ...rest]) {
    const cell = cellOf(table, key);
    if (cell && rest.length) addCell(place, cell[1], rest);
    else if (cell) addButton(place, table, cell, inACell(cell[1]));
  }

  /** @type {(tables: Value[], keys: string[]) => Value[]} */
  const partsOf = (tables, keys) => tables.flatMap((table) => keys.flatMap((key) => cellOf(table, key)?.[1] ?? []));

  /** @type {(parent: HTMLElement, table: Value) => void} */
  function addTable(parent, table) {
    const rowKeys = shownKeys([table]);
    const rows = partsOf([table], rowKeys);
    const lists = rows.filter((row) => typeof row === "number");
    if (new Set(lists).size < lists.length) add(parent, "span", "remark", ` ${say("page-shared-rows")}`);
    addGrid(parent, rowKeys, shownKeys(rows), (row, column, place) => addCell(place, table, [row, column]));
  }

  /**
   * In `seen[y][x][2]` the last index is the layer's, and in `box[z][y][x]` the first.
   * @type {(parent: HTMLElement, cube: Value) => void}
   */
  function addLayers(parent, cube) {
    const first = shownKeys([cube]);
    const planes = partsOf([cube], first);
    const second = shownKeys(planes);
    const rows = partsOf(planes, second);
    const third = shownKeys(rows);
    const [firstLength, lastLength] = [cube, rows[0]].map((part) => containerOf(part)?.length ?? 0);
    const isByLast = lastLength < firstLength;
    const layers = add(parent, "div", "layers");
    for (const layer of (isByLast ? third : first).slice(0, MOST_LAYERS)) {
      const box = add(layers, "div");
      add(box, "div", "key", isByLast ? `[·][·][${layer}]` : `[${layer}][·][·]`);
      addGrid(box, isByLast ? first : second, isByLast ? second : third, (row, column, place) => {
        addCell(place, cube, isByLast ? [row, column, layer] : [layer, row, column]);
      });
    }
    if ((isByLast ? third : first).length > MOST_LAYERS) add(layers, "span", "remark", "…");
  }

  /**
   * The rows of a map that is kept as texts of one length, if it is one.
   * @param {Value} list
   */
  function textRows(list) {
    const rows = shownKeys([list]).flatMap((key) => [cellOf(list, key) ?? []]).filter((cell) => cell[1] !== '""');
    const width = String(rows[0]?.[1]).length;
    const isRow = (/** @type {unknown[]} */ cell) => /^"\S+"$/.test(String(cell[1])) && String(cell[1]).length === width;
    return rows.length > 1 && width > 3 && width < MOST_TEXT_COLUMNS && rows.every(isRow) ? /** @type {Slot[]} */ (rows) : null;
  }

  /** @type {(parent: HTMLElement, list: Value, rows: Slot[]) => void} */
  function addTextGrid(parent, list, rows) {
    const columns = Array.from(String(rows[0][1]).slice(1, -1), (_, at) => String(at));
    addGrid(parent, rows.map(([key]) => key), columns, (row, column, place) => {
      const cell = /** @type {Slot} */ (cellOf(list, row));
      addButton(place, list, cell, [...String(cell[1])][Number(column) + 1]);
    });
  }

  /** @type {(parent: HTMLElement, value: Value, depth: number) => void} */
  function addItems(parent, value, depth) {
    const { kind, length, cells } = /** @type {Container} */ (containerOf(value));
    const hasIndices = ["list", "array"].includes(kind);
    const keys = hasIndices ? new Set(shownKeys([value])) : null;
    const shown = cells.filter(([key]) => keys?.has(key) ?? true);
    const box = add(parent, "span", depth > 0 || kind === "object" ? "object" : "items");
    let next = 0;
    for (const cell of shown) {
      if (!["map", "set", "object"].includes(kind) && Number(cell[0]) !== next) add(box, "span", "remark", "…");
      next = Number(cell[0]) + 1;
      const item = add(box, "span", depth > 0 || kind === "object" ? "" : "item");
      if (kind === "map" || kind === "object") add(item, "span", "key", `${escaped(cell[0])}${depth > 0 || kind === "object" ? ": " : ""}`);
      else if (hasIndices && depth === 0) add(item, "span", "index", cell[0]);
      if (typeof cell[1] === "string") addButton(item, value, cell, hasIndices ? inACell(cell[1]) : escaped(cell[1]));
      else if (depth < MOST_DEPTH && !drawn.has(cell[1])) addItems(item, cell[1], depth + 1 + Number(shown.length > 8));
      else addButton(item, value, cell, drawn.get(cell[1]) ?? "…");
    }
    if (shown.length < length && next < length) add(box, "span", "remark", "…");
    if (length === 0) add(box, "span", "remark", say("page-empty"));
  }

  /** @type {(parent: HTMLElement, name: string, value: number, isRead: boolean) => void} */
  function addContainer(parent, name, value, isRead) {
    if (drawn.get(value) === name) return;
    const box = add(parent, "div", "container");
    const { kind, length } = /** @type {Container} */ (containerOf(value));
    add(box, "b", isRead ? "read" : "", name);
    const other = drawn.get(value);
    if (other) return void add(box, "span", "remark", say("page-same-as", { name: other }));
    drawn.set(value, name);
    const order = ["queue", "stack", "heap"].includes(kind) ? `, ${say(`page-${kind}`)}` : "";
    if (kind !== "object") add(box, "span", "remark", say("page-length", { count: length }) + order);
    const count = dimensions(value);
    const rows = count === 1 && textRows(value);
    if (rows) addTextGrid(box, value, rows);
    else if (count === 2) addTable(box, value);
    else if (count === 3) addLayers(box, value);
    else addItems(box, value, 0);
  }

  panel.replaceChildren();
  // Of a recursion, the innermost call stands for all.
  const functions = new Set();
  for (const call of Run.stackAt(step)) {
    const { title } = Run.calls[call];
    const cells = cellsOf(call);
    if (functions.has(title.split("(")[0]) || !cells.length) continue;
    functions.add(title.split("(")[0]);
    add(panel, "h2", "", title || say("page-globals"));
    const plain = add(panel, "div", "plain");
    for (const cell of cells) {
      const { name } = Run.variables[Number(cell[0])];
      const text = /^<.*>$/.test(String(cell[1])) ? `${name} ${say("page-opaque-mark")}` : `${name} = ${escaped(String(cell[1]))}`;
      if (typeof cell[1] === "string") addButton(plain, call, cell, text);
      else if (containerOf(cell[1])) addContainer(panel, name, cell[1], read.has(`${call},${cell[0]}`));
    }
  }
}
