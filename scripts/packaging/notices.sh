# Gathers the licence notices of what the program links.
# shellcheck shell=bash disable=SC2154 # common.sh sets the variables

# notices prints those of Go and of every module in a build for the current GOOS.
notices() {
	echo "$app_name $version contains the following software and fonts, under these terms."
	local root modules module folder
	root=$(go env GOROOT)
	# Homebrew keeps the licence one folder up.
	[[ -e $root/LICENSE ]] || root=$root/..
	notice "Go $(go env GOVERSION)" <"$root/LICENSE"
	modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u)
	while read -r module folder; do
		module_notices "$module" "$folder"
	done <<<"$modules"
}

# module_notices searches the whole module, since Fyne's fonts and GLFW have notices in subfolders.
module_notices() {
	local files file
	files=$(cd "$2" && find . \( -name testdata -o -name cmd \) -prune -o -type f ! -name '*.go' \
		\( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS \) -print | sort)
	[[ -n $files ]] || fail "Found no licence in $1."
	while read -r file; do
		notice "$1: ${file#./}" <"$2/$file"
	done <<<"$files"
	[[ $(go env GOOS) == linux ]] || return 0
	# GLFW compiles in Wayland's protocols, whose notices are inside their definitions.
	for file in "$2"/glfw/deps/wayland/*.xml; do
		[[ ! -e $file ]] || sed -n '/<copyright>/,/<\/copyright>/{/copyright>/!p;}' "$file" | notice "$1: ${file#"$2"/}"
	done
}

# notice prints its input under a heading.
notice() {
	local rule=------------------------------------------------------------------------------
	printf '\n%s\n%s\n%s\n\n' "$rule" "$1" "$rule"
	cat
}
