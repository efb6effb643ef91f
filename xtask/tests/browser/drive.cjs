// @ts-check
// Drives pages of steps on a phone's screen, and holds what they show to the solver's answers. The arguments are the
// browser, and for each page its file, its solver and its input.
"use strict";

const assert = require("assert/strict");
const { execFileSync } = require("child_process");
const { pathToFileURL } = require("url");
const { launch } = require("./launch.cjs");

/** @typedef {import("playwright-core").Page} Page */

/** @typedef {(...flags: string[]) => string} Solve */

const [browserName, ...subjects] = process.argv.slice(2);

const PHONE = { width: 360, height: 640 };
const WIDE = { width: 1366, height: 650 };

/** @param {Page} page */
const signs = (page) => page.locator("#board .cell").allTextContents();
/** @param {Page} page */
const stepOf = async (page) => Number(await page.inputValue("#slider"));

/** @param {Page} page */
async function checkSpacePlays(page) {
  const [label, before] = [await page.innerText("#play"), await signs(page)];
  await page.focus("#speed");
  await page.selectOption("#speed", { index: 0 });
  await page.keyboard.press("Space");
  assert.notEqual(await page.innerText("#play"), label);
  await page.keyboard.press("Space");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await stepOf(page), await page.evaluate("speed.selectedIndex")], [1, 0]);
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

/**
 * @param {Page} page
 * @param {string} selector
 */
async function assertInSight(page, selector) {
  await page.evaluate("scrollTo(0, 0)");
  const [box, view] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  assert.ok(box && view && box.y + box.height <= view.height && box.x + box.width <= view.width, `${selector} is out of sight`);
}

/** @param {Page} page */
async function checkWideWindow(page) {
  await page.setViewportSize(WIDE);
  await page.waitForFunction("frame.offsetTop + frame.offsetHeight <= innerHeight");
  await assertInSight(page, "#panels");
  const isFull = "frame.scrollWidth <= frame.clientWidth || document.body.offsetWidth >= innerWidth - 20";
  assert.ok(await page.evaluate(isFull), "the board scrolls, and the sides are empty");
  await page.setViewportSize(PHONE);
}

/** @param {Page} page */
async function checkPhone(page) {
  const showsPanels = "frame.scrollHeight <= frame.clientHeight || panels.offsetTop + 60 < innerHeight";
  await page.waitForFunction(showsPanels);
  const cut = await page.evaluate(`[0, 1, 2, 3, slider.max - 2, slider.max - 1, +slider.max, 0].flatMap((step) => {
    Controls.goTo(step);
    return sentence.scrollHeight > sentence.clientHeight ? [sentence.textContent] : [];
  })`);
  assert.deepEqual(cut, []);
}

/** @param {Page} page */
async function checkSignsFit(page) {
  const crowded = await page.evaluate(`[...board.querySelectorAll(".cell")].filter((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    return text.getBoundingClientRect().width > cell.offsetWidth - 3;
  }).map((cell) => cell.textContent)`);
  assert.deepEqual(crowded, []);
}

