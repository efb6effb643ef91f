// @ts-check
// The buttons, the slider, the keys and the words of a page that plays steps. The judge's replay has them too.
"use strict";

/* exported Controls */
const Controls = (() => {
  /** The time of a step at each speed. At the first, a sentence can be read. */
  const STEP_MS = { "speed-reading": 4000, "speed-normal": 1200, "speed-fast": 300, "speed-fastest": 10 };

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** @type {(step: number) => void} */
  let draw;
  let [step, timer] = [0, 0];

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

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(0, Math.min(wanted, Number(slider.max)));
    slider.value = String(step);
    byId("position").textContent = `${step} / ${slider.max}`;
    draw(step);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    byId("play").textContent = say("play");
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    pause();
    show(wanted);
  }

  function togglePlay() {
    if (timer) return pause();
    if (slider.value === slider.max) show(0);
    byId("play").textContent = say("pause");
    timer = window.setInterval(() => {
      show(step + 1);
      if (slider.value === slider.max) pause();
    }, Number(speed.value));
  }

  /**
   * By a key's name, or for a letter by its code, which is the same on a Korean keyboard.
   * @type {Record<string, (event: { shiftKey: boolean }) => void>}
   */
  const keys = {
    ArrowLeft: () => goTo(step - 1),
    ArrowRight: () => goTo(step + 1),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    " ": togglePlay,
  };
  // On the speed control too, where the up and down arrows are left to choose with.
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key] ?? keys[event.code];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action(event);
  });
  // Space always plays. Enter presses the button that has the focus.
  document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  // A browser may restore the slider of a page that the reader comes back to.
  addEventListener("pageshow", () => goTo(step));
  for (const [id, value] of Object.entries(STEP_MS)) speed.add(new Option(say(id), String(value)));
  speed.selectedIndex = 1;
  speed.onchange = () => {
    if (!timer) return;
    pause();
    togglePlay();
  };
  byId("back").onclick = keys.ArrowLeft;
  byId("forward").onclick = keys.ArrowRight;
  byId("play").onclick = togglePlay;
  slider.oninput = () => goTo(slider.valueAsNumber);
  for (const id of ["slider", "speed"]) byId(id).ariaLabel = say(id);
  for (const id of ["back", "forward", "keys"]) byId(id).textContent = say(id);

  return {
    data: JSON.parse(byId("data").textContent ?? ""),
    byId,
    add,
    say,
    goTo,
    keys,
    now: () => step,

    /**
     * Shows a run of steps from its start.
     * @param {number} last
     * @param {(step: number) => void} drawStep
     */
    load(last, drawStep) {
      draw = drawStep;
      slider.max = String(last);
      goTo(0);
    },
  };
})();
