// @ts-check
// Replays the steps that the reference solver has recorded.
"use strict";
/* global Steps */

(() => {
  /** @typedef {"start" | "visit" | "queue" | "meet" | "meet-again" | "add"} Kind */
  /** @type {{ walls: number[], steps: [Kind, number][] }} */
  const { walls, steps } = Steps.data;
  const MOST_LISTED = 24;
  const UNSEEN = { paint: "", sign: "" };
  const QUEUED = { paint: "waiting", sign: "○" };
  const COUNTED = { paint: "calm", sign: "●" };
  const FINISHED = { paint: "", sign: "·" };

  Steps.board();
  const [queuePanel, wallsPanel, sizePanel] = ["panel-queue", "panel-walls", "panel-size"].map(Steps.panel);
  Steps.legend({
    "legend-wall": { paint: "solid", sign: "1" },
    "legend-marked": { paint: "highlight", sign: "1" },
    "legend-queued": QUEUED,
    "legend-counted": COUNTED,
    "legend-finished": FINISHED,
    "legend-current": { paint: "current", sign: "" },
  });

  /**
   * The state after the first `count` steps. Both queues keep the order in which they were filled.
   * @param {number} count
   */
  function replay(count) {
    const counts = [...walls];
    const looks = walls.map(() => UNSEEN);
    const [queue, wallQueue, region] = [new Set(), new Set(), new Set()];
    for (const [kind, cell] of steps.slice(0, count)) {
      if (kind === "start") {
        region.forEach((old) => (looks[old] = FINISHED));
        region.clear();
      }
      if (kind === "start" || kind === "queue") {
        queue.add(cell);
        looks[cell] = QUEUED;
      } else if (kind === "visit") {
        queue.delete(cell);
        region.add(cell);
        looks[cell] = COUNTED;
      } else if (kind === "meet") {
        wallQueue.add(cell);
      } else if (kind === "add") {
        wallQueue.delete(cell);
        counts[cell] += region.size;
      }
    }
    return { counts, looks, queue, wallQueue, size: region.size };
  }

  /** @param {Set<number>} cells */
  function listed(cells) {
    const names = [...cells].slice(0, MOST_LISTED).map((cell) => Steps.nameOf(cell).replace(" ", "\u00a0"));
    return names.join(" ") + (cells.size > MOST_LISTED ? ` … (${cells.size})` : "") || "–";
  }

  Steps.load(steps.length + 1, (step) => {
    const { counts, looks, queue, wallQueue, size } = replay(step);
    queuePanel.textContent = listed(queue);
    wallsPanel.textContent = listed(wallQueue);
    sizePanel.textContent = String(size);
    if (step > steps.length) {
      const digits = counts.map((count, cell) => ({ paint: walls[cell] ? "solid" : "", sign: String(count % 10) }));
      return { sentence: Steps.say("step-closing"), looks: digits };
    }
    counts.forEach((count, cell) => {
      if (walls[cell]) looks[cell] = { paint: wallQueue.has(cell) ? "highlight" : "solid", sign: String(count) };
    });
    if (step === 0) return { sentence: Steps.say("step-opening"), looks };

    const [kind, focus] = steps[step - 1];
    looks[focus] = { ...looks[focus], paint: `${looks[focus].paint} current` };
    const sentence = Steps.say(`step-${kind}`, { cell: Steps.nameOf(focus), size, total: counts[focus] });
    return { sentence, isKeyMoment: kind === "meet-again", looks, focus };
  });
})();