/** @param {Page} page */
async function checkBoard(page) {
  /** @type {{ rows: number, cols: number }} */
  const { rows, cols } = await page.evaluate("Steps.data");
  const isInView = (/** @type {string} */ element) =>
    page.evaluate(`((it, box) => it.top >= box.top && it.left >= box.left && it.bottom <= box.bottom && it.right <= box.right)(
      ${element}.getBoundingClientRect(), frame.getBoundingClientRect())`);
  for (const viewport of Math.max(rows, cols) <= 8 ? [WIDE, PHONE] : []) {
    await page.setViewportSize(viewport);
    await page.waitForFunction("frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth");
    await page.waitForFunction("frame.offsetTop + frame.offsetHeight <= innerHeight");
  }

  await page.focus("#slider");
  await page.keyboard.press("End");
  await page.keyboard.press("Tab");
  // A sentence is a stop too, if it is long enough to scroll, and only then.
  if (await page.evaluate("sentence.scrollHeight > sentence.clientHeight")) await page.keyboard.press("Tab");
  assert.ok(await page.evaluate("board.contains(document.activeElement)"), "Tab does not lead to the board");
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

/**
 * @param {Page} page
 * @param {Solve} solve
 */
async function checkMap(page, solve) {
  await page.keyboard.press("End");
  assert.equal((await signs(page)).join(""), solve().replaceAll("\n", ""));
  await page.keyboard.press("ArrowLeft");
  const counts = (await signs(page)).map((sign) => Number(sign) || 0);
  assert.deepEqual(counts, JSON.parse(solve("--json")).counts.flat());
  await checkSignsFit(page);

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

/**
 * @param {Page} page
 * @param {Solve} solve
 */
async function checkLab(page, solve) {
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
    if (places.length < 3) {
      assert.equal(String(parseInt(await page.innerText("#panel-yours"))), await safeOnTheBoard());
      continue;
    }
    await assertInSight(page, "#panel-yours");
    await checkSpacePlays(page);
    const own = solve(...places.slice(-3).map((place) => `--place=${place.replace(/[() ]/g, "")}`)).trim();
    assert.deepEqual([await page.innerText("#panel-yours"), await safeOnTheBoard()], [own, own]);
  }
  const flood = [await stepOf(page), await signs(page)];
  const virus = cells.nth(data.cells.indexOf(2));
  await virus.click();
  assert.ok((await sentence()).includes(String(await virus.getAttribute("title"))));
  assert.deepEqual([await stepOf(page), await signs(page)], flood);

  const ownWalls = async () => [...(await signs(page)).entries()].filter(([, sign]) => sign === "■").map(([index]) => index);
  const own = await ownWalls();
  await page.reload();
  assert.deepEqual(await ownWalls(), own);
  await page.click("#show-best");
  assert.equal(await page.evaluate("scrollY"), 0);
  assert.deepEqual([await safeOnTheBoard(), await ownWalls()], [best, []]);
  const listed = (await page.innerText("#panel-best-walls")).replaceAll("\u00a0", " ");
  for (const wall of data.best) assert.ok(listed.includes(String(await cells.nth(wall).getAttribute("title"))));
  await cells.nth(own[0]).click();
  assert.deepEqual(await ownWalls(), own);

  await page.click("#show-best");
  await cells.nth(data.best[0]).click();
  assert.deepEqual(await ownWalls(), data.best.slice(1).sort((a, b) => a - b));
  const told = (await sentence()).replaceAll("\u00a0", " ");
  for (const place of places.slice(-3)) assert.ok(told.includes(place), "the reader's walls went in silence");
}

/** @param {Page} page */
async function checkLabWithoutWalls(page) {
  const before = await signs(page);
  assert.doesNotMatch(await page.innerText("#sentence"), /click|눌러 직접/);
  await page.locator("#board .cell").nth(before.indexOf("")).click();
  assert.match(await page.innerText("#sentence"), /No wall can be placed|벽을 세울 수 없습니다/);
  assert.deepEqual(await signs(page), before);
}

/**
 * @param {Page} page
 * @param {string[]} subject
 */
async function checkPage(page, [file, solver, input]) {
  /** @type {Solve} */
  const solve = (...flags) => execFileSync(solver, [input, ...flags], { encoding: "utf8" });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || request.url() === "data:," || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  if (await page.evaluate("Steps.data.best?.length === 0")) {
    await checkLabWithoutWalls(page);
  } else {
    await checkControls(page);
    await (solver.includes("boj16946") ? checkMap(page, solve) : checkLab(page, solve));
    await checkWideWindow(page);
    await checkPhone(page);
    await checkBoard(page);
  }
  assert.deepEqual(faults, []);
}

async function main() {
  const browser = await launch(browserName);
  try {
    for (let at = 0; at < subjects.length; at += 3) {
      const page = await browser.newPage({ viewport: PHONE, colorScheme: browserName === "chromium" ? "dark" : null });
      await checkPage(page, subjects.slice(at, at + 3));
      await page.close();
      console.log(`played ${subjects[at]}`);
    }
  } finally {
    await browser.close();
  }
}

main();
