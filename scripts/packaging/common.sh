# What the packagers share. Each works in $stage and leaves its packages in $out.
# It also runs in macOS's bash 3.2, with BSD's tools.
# shellcheck shell=bash disable=SC2034,SC2154 # scripts/package sets some variables, and templates read others

app_id=$(app_detail ID)
app_name=$(app_detail Name)
version=$(app_detail Version)
summary="Play and study Othello"
mime_type=application/x-othello

# Windows and macOS take only numbers.
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "The version in FyneApp.toml must look like 1.2.3."

need_host() {
	[[ $(uname -s) == "$1" ]] || fail "These packages are built on $2."
}

# build_program OUTPUT [LINKER_FLAGS] differs from a plain build only in linking, so the two share Go's cache.
build_program() {
	go build -ldflags "-s -w ${2-}" -o "$1" .
}

# render prints a template with each @variable@ replaced by that shell variable's value.
render() {
	local line variable
	while IFS= read -r line; do
		while [[ $line =~ ^(.*)@([a-z_]+)@(.*)$ ]]; do
			variable=${BASH_REMATCH[2]}
			line=${BASH_REMATCH[1]}${!variable}${BASH_REMATCH[3]}
		done
		printf '%s\n' "$line"
	done <"scripts/templates/$1"
}

# render_icon PIXELS OUTPUT
render_icon() {
	mkdir -p "$(dirname "$2")"
	rsvg-convert --width "$1" --height "$1" --output "$2" scripts/templates/icon.svg
}

# publish moves the new packages to dist/, drops those of other versions, and lists the checksums.
publish() {
	mkdir -p dist
	find dist -maxdepth 1 -type f -name 'othello[-_]*' ! -name "othello[-_]${version}[-_]*" -delete
	local package
	for package in "$out"/*; do
		mv -f "$package" dist/
		echo "dist/${package##*/}"
	done
	local checksum=(sha256sum)
	command -v sha256sum >/dev/null || checksum=(shasum -a 256)
	(cd dist && "${checksum[@]}" othello[-_]* >SHA256SUMS)
}
