# Runs the tests below the window as arm64 programs.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"

need_packages qemu-user-static
GOARCH=arm64 CGO_ENABLED=0 go test -short -count=1 -exec qemu-aarch64-static "${portable_packages[@]}"
