# Shared by the other scripts, which source it. It moves to the project's root.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libwayland-dev libxkbcommon-dev libasound2-dev libgl1-mesa-dri)

# need_packages installs those of the named Debian packages that are missing.
need_packages() {
	if ! command -v apt-get >/dev/null; then
		echo "If what follows fails, install your system's counterparts of these Debian packages: $*" >&2
		return
	fi
	local package missing=() as_root=()
	for package in "$@"; do
		[[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	echo "Installing ${missing[*]}" >&2
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_build_tools installs what compiling the window takes.
need_build_tools() {
	command -v go >/dev/null || { echo "Install Go 1.26 or later first: https://go.dev/dl" >&2; exit 1; }
	case $(uname -s) in
	Linux) need_packages "${build_packages[@]}" ca-certificates ;;
	Darwin) xcode-select -p >/dev/null 2>&1 || { echo "Install Apple's compiler first: xcode-select --install" >&2; exit 1; } ;;
	*) command -v gcc >/dev/null || { echo "Install gcc first, such as MSYS2's mingw-w64-ucrt-x86_64-gcc." >&2; exit 1; } ;;
	esac
}

fail() {
	echo "$*" >&2
	exit 1
}

# app_detail prints a value of FyneApp.toml, the one source of the name, ID and version.
app_detail() {
	sed -n "s/^ *$1 *= *\"\(.*\)\"\$/\1/p" FyneApp.toml | grep . || fail "FyneApp.toml has no $1."
}

# for_windows runs a command, such as go build, with the compilers aimed at Windows.
for_windows() {
	need_packages gcc-mingw-w64-x86-64-win32
	GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc "$@"
}
