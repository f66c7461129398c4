version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, revive, unconvert, wastedassign]
  settings:
    misspell:
      locale: ""
  exclusions:
    generated: strict
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
