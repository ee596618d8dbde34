import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/", "tests/data/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/page/**", "web/site/**"],
    ignores: ["web/site/assemble.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-console": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ["web/page/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
