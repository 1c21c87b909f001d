# What every check has: a scratch folder, assertions, and an orderly end.
# shellcheck shell=bash disable=SC2034 # the checks read the variables
source "$(dirname "${BASH_SOURCE[0]}")/../../lib.sh"

export LC_ALL=C.UTF-8
unset OTHELLO_HOME XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY
app_id=$(app_detail ID)
version=$(app_detail Version)
portable_packages=(./core/... ./ai/... ./persist/...)

scratch=$(mktemp -d)
trap finish EXIT

# finish records the screen of a failed check, and ends what the check left running in the background.
finish() {
	(($? == 0)) || [[ -z ${app-} ]] || screenshot failure || true
	eval "${at_finish-}" || true
	jobs -pr | xargs -r kill 2>/dev/null || true
	wait
	rm -rf --one-file-system "$scratch"
}

# expect CLAIM COMMAND... ends the check unless the command succeeds.
expect() {
	"${@:2}" || fail "not ok: $1"
	echo "ok: $1"
}

# eventually retries a command for up to two minutes.
eventually() {
	local deadline=$((SECONDS + 120))
	until "$@"; do
		((SECONDS < deadline)) || return 1
		sleep 0.5
	done
}

not() { ! "$@"; }

# prints TEXT COMMAND... holds if the command succeeds with the text in its output.
prints() {
	local output
	output=$("${@:2}") && [[ $output == *"$1"* ]]
}

exits_with() {
	local status=0
	"${@:2}" >/dev/null 2>&1 || status=$?
	((status == $1))
}

# holds_moves FILE PATTERN holds if the saved game's main line matches.
holds_moves() { grep -qsE "^  \"moves\": \"$2\"" "$1"; }

expect_notices() {
	local notice
	for notice in "Go go1" "fyne/v2@.*: LICENSE" theme/font/LICENSE.txt glfw/LICENSE.md; do
		expect "the notices include $notice" grep -q "$notice" "$1"
	done
}
