const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { files: ["crates/**/*.js", "xtask/src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["xtask/**/*.cjs", "xtask/tests/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
