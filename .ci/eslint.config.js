import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["templates/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: [".ci/**/*.js", "benches/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
