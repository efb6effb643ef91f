// @ts-check
// Starts a browser. CHROMIUM and FIREFOX may name programs.
"use strict";

const { execFileSync } = require("child_process");
const { chromium, firefox } = require("playwright-core");

/** @param {string} browserName */
function launch(browserName) {
  const path = (/** @type {string} */ name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  return browserName === "chromium"
    ? chromium.launch({ executablePath: process.env.CHROMIUM ?? path("chromium") })
    : firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? path(browserName) });
}

module.exports = { launch };
