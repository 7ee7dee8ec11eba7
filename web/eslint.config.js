import js from "@eslint/js";
import globals from "globals";

const filledIn = {
  RUNTIME_FILES: "readonly",
  ICON_PATHS: "readonly",
  ICON_FILES: "readonly",
  GALLERY: "readonly",
  QUICK: "readonly",
};
const fromFoundry = Object.fromEntries(
  ["Actor", "canvas", "ChatMessage", "foundry", "game", "Hooks", "ui"].map((name) => [name, "readonly"]),
);

export default [
  { ignores: ["**/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...filledIn } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Users' text must never become markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
      "no-restricted-imports": ["error", { patterns: ["lit-html/directives/unsafe-*"] }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateElement[value.raw=/\\sstyle=/]",
          message: "A strict CSP refuses style attributes. Use a class, or bind the property: .style=${...}",
        },
      ],
    },
  },
  { files: ["web/hosts/foundry/**", "tests/foundry/**"], languageOptions: { globals: fromFoundry } },
  { files: ["web/tools/**"], languageOptions: { globals: globals.node } },
];
