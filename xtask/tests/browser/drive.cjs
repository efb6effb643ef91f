// @ts-check
// Drives a page of steps on a phone's screen, and holds what it shows to the solver's answers.
// The arguments are the browser, the page, the solver and the input. CHROMIUM and FIREFOX may name programs.
"use strict";

const assert = require("assert/strict");
const { execFileSync } = require("child_process");
const { pathToFileURL } = require("url");
const { chromium, firefox } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const [browserName, file, solver, input] = process.argv.slice(2);

const PHONE = { width: 360, height: 640 };

/** @param {string[]} flags */
const solve = (...flags) => execFileSync(solver, [input, ...flags], { encoding: "utf8" });
/** @param {Page} page */
const signs = (page) => page.locator("#board .cell").allTextContents();
/** @param {Page} page */
const stepOf = async (page) => Number(await page.inputValue("#slider"));

/** @param {Page} page */
async function checkSpacePlays(page) {
  const [label, before] = [await page.innerText("#play"), await signs(page)];
  await page.selectOption("#speed", { index: 0 });
  await page.keyboard.press("Space");
  assert.notEqual(await page.innerText("#play"), label);
  await page.keyboard.press("Space");
  await page.keyboard.press("Home");
  assert.deepEqual([await page.innerText("#play"), await signs(page)], [label, before]);
}

/** @param {Page} page */
async function checkControls(page) {
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 1);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await stepOf(page), 0);
  await page.keyboard.press("Space");
  await page.waitForFunction("document.getElementById('slider').value !== '0'");
  await page.keyboard.press("Home");
  await page.click("#forward");
  assert.equal(await stepOf(page), 1);
  await page.click("#back");
  assert.equal(await stepOf(page), 0);
  await checkSpacePlays(page);
  await page.selectOption("#speed", { index: 3 });
  await page.click("#play");
  await page.waitForFunction("Number(slider.value) >= Math.min(40, slider.max)");
  await page.selectOption("#speed", { index: 0 });

  const last = Number(await page.getAttribute("#slider", "max"));
  const tops = new Set();
  for (let step = 0; step <= last; step += Math.ceil(last / 30)) {
    await page.fill("#slider", String(step));
    assert.doesNotMatch(await page.innerText("body"), /undefined|NaN|[{}]/);
    assert.notEqual(await page.innerText("#sentence"), "");
    tops.add(await page.evaluate("frame.offsetTop"));
  }
  assert.equal(tops.size, 1, "the board jumps");
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it is too wide");
}

/** @param {Page} page */
async function checkBoard(page) {
  /** @type {{ rows: number, cols: number }} */
  const { rows, cols } = await page.evaluate("Steps.data");
  const isInView = (/** @type {string} */ element) =>
    page.evaluate(`((it, box) => it.top >= box.top && it.left >= box.left && it.bottom <= box.bottom && it.right <= box.right)(
      ${element}.getBoundingClientRect(), frame.getBoundingClientRect())`);
  for (const viewport of Math.max(rows, cols) <= 8 ? [{ width: 1366, height: 650 }, PHONE] : []) {
    await page.setViewportSize(viewport);
    await page.waitForFunction("frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth");
    await page.waitForFunction("frame.offsetTop + frame.offsetHeight <= innerHeight");
  }

  await page.focus("#slider");
  await page.keyboard.press("End");
  await page.keyboard.press("Tab");
  // A sentence that is long enough to scroll is a stop too.
  if (await page.evaluate("document.activeElement === sentence")) await page.keyboard.press("Tab");
  for (let moves = 1; moves < Math.max(rows, cols); moves++) {
    for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  }
  const label = await page.evaluate("document.activeElement.ariaLabel");
  assert.equal(label, `(${rows - 1}, ${cols - 1}) ${(await signs(page)).at(-1)}`);
  assert.equal(await page.evaluate("getComputedStyle(document.activeElement).outlineStyle"), "solid");
  for (const element of ["document.activeElement", `board.children[${cols}]`, `board.children[${rows * (cols + 1)}]`]) {
    assert.ok(await isInView(element), element);
  }
  await page.keyboard.press("Tab");
  assert.ok(await page.evaluate("!board.contains(document.activeElement)"), "the board has several stops");

  await page.goto("about:blank");
  await page.evaluate("history.back()").catch(() => undefined);
  await page.waitForFunction("document.getElementById('position')?.textContent.startsWith(slider.value + ' ')");
}

