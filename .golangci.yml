version: "2"
run:
  build-tags: [ci]
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, gocyclo, intrange, misspell, nilerr, nolintlint, revive, unconvert, unparam, usetesting, wastedassign]
  settings:
    gocyclo:
      min-complexity: 20
    misspell:
      ignore-rules: [othelo, pothelo]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # Imports run one way; see docs/architecture.md.
    depguard:
      rules:
        core:
          files: ["**/core/**"]
          deny:
            - {pkg: othello/ai, desc: core imports nothing of ours}
            - {pkg: othello/persist, desc: core imports nothing of ours}
        persist:
          files: ["**/persist/**"]
          deny:
            - {pkg: othello/ai, desc: persist imports only core}
        ai:
          files: ["**/ai/**", "!**/ai/cmd/**", "!**/ai/coach/drill/**", "!**/ai/coach/games/**", "!**/ai/match/**", "!**/ai/outside/**", "!**/ai/protocol/**", "!$test"]
          deny:
            - {pkg: othello/persist, desc: "of ai, only the protocols, matches, drills and training use persist"}
        below-the-window:
          files: ["**/core/**", "**/ai/**", "**/persist/**", "**/cli/**"]
          deny:
            - {pkg: fyne.io, desc: only gui and main.go import Fyne}
            - {pkg: othello/gui, desc: only main.go imports gui}
        beside-the-command-line:
          files: ["**/core/**", "**/ai/**", "**/persist/**", "**/gui/**"]
          deny:
            - {pkg: othello/cli, desc: only main.go imports cli}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
