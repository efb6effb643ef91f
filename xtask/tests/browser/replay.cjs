// @ts-check
// Uses two replays as a learner would. The arguments are the browser, the page of `room/takes-the-newest.py`, that of
// `replay/tour.py` in Korean, and a text in the tour that looks like markup.
"use strict";

const assert = require("assert/strict");
const { pathToFileURL } = require("url");
const { launch } = require("./launch.cjs");

/** @typedef {import("playwright-core").Page} Page */

const [browserName, search, tour, markup] = process.argv.slice(2);

/** @param {Page} page */
const lineOf = async (page) => Number(await page.innerText("#source .present span"));
/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const variable = (page, name) => page.locator(".container", { has: page.locator(`b:text-is("${name}")`) });
/** @type {(page: Page, line: number) => Promise<void>} */
const clickLine = (page, line) => page.locator("#source div").nth(line - 1).dispatchEvent("click");

/** @param {Page} page */
async function checkSearch(page) {
  assert.equal(await lineOf(page), 16);
  assert.deepEqual(await page.locator("mark").allTextContents(), ["4", "3"]);
  const dist = variable(page, "dist");
  assert.deepEqual(await dist.locator("tr").nth(2).locator(".value").allTextContents(), ["-1", "0", "1", "4", "-1"]);

  await dist.locator('.value:text-is("4")').dispatchEvent("click");
  assert.equal(await lineOf(page), 14);
  assert.deepEqual(await dist.locator(".written").allTextContents(), ["4"]);
  assert.equal(await page.innerText("#output"), "");
  await page.click('#step .value:text-is("dist[2][3] = 3")');
  assert.equal(await page.innerText("#step .written"), "dist[2][3] = 3");
  await page.keyboard.press("Backspace");
  assert.equal(await page.innerText("#step .written"), "dist[1][3] = 4");

  await page.keyboard.press("Home");
  for (const line of [10, 10]) await clickLine(page, line);
  assert.deepEqual(await variable(page, "q").locator(".value").allTextContents(), ["(1, 2)"]);
  await page.keyboard.press("t");
  assert.equal(await lineOf(page), 9);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await variable(page, "q").locator(".value").allTextContents(), ["(1, 2)", "(2, 2)"]);
  await page.keyboard.press("w");
  assert.equal(await lineOf(page), 16);
}

/** @param {Page} page */
async function checkTour(page) {
  assert.equal(await page.innerText("#forward"), "다음");
  assert.deepEqual(await page.locator("#source .idle code").allTextContents(), ["    total = 0"]);
  await clickLine(page, 12);
  assert.deepEqual(await page.locator("#stack li").allTextContents(), ["fact(3)", "fact(2)", "fact(1)"]);
  await clickLine(page, 33);
  for (const line of [34, 34, 35]) {
    await page.keyboard.press("n");
    assert.equal(await lineOf(page), line);
  }
  // Only what the run has touched of 1001 × 1001 cells.
  assert.deepEqual(await variable(page, "board").locator("th").allTextContents(), ["", "0", "1", "2", "3", "900", "0", "1", "500"]);
  assert.equal(await variable(page, "cube").locator("table").count(), 2);
  for (const id of ["#source", "#input", "#variables"]) assert.ok((await page.innerText(id)).includes(markup), id);
  assert.equal(await page.locator("img").count(), 0);

  await page.keyboard.press("Home");
  await page.selectOption("#speed", { index: 3 });
  await page.click("#play");
  await page.waitForFunction("slider.value === slider.max");
  assert.equal((await page.innerText("#output")).trim(), "14");
}

async function main() {
  const browser = await launch(browserName);
  try {
    for (const [file, check] of /** @type {const} */ ([[search, checkSearch], [tour, checkTour]])) {
      const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.isNavigationRequest() || request.url() === "data:," || faults.push(request.url()));
      await page.goto(pathToFileURL(file).href);
      await check(page);
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it is wider than a phone");
      assert.deepEqual(faults, []);
      await page.close();
    }
    console.log("replayed");
  } finally {
    await browser.close();
  }
}

main();
