// Run from the repository's root: the patterns are relative to it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      quotes: ["error", "double", { avoidEscape: true, allowTemplateLiterals: true }],
      semi: "error",
    },
  },
  {
    files: ["ui/player/**/*.js"],
    // The newest syntax that Safari on iOS 14 runs.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "What people type must stay text.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.name=/^(_|ngettext)$/][arguments.0.type!='Literal']",
          message: "xgettext finds only plain string literals.",
        },
      ],
    },
  },
  {
    files: ["tests/**/*.js"],
    // Tests also hold functions that run in the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
