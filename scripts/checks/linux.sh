# Installs the .deb and the tarball in a clean Debian and plays, and inspects the .rpm.
# shellcheck shell=bash
source "$(dirname "$0")/lib/check.sh"
source scripts/checks/lib/screen.sh
source scripts/checks/lib/debian.sh

apt_in_debian() { in_debian apt-get -y -qq --no-install-recommends "$@" >/dev/null; }

check_deb() {
	expect "apt installs the .deb" apt_in_debian install "/tmp/${deb##*/}"
	expect "it prints its version" prints "othello $version" in_debian othello --version
	expect "the launcher is valid" desktop-file-validate "$debian/usr/$launcher"
	expect "the AppStream metadata is valid" appstreamcli validate --no-net "$debian/usr/share/metainfo/$app_id.metainfo.xml"
	expect_notices "$debian/usr/share/doc/othello/copyright"

	launch in_debian othello
	expect_class_of_launcher
	play_opening_move "$debian/root/.config/othello" debian-deb

	# These come only now, so that their dependencies cannot hide one that the .deb lacks.
	apt_in_debian install libglib2.0-bin shared-mime-info desktop-file-utils
	cp "$debian/root/.config/othello/current.othello" "$debian$game"
	expect_game_to_open
}

# expect_game_to_open does what a file manager does on a double click.
expect_game_to_open() {
	expect "a saved game has our file type" prints application/x-othello in_debian gio info -a standard::content-type "$game"
	# gio returns at once, while cat lasts as long as the app holds the pipe.
	# shellcheck disable=SC2016 # the inner shell expands it
	launch in_debian sh -c 'gio open "$1" | cat' sh "$game"
	expect "a double click opens it" eventually prints "${game##*/}" xprop -id "$window" _NET_WM_NAME
	expect_class_of_launcher
	quit
}

expect_class_of_launcher() {
	expect "the window has the launcher's class" prints "\"$class\"" xprop -id "$window" WM_CLASS
}

# No RPM system is at hand, so this compares the .rpm with the installed .deb.
check_rpm() {
	local root=$scratch/rpm
	expect "rpm installs the .rpm" rpm --root "$root" --install --nodeps "$rpm"
	expect "it holds the files of the .deb" diff <(list_files "$root") <(dpkg-deb -x "$deb" "$scratch/deb" && list_files "$scratch/deb")
	expect "it asks for OpenGL" prints "libGL.so.1()(64bit)" rpm --root "$root" --query --requires othello
}

list_files() { (cd "$1" && find usr -type f -printf '%m ' -exec sha256sum {} \; | sort); }

check_tarball() {
	local installer=/tmp/othello-$version/install.sh
	tar -C "$debian/tmp" -xf "$tarball"
	expect "the tarball installs" in_debian "$installer"
	expect "its launcher is valid" desktop-file-validate "$debian/root/.local/$launcher"
	expect_game_to_open
	expect "it uninstalls" in_debian "$installer" --uninstall
	expect "none of its files is left" test -z "$(find "$debian/root/.local" -type f -iname '*othello*')"
}

need_packages rpm desktop-file-utils appstream
scripts/package linux
expect "the checksums match" env -C dist sha256sum --check --quiet SHA256SUMS
deb=$(echo dist/othello_"$version"*.deb)
rpm=$(echo dist/othello-"$version"*.rpm)
tarball=$(echo dist/othello-"$version"-linux-*.tar.gz)
launcher=share/applications/$app_id.desktop
class=$(app_detail Name)
game="/root/São João.othello"

make_debian
start_screen
cp "$deb" "$debian/tmp"
apt_in_debian update
check_deb
check_rpm
expect "apt removes the .deb" apt_in_debian purge othello
expect "the program is gone" test ! -e "$debian/usr/bin/othello"
check_tarball
expect "the player's data is kept" test -s "$debian/root/.config/othello/current.othello"
