import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tools/viewer/page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "tools/bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
