version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, lll, misspell, nilerr, revive, unconvert, unparam]
  settings:
    lll: {line-length: 140, tab-width: 4}
    # Imports point one way; docs/architecture.md has the picture.
    depguard:
      rules:
        engine:
          list-mode: lax
          files: ["**/engine/**", "!$test"]
          deny: [{pkg: slide2048}]
        text:
          list-mode: lax
          files: ["**/internal/text/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/internal/text]
        exercise:
          list-mode: lax
          files: ["**/internal/exercise/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/engine, slide2048/internal/text, slide2048/internal/exercise]
        examine:
          list-mode: lax
          files: ["**/internal/examine/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/engine, slide2048/internal/text, slide2048/internal/exercise, slide2048/internal/examine]
        class:
          list-mode: lax
          files: ["**/internal/class/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/engine, slide2048/internal/text, slide2048/internal/exercise, slide2048/internal/examine, slide2048/internal/class]
        page:
          list-mode: lax
          files: ["**/internal/page/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/engine, slide2048/internal/text, slide2048/internal/exercise, slide2048/internal/examine, slide2048/internal/class/mark, slide2048/internal/class/sheet, slide2048/internal/class/store, slide2048/internal/page]
        # A view knows neither the other two, nor the shell in app.
        views:
          list-mode: lax
          files: ["**/internal/page/**"]
          deny: [{pkg: slide2048/internal/page/boardview}, {pkg: slide2048/internal/page/programview}, {pkg: slide2048/internal/page/classview}]
        below-the-views:
          list-mode: lax
          files: ["**/internal/page/{browser,history,job,work}/**"]
          deny: [{pkg: slide2048/internal/page/ui}]
        release:
          list-mode: lax
          files: ["**/internal/release/**", "!$test"]
          deny: [{pkg: slide2048}]
          allow: [slide2048/internal/text, slide2048/internal/release]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [slide2048]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
