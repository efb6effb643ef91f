// @ts-check
// The replay's page: the source, the present step, the output, and the way back from a value to its cause.
"use strict";

/* global Controls, Run, drawVariables */
(() => {
  const MOST_CALLS = 8;
  const { byId, add, say, goTo, now, keys } = Controls;
  /**
   * @type {{ title: string, source: string, input: string, expected: string | null, difference: [number, number] | null,
   *   opening: number, story: { text: string, step: number | null }[] }}
   */
  const { title, source, input, expected, difference, opening, story } = Controls.data;
  const { steps, calls } = Run;
  /** The steps from which the reader has jumped. @type {number[]} */
  const jumps = [];

  /** @param {number | null | undefined} step */
  function jumpTo(step) {
    if (step === null || step === undefined) return void byId("step").prepend(add(byId("step"), "p", "", say("page-unknown")));
    if (step !== now()) jumps.push(now());
    goTo(step);
  }

  /** @type {(parent: HTMLElement, text: string, step: number | null) => void} */
  function addLink(parent, text, step) {
    add(parent, "button", "link", text).onclick = () => jumpTo(step);
  }

  /**
   * Scrolls a box, and never the page, which would take the controls away.
   * @type {(box: HTMLElement, part: Element | null | undefined) => void}
   */
  function keepInView(box, part) {
    if (!part) return;
    const [outer, inner] = [box, part].map((element) => element.getBoundingClientRect());
    const margin = Math.min(inner.height, outer.height / 4);
    if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) box.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  const isWhole = steps.every((step) => step.kind !== "gap");
  const runs = new Map();
  for (const { kind, line, because } of steps) {
    // In `if (a) b();` both statements are one run of the line.
    const goesOn = kind === "resumed" || steps[because ?? 0].line === line;
    runs.set(line, (runs.get(line) ?? 0) + Number(!goesOn));
  }
  const lines = source.trimEnd().split(/\r?\n/).map((text, at) => {
    const isIdle = Run.idle_lines.includes(at + 1);
    const line = add(byId("source"), "div", isIdle ? "idle" : "");
    add(line, "span", "", String(at + 1));
    if (isWhole) add(line, "span", "runs", runs.has(at + 1) ? `×${runs.get(at + 1)}` : isIdle ? "×0" : "");
    add(line, "code", "", text);
    if (isIdle) line.title = say("page-idle");
    line.onclick = (event) => runs.has(at + 1) && jumpTo(Run.runOf(at + 1, now(), event.shiftKey));
    return line;
  });

  /** @param {number} index */
  function drawSource(index) {
    const calling = new Set(Run.stackAt(index).map((call) => steps[calls[call].called_at ?? 0].line));
    lines.forEach((line, at) => {
      line.classList.toggle("present", at + 1 === steps[index].line);
      line.classList.toggle("calling", calling.has(at + 1));
    });
    keepInView(byId("source"), lines[steps[index].line - 1]);
  }

  /** @type {(parent: HTMLElement, lead: string, accesses: Access[], look: string) => void} */
  function addAccesses(parent, lead, accesses, look) {
    if (!accesses.length) return;
    const row = add(parent, "p");
    add(row, "span", "lead", say(lead));
    for (const { label, preview, writer, beyond } of accesses) {
      const text = beyond === undefined ? `${label} = ${preview}` : say("page-beyond", { name: label, count: beyond });
      add(row, "button", `value ${beyond === undefined ? look : "beyond"}`, text).onclick = () => jumpTo(writer);
    }
  }

  /** @param {Step} step */
  function headline({ kind, line, call, test, returned, output, skipped = 0 }) {
    if (kind === "start" || kind === "gap") return say(`page-${kind}`, { count: skipped.toLocaleString() });
    const parts = [say(kind === "resumed" ? "page-resumed" : "page-line", { line })];
    if (kind === "call") parts.push(say("page-called", { name: calls[call].title }));
    if (test !== undefined) parts.push(say(test ? "page-true" : "page-false"));
    if (returned !== undefined) parts.push(say("page-returns", { value: returned }));
    if (output) parts.push(say("page-prints", { value: JSON.stringify(output.length > 40 ? `${output.slice(0, 40)}…` : output) }));
    return parts.join(" · ");
  }

  /** @param {number} index */
  function drawStep(index) {
    const step = steps[index];
    const card = byId("step");
    card.replaceChildren();
    card.className = index === opening && story.length ? "key-moment" : "";
    const head = add(card, "p");
    add(head, "b", "", index === opening && story.length ? story[0].text : headline(step));
    if (step.because !== null) {
      head.append(" ");
      addLink(add(head, "span", "lead"), say("page-because", { line: steps[step.because].line }), step.because);
    }
    addAccesses(card, "page-wrote", step.writes ?? [], "written");
    addAccesses(card, "page-read", step.reads ?? [], "read");
    if (index === opening && story.length && step.reads) add(card, "p", "lead", say("page-ask"));
  }

  /** @param {number} index */
  function drawStack(index) {
    const stack = Run.stackAt(index).filter((call) => calls[call].title).reverse();
    byId("stack").replaceChildren();
    stack.forEach((call, at) => {
      const hidden = stack.length - MOST_CALLS;
      if (hidden > 0 && at === 1) add(byId("stack"), "li", "", `… ${calls[stack[hidden + 1]].depth - calls[call].depth}`);
      if (hidden > 0 && at >= 1 && at <= hidden) return;
      // A click goes to where that call is waiting.
      addLink(add(byId("stack"), "li"), calls[call].title, calls[stack[at + 1]]?.called_at ?? index);
    });
  }

  /**
   * Adds a piece of a text that starts at this line and column, and marks where the texts first differ.
   * @type {(parent: HTMLElement, piece: string, place: [number, number]) => void}
   */
  function addText(parent, piece, place) {
    let plain = "";
    for (const letter of piece) {
      const isDifference = place[0] === difference?.[0] && place[1] === difference[1];
      if (isDifference) {
        parent.append(plain);
        add(parent, "mark", "", letter === "\n" ? " " : letter);
      }
      plain = isDifference ? (letter === "\n" ? letter : "") : plain + letter;
      place.splice(0, 2, ...(letter === "\n" ? [place[0] + 1, 0] : [place[0], place[1] + 1]));
    }
    parent.append(plain);
  }

  /** @type {[number, number]} */
  const outputPlace = [0, 0];
  const pieces = steps.flatMap(({ output }, index) => {
    if (!output) return [];
    const piece = add(byId("output"), "span");
    addText(piece, output, outputPlace);
    piece.onclick = () => jumpTo(index);
    return [{ piece, index }];
  });

  /** @param {number} index */
  function draw(index) {
    drawStep(index);
    drawSource(index);
    drawStack(index);
    drawVariables(byId("variables"), index, jumpTo);
    keepInView(byId("values"), byId("variables").querySelector(".written") ?? byId("variables").querySelector(".read"));
    for (const { piece, index: printer } of pieces) piece.hidden = printer > index;
    const last = pieces.filter(({ piece }) => !piece.hidden).at(-1)?.piece;
    keepInView(byId("output"), last?.querySelector("mark") ?? last);
    Object.assign(byId("undo"), { disabled: !jumps.length });
  }

  document.title = byId("title").textContent = title;
  byId("input").textContent = input;
  addText(byId("expected"), expected ?? say("page-no-answer"), [0, 0]);
  keepInView(byId("expected"), byId("expected").querySelector("mark"));
  for (const id of ["over", "turn", "undo", "input-heading", "output-heading", "expected-heading"]) byId(id).textContent = say(`page-${id}`);
  byId("symptom").textContent = say(story.length ? "page-symptom" : "page-end");
  if (story.length) add(byId("story"), "h2", "", say("page-story"));
  const list = add(byId("story"), "ol");
  for (const { text, step } of story) {
    if (step === null) add(byId("story"), "p", "", text);
    else addLink(add(list, "li"), text, step);
  }
  add(byId("legend"), "span", "value written", say("page-wrote"));
  add(byId("legend"), "span", "value read", say("page-read"));
  byId("legend").append(say("page-legend"));

  byId("over").onclick = keys.KeyN = (event) => goTo(Run.overCalls(now(), event.shiftKey));
  byId("turn").onclick = keys.KeyT = (event) => goTo(Run.overTurn(now(), event.shiftKey));
  byId("symptom").onclick = keys.KeyW = () => jumpTo(opening);
  byId("undo").onclick = keys.Backspace = () => goTo(jumps.pop() ?? now());
  Controls.load(steps.length - 1, draw);
  goTo(story.length ? opening : 0);
})();
