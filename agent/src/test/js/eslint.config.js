import js from "@eslint/js";
import globals from "globals";

const MARKUP = "Names come from the watched program: build nodes with dom.js, so that they stay text.";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, uPlot: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
    },
  },
  {
    ignores: ["**/feed.js"],
    rules: { "no-restricted-globals": ["error", { name: "fetch", message: "Only feed.js talks to the agent." }] },
  },
];
