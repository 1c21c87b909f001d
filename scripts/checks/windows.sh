# Under Wine: installs with the setup, plays, saves, reopens and uninstalls, and runs the portable zip.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"
source scripts/checks/lib/screen.sh
source scripts/checks/lib/wine.sh

windows_path() { wine winepath --windows "$1" | tr -d '\r'; }

# in_cmd LINE runs a line in cmd, in the program's folder. A batch file spares it a second round of quoting.
in_cmd() {
	printf '@echo off\r\n%s\r\n' "$1" >"$scratch/line.bat"
	env -C "$installed" wine cmd /c "$(windows_path "$scratch/line.bat")"
}

has_registry_key() { wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1; }

# follow_wizard accepts every default, the last of which starts the app.
follow_wizard() {
	wine "$setup" &
	app=$!
	expect "the setup opens its wizard" eventually has_window 'Othello Setup'
	screenshot wine-setup
	press Return
	expect "the list of installed apps gets an entry" eventually has_registry_key "$uninstall_key"
	screenshot wine-setup-done
	press Return
	expect "the setup ends by starting the app" eventually shows_board
	xdotool windowactivate --sync "$window"
	quit
}

check_installation() {
	expect "the setup asks for no administrator" grep -qa 'level="asInvoker"' "$setup"
	follow_wizard
	expect "the Start menu has an entry" test -s "$shortcut"
	expect "othello.exe opens no console" prints "(Windows GUI)" x86_64-w64-mingw32-objdump -p "$installed/othello.exe"
	expect "it has an icon" prints GLFW_ICON wrestool --list "$installed/othello.exe"
	wrestool --extract --raw --type=version --output="$scratch/version" "$installed/othello.exe"
	expect "it has version details" prints "$version" strings --encoding=l "$scratch/version"
	expect_notices "$installed/NOTICES.txt"
}

check_subcommands() {
	printf f5d6c3 >"$installed/moves.txt"
	expect "cmd finds the console build, and pipes its output" prints f5d6c3 in_cmd 'othello show moves.txt --json | find "f5d6c3"'
	expect "the console reads a pipe" prints "plays f5" in_cmd 'echo f5| othello console'
	expect "a failure has status 1" exits_with 1 wine "$installed/othello.com" show missing.txt
	expect "wrong usage has status 2" exits_with 2 wine "$installed/othello.com" --wrong
	expect "othello.exe answers in a pipe too" prints "othello $version" wine "$installed/othello.exe" --version
	mkdir -p "${game%/*}"
	expect "it writes to a path with spaces and accents" \
		wine "$installed/othello.com" convert "$(windows_path "$installed/moves.txt")" "$(windows_path "$game")" --to othello
	mkdir -p "$WINEPREFIX/dosdevices/unc/escola/Partidas"
	expect "it writes to a network share" in_cmd 'othello convert moves.txt \\escola\Partidas\a.ggf --to ggf'
	expect "it reads a share as a collection" prints "1 of 1" in_cmd 'othello explore \\escola\Partidas 2>said.txt'
	expect "it finds no fault with the share" test ! -s "$installed/said.txt"
	rm "$installed/said.txt"
	rm -rf "$data"
}

# Windows merges the user's file types into the machine's. Wine 8 does not, so this does it.
open_by_double_click() {
	local key
	for key in .othello Othello.Game; do
		wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
	done
	launch wine start /wait "$(windows_path "$game")"
}

check_window() {
	launch wine start /wait "$(windows_path "$shortcut")"
	expect "the setup will not replace a running app" not wine "$setup" /S
	play_opening_move "$data" wine-play

	sed -i 's/"version": [0-9]*,/& "black_seat": "person", "white_seat": "person",/' "$game" # so that no bot replies
	open_by_double_click
	type_text d3
	press ctrl+s
	expect "Save replaces the opened file" eventually holds_moves "$game" f5d6c3d3
	quit

	rm "$data/current.othello" # so that the moves can only come from the file
	launch wine "$installed/othello.exe"
	press ctrl+o
	answer_dialog "Open a game" "$(windows_path "$game")"
	expect "the system's dialog opens the game" eventually has_window 'othello.*Othello$'
	type_text c4
	press ctrl+shift+s
	screenshot wine-save-as
	answer_dialog "Save the game" "$(windows_path "$game")"
	screenshot wine-replace
	expect "Save as leaves the file alone while it asks" holds_moves "$game" f5d6c3d3
	press alt+y
	expect "the reopened game is saved over it" eventually holds_moves "$game" f5d6c3d3c4
	xdotool windowactivate --sync "$window" # Wine leaves the focus with its closed question
	press ctrl+shift+s
	answer_dialog "Save the game" "$(windows_path "${game%/*}")\\lição 4.1"
	expect "a name with a dot gets its extension" eventually holds_moves "${game%/*}/lição 4.1.othello" f5d6c3d3c4
	xdotool windowactivate --sync "$window"
	screenshot wine-saved
	quit
}

check_removal() {
	expect "the setup installs over itself" wine "$setup" /S
	wine "$installed/uninstall.exe" /S
	expect "the list of installed apps loses its entry" eventually not has_registry_key "$uninstall_key"
	expect "the file type is gone" not has_registry_key 'Classes\.othello'
	expect "the Start menu entry is gone" test ! -e "$shortcut"
	expect "only the player's own file is left in the folder" test "$(ls "$installed")" = moves.txt
	expect "the game in progress is kept" holds_moves "$data/current.othello" f5d6c3d3c4
}

check_portable() {
	unzip -q "$zip" -d "$profile/Área de trabalho"
	local folder="$profile/Área de trabalho/Othello"
	expect_notices "$folder/NOTICES.txt"
	rm -r "$data"
	launch wine "$folder/othello.exe"
	play_opening_move "$data" wine-portable
}

check_without_opengl() {
	wineserver --kill
	wineserver --wait
	start_screen -extension GLX
	wine "$profile/Área de trabalho/Othello/othello.exe" 2>/dev/null &
	app=$!
	expect "without OpenGL a message box opens" eventually has_window '^Othello$'
	screenshot wine-no-opengl
	press Return
	local status=0
	wait "$app" || status=$?
	expect "the app then ends with status 1" test "$status" = 1
}

need_packages unzip binutils
scripts/package windows
expect "the checksums match" env -C dist sha256sum --check --quiet SHA256SUMS
setup=dist/othello-$version-windows-x64-setup.exe
zip=dist/othello-$version-windows-x64-portable.zip

start_screen
start_wine
profile=$WINEPREFIX/drive_c/users/$(id -un)
installed=$profile/AppData/Local/Programs/Othello
data=$profile/AppData/Roaming/othello
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Othello.lnk"
game="$profile/Partidas de São João/lição nº 1.othello"
uninstall_key="Microsoft\\Windows\\CurrentVersion\\Uninstall\\$app_id"

check_installation
check_subcommands
check_window
check_removal
check_portable
check_without_opengl
