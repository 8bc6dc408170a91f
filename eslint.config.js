import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bin/", "dist/", "web/clang/", "web/editor/", "web/examiner/", "web/wasm_exec.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "max-len": ["error", 140], "no-var": "error", "prefer-const": "error" } },
  { files: ["web/boot/*.js", "e2e/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // These scripts use each other's names, which tsc checks.
  {
    files: ["web/boot/*.js"],
    rules: { "no-undef": "off", "prefer-const": "off", "no-unused-vars": ["error", { vars: "local", caughtErrorsIgnorePattern: "^_$" }] },
  },
  { files: ["web/boot/{common,bar,language,old}.js"], languageOptions: { ecmaVersion: 2015 } },
  { files: ["web/codemirror/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["web/worker/*.js"], languageOptions: { globals: { ...globals.worker, Go: "readonly", downloads: "readonly" } } },
  { files: ["internal/**/*.js"], languageOptions: { globals: globals.node } },
];
