const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["xtask/**/*.{js,cjs}"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
