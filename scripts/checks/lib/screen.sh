# Drives the app's window on a virtual screen, as a player would.
# shellcheck shell=bash disable=SC2154 # check.sh sets the variables

# start_screen [XVFB_OPTION...]
# shellcheck disable=SC2120 # most checks need none
start_screen() {
	need_packages xvfb xdotool xclip openbox x11-utils imagemagick libgl1-mesa-dri
	local number=80
	while [[ -e /tmp/.X$number-lock ]]; do number=$((number + 1)); done
	export DISPLAY=:$number
	Xvfb "$DISPLAY" -screen 0 1400x900x24 -noreset "$@" 2>/dev/null &
	eventually xprop -root >/dev/null 2>&1
	openbox >/dev/null 2>&1 &
	eventually prints "window id" xprop -root _NET_SUPPORTING_WM_CHECK
}

# launch COMMAND... starts the app and waits until its board is drawn.
launch() {
	"$@" &
	app=$!
	expect "the window shows a board" eventually shows_board
	xdotool windowactivate --sync "$window"
}

find_window() { window=$(xdotool search --onlyvisible --name 'Othello$' 2>/dev/null | head -n 1); }

# shows_board holds if much of the window is green felt.
shows_board() {
	find_window && import -silent -window "$window" "$scratch/window.ppm" &&
		prints 1 convert "$scratch/window.ppm" -sample 40x40 -fx 'g > 1.3 * r && g > 1.2 * b' -format '%[fx:mean > 0.25]' info:
}

press() { xdotool key "$1" sleep 2; }

type_text() { xdotool type --delay 100 "$1"; }

has_window() { xdotool search --onlyvisible --name "$1" windowactivate --sync 2>/dev/null; }

# answer_dialog TITLE PATH pastes the path, since xdotool types accents unreliably.
answer_dialog() {
	printf %s "$2" | xclip -selection clipboard >/dev/null 2>&1
	expect "a dialog is called $1" eventually has_window "$1"
	xdotool sleep 2 key End shift+Home ctrl+v sleep 2 key Return sleep 2
}

screenshot() {
	sleep 2 # for the discs to finish turning
	mkdir -p dist/screenshots
	import -silent -window root "dist/screenshots/$1.png"
}

quit() {
	xdotool key ctrl+q
	expect "Ctrl+Q closes the window" eventually not find_window
	expect "the app ends with success" wait "$app"
}

# play_opening_move DATA_FOLDER SCREENSHOT plays in a new game, and quits.
play_opening_move() {
	type_text f5
	expect "typing f5 plays it, and the bot replies" eventually holds_moves "$1/current.othello" 'f5[a-h][1-8]'
	screenshot "$2"
	quit
}
