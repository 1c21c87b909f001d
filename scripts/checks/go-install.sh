# Installs a clone of HEAD with "go install", and plays with nothing beside the program.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"
source scripts/checks/lib/screen.sh

git clone --quiet "file://$PWD" "$scratch/clone"
expect "a clone installs" env -C "$scratch/clone" GOBIN="$scratch/bin" go install .
rm -rf "$scratch/clone"
mkdir "$scratch/elsewhere"
expect "the program is alone in its folder" test "$(ls -A "$scratch/bin")" = othello
expect "it knows its version" prints "othello $version" env -C "$scratch/elsewhere" "$scratch/bin/othello" --version

start_screen
launch env -C "$scratch/elsewhere" OTHELLO_HOME="$scratch/data" "$scratch/bin/othello"
expect "the window has an icon" prints "Icon (256 x 256)" xprop -len 1000000 -id "$window" _NET_WM_ICON
play_opening_move "$scratch/data" go-install
