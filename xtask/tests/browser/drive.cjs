// @ts-check
// Drives a page of steps on a phone's screen, and holds what it shows to the solver's answers.
// The arguments are the page, the solver and the input. CHROMIUM may name the browser.
"use strict";

const assert = require("assert/strict");
const { execFileSync } = require("child_process");
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const [file, solver, input] = process.argv.slice(2);

/** @param {string[]} flags */
const solve = (...flags) => execFileSync(solver, [input, ...flags], { encoding: "utf8" });
/** @param {Page} page */
const signs = (page) => page.locator("#board .cell").allTextContents();
/** @param {Page} page */
const stepOf = async (page) => Number(await page.inputValue("#slider"));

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

  const last = Number(await page.getAttribute("#slider", "max"));
  for (let step = 0; step <= last; step += Math.ceil(last / 30)) {
    await page.fill("#slider", String(step));
    assert.doesNotMatch(await page.innerText("body"), /undefined|NaN|[{}]/);
    assert.notEqual(await page.innerText("#sentence"), "");
  }
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it is too wide");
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
  const empty = page.locator("#board button");
  const [count, places] = [await empty.count(), /** @type {string[]} */ ([])];
  for (let index = 0; index < count; index += Math.ceil(count / 12)) {
    await empty.nth(index).click();
    places.push(`--place=${(await empty.nth(index).getAttribute("title"))?.replace(/[() ]/g, "")}`);
    if (places.length < 3) continue;
    const own = solve(...places.slice(-3)).trim();
    assert.deepEqual([await page.innerText("#panel-yours"), await safeOnTheBoard()], [own, own]);
  }
  await page.click("#show-best");
  assert.equal(await safeOnTheBoard(), best);
}

async function main() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await checkControls(page);
    await (solver.includes("boj16946") ? checkMap(page) : checkLab(page));
    assert.deepEqual(faults, []);
    console.log("played");
  } finally {
    await browser.close();
  }
}

main();
