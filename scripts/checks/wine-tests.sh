# Runs the tests below the window as Windows programs.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"
source scripts/checks/lib/wine.sh

# Wine 8 lacks the way that os.RemoveAll deletes, so every t.TempDir would fail to clean up.
# This turns on the older way, which Go keeps for file systems such as FAT.
printf 'package windows\nfunc init() { TestDeleteatFallback = true }\n' >"$scratch/wine.go"
printf '{"Replace": {"%s": "%s"}}' "$(go env GOROOT)/src/internal/syscall/windows/wine.go" "$scratch/wine.go" >"$scratch/overlay.json"

unset DISPLAY
start_wine
for_windows go test -short -count=1 -overlay "$scratch/overlay.json" -exec wine "${portable_packages[@]}"
