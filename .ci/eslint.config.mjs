import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and send functions into the page.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/bundle/*.js"], languageOptions: { globals: globals.node } },
  ...typescript.config({ files: ["**/*.ts"], extends: typescript.configs.recommended }),
];
