import js from "@eslint/js";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  // The type checker knows which names exist.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
