# Runs the README's two commands on HEAD, in a clean Debian that is given only Go.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"
source scripts/checks/lib/screen.sh
source scripts/checks/lib/debian.sh

# The chroot borrows Go's caches, which spares it the downloads and most of the compiling.
go mod download
go_root=$(go env GOROOT)
shared_folders=("$go_root" "$(go env GOMODCACHE)" "$(go env GOCACHE)")
with_go=(env -C /src PATH="$go_root/bin:/usr/sbin:/usr/bin" GOMODCACHE="${shared_folders[1]}" GOCACHE="${shared_folders[2]}" GOPROXY=off)

make_debian
git archive --prefix=src/ HEAD | tar -C "$debian" -x
expect "scripts/run installs its tools and builds" prints "othello $version" in_debian "${with_go[@]}" scripts/run --version
# A cached build would hide a missing header, so the C libraries are compiled again under flags never seen before.
mapfile -t c_libraries < <(go list -deps -f '{{if and .CgoFiles (not .Standard)}}{{.ImportPath}}{{end}}' . | grep -v '^fyne.io/')
expect "those tools compile the C libraries" in_debian "${with_go[@]}" CGO_CFLAGS="-O0 -DCHECK_$EPOCHSECONDS" go build "${c_libraries[@]}"

start_screen
launch in_debian "${with_go[@]}" scripts/run
play_opening_move "$debian/root/.config/othello" fresh-clone
unset DISPLAY
expect "scripts/test passes" in_debian "${with_go[@]}" GOFLAGS=-count=1 scripts/test
