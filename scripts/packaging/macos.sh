# Builds a .dmg that holds a universal app.
# shellcheck shell=bash disable=SC2154 # common.sh sets the variables

# The oldest that Go 1.26 supports.
oldest_macos=12.0

package_macos() {
	need_host Darwin "a Mac"
	if ! command -v rsvg-convert >/dev/null; then
		command -v brew >/dev/null || fail "Install rsvg-convert first, or Homebrew, which then installs it."
		brew install librsvg >&2
	fi
	local volume=$stage/volume
	local app=$volume/$app_name.app
	mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
	build_universal_program "$app/Contents/MacOS/othello"
	build_icon "$app/Contents/Resources/othello.icns"
	notices >"$app/Contents/Resources/NOTICES.txt"
	render macos/Info.plist >"$app/Contents/Info.plist"
	plutil -lint "$app/Contents/Info.plist" >&2
	# Apple silicon runs only signed code. This signature names nobody, so Gatekeeper still asks.
	codesign --force --sign - "$app"
	codesign --verify --strict "$app"
	[[ $("$app/Contents/MacOS/othello" --version) == "othello $version" ]] || fail "The app does not start."

	ln -s /Applications "$volume/Applications"
	hdiutil create -volname "$app_name" -srcfolder "$volume" -fs HFS+ -format UDZO "$out/othello-$version-macos-universal.dmg" >&2
}

build_universal_program() {
	local arch target="-O2 -g -mmacosx-version-min=$oldest_macos"
	for arch in amd64 arm64; do
		GOARCH=$arch CGO_ENABLED=1 CGO_CFLAGS=$target CGO_LDFLAGS=$target build_program "$stage/othello-$arch"
	done
	lipo -create -output "$1" "$stage/othello-amd64" "$stage/othello-arm64"
}

build_icon() {
	local points set=$stage/othello.iconset
	for points in 16 32 128 256 512; do
		render_icon "$points" "$set/icon_${points}x$points.png"
		render_icon $((2 * points)) "$set/icon_${points}x$points@2x.png"
	done
	iconutil --convert icns --output "$1" "$set"
}
