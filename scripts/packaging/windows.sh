# Cross-builds the setup program and the portable zip.
# shellcheck shell=bash disable=SC2034,SC2154 # common.sh sets some variables, and templates read others

package_windows() {
	need_host Linux "Linux, or in WSL"
	need_packages nsis icoutils librsvg2-bin zip
	local folder=$stage/$app_name icon=$stage/othello.ico name=othello-$version-windows-x64
	local setup=$out/$name-setup.exe
	mkdir "$folder"
	build_icon
	# A shell tries .com before .exe, so "othello" there runs the build that has a console.
	for_windows build_windows_program othello.exe "-H windowsgui"
	for_windows build_windows_program othello.com ""
	for_windows windows_notices | sed 's/\r*$/\r/' >"$folder/NOTICES.txt"

	render windows/setup.nsi >"$stage/setup.nsi"
	LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 "$stage/setup.nsi" >&2
	(cd "$stage" && zip -qrX "$out/$name-portable.zip" "$app_name")
}

build_icon() {
	local pixels
	for pixels in 16 20 24 32 40 48 64; do
		render_icon "$pixels" "$stage/icons/$pixels.png"
	done
	render_icon 256 "$stage/large.png"
	icotool --create --output "$icon" --raw "$stage/large.png" "$stage"/icons/*.png
}

# build_windows_program FILE_NAME LINKER_FLAGS
build_windows_program() {
	local file_name=$1 numeric_version=${version//./,},0
	render windows/resources.rc >"$stage/resources.rc"
	render windows/manifest.xml >"$stage/manifest.xml"
	x86_64-w64-mingw32-windres --include-dir "$stage" "$stage/resources.rc" "$stage/resources.o"
	# Handing the resources to the C linker keeps a .syso file out of the source tree.
	build_program "$folder/$file_name" "$2 -linkmode external -extldflags '$stage/resources.o'"
}

windows_notices() {
	notices
	notice "The MinGW-w64 runtime" </usr/share/doc/mingw-w64-common/copyright
	notice "NSIS, in the setup program and the uninstaller" </usr/share/doc/nsis-common/copyright
}