/** @param {Page} page */
async function checkMap(page) {
  await page.keyboard.press("End");
  assert.equal((await signs(page)).join(""), solve().replaceAll("\n", ""));
  await page.keyboard.press("ArrowLeft");
  const counts = (await signs(page)).map((sign) => Number(sign) || 0);
  assert.deepEqual(counts, JSON.parse(solve("--json")).counts.flat());

  /** @type {[string, number][]} */
  const steps = await page.evaluate("Steps.data.steps");
  const again = steps.findIndex(([kind]) => kind === "meet-again");
  if (steps.length === 0) return;
  await page.fill("#slider", String(again));
  const before = await page.innerText("#panel-walls");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.getAttribute("#sentence", "class"), "key-moment");
  assert.equal(await page.innerText("#panel-walls"), before);
}

/** @param {Page} page */
async function checkLab(page) {
  const safeOnTheBoard = async () => {
    await page.keyboard.press("End");
    return String((await signs(page)).filter((sign) => sign === "✓").length);
  };
  const best = solve().trim();
  assert.deepEqual([await page.innerText("#panel-best"), await safeOnTheBoard()], [best, best]);

  // From the fourth on, each click takes the place of the oldest wall.
  const [cells, sentence] = [page.locator("#board .cell"), () => page.innerText("#sentence")];
  /** @type {{ cells: number[], best: number[] }} */
  const data = await page.evaluate("Steps.data");
  const empty = [...data.cells.keys()].filter((index) => data.cells[index] === 0 && !data.best.includes(index));
  /** @type {string[]} */
  const places = [];
  for (const index of empty.filter((_, at) => at % Math.ceil(empty.length / 8) === 0)) {
    await cells.nth(index).click();
    places.push((await cells.nth(index).getAttribute("title")) ?? "");
    for (const place of [places.at(-1), places.at(-4) ?? ""]) assert.ok((await sentence()).includes(String(place)));
    if (places.length < 3) continue;
    await checkSpacePlays(page);
    const own = solve(...places.slice(-3).map((place) => `--place=${place.replace(/[() ]/g, "")}`)).trim();
    assert.deepEqual([await page.innerText("#panel-yours"), await safeOnTheBoard()], [own, own]);
  }
  const virus = cells.nth(data.cells.indexOf(2));
  await virus.click();
  assert.ok((await sentence()).includes(String(await virus.getAttribute("title"))));

  await page.click("#show-best");
  assert.deepEqual([await safeOnTheBoard(), (await signs(page)).includes("■")], [best, false]);
  await cells.nth(data.best[0]).click();
  const shown = await signs(page);
  assert.deepEqual([...shown.keys()].filter((index) => shown[index] === "■"), data.best.slice(1).sort((a, b) => a - b));
}

function launch() {
  const path = (/** @type {string} */ name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  return browserName === "chromium"
    ? chromium.launch({ executablePath: process.env.CHROMIUM ?? path("chromium") })
    : firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? path(browserName) });
}

async function main() {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: PHONE, colorScheme: browserName === "chromium" ? "dark" : null });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || request.url() === "data:," || faults.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await checkControls(page);
    await (solver.includes("boj16946") ? checkMap(page) : checkLab(page));
    await checkBoard(page);
    assert.deepEqual(faults, []);
    console.log("played");
  } finally {
    await browser.close();
  }
}

main();
