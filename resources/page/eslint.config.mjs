import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    rules: {
      // The scripts share one scope in the page. The type checker sees them together, and finds what is undefined.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_$" }],
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Users' text stays text." }],
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
];
