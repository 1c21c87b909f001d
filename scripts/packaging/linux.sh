# Builds the .deb, the .rpm and the tarball, for this machine's processor.
# shellcheck shell=bash disable=SC2034,SC2154 # common.sh sets some variables, and templates read others

nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

# The libraries that the window needs, and their Debian packages.
# GLFW loads most of them at run time, so the binary's headers do not list them.
declare -A libraries=(
	[libGL.so.1]=libgl1
	[libEGL.so.1]=libegl1
	[libX11.so.6]=libx11-6
	[libXcursor.so.1]=libxcursor1
	[libXext.so.6]=libxext6
	[libXi.so.6]=libxi6
	[libXinerama.so.1]=libxinerama1
	[libXrandr.so.2]=libxrandr2
	[libXrender.so.1]=libxrender1
	[libwayland-client.so.0]=libwayland-client0
	[libwayland-cursor.so.0]=libwayland-cursor0
	[libwayland-egl.so.1]=libwayland-egl1
	[libxkbcommon.so.0]=libxkbcommon0
)

# These are dependencies only if the program links them.
declare -A linkable_libraries=(
	[libasound.so.2]="libasound2t64 | libasound2"
)

package_linux() {
	need_host Linux Linux
	need_packages binutils librsvg2-bin
	local arch tree
	arch=$(go env GOARCH)
	tree=$stage/othello-$version
	lay_out_tree
	build_deb_and_rpm
	render linux/install.sh >"$tree/install.sh"
	chmod +x "$tree/install.sh"
	tar -C "$stage" --owner=0 --group=0 --numeric-owner --sort=name -czf "$out/othello-$version-linux-$arch.tar.gz" "${tree##*/}"
}

# lay_out_tree makes what goes under /usr or ~/.local.
lay_out_tree() {
	local share=$tree/share icons=$tree/share/icons/hicolor release_date pixels
	release_date=$(git log -1 --format=%cs 2>/dev/null || date -u +%F)
	mkdir -p "$tree/bin" "$share"/{applications,metainfo,mime/packages,doc/othello} "$icons/scalable/apps"
	build_program "$tree/bin/othello"
	render linux/launcher.desktop >"$share/applications/$app_id.desktop"
	render linux/metainfo.xml >"$share/metainfo/$app_id.metainfo.xml"
	render linux/mime.xml >"$share/mime/packages/$app_id.xml"
	notices >"$share/doc/othello/copyright"
	cp scripts/templates/icon.svg "$icons/scalable/apps/$app_id.svg"
	for pixels in 16 24 32 48 64 128 256 512; do
		render_icon "$pixels" "$icons/${pixels}x$pixels/apps/$app_id.png"
	done
}

build_deb_and_rpm() {
	local library glibc deb_depends rpm_depends format
	local maintainer=${OTHELLO_MAINTAINER:-none} # dpkg requires the field
	for library in $(objdump -p "$tree/bin/othello" | awk '$1 == "NEEDED" {print $2}'); do
		[[ ! $library =~ ^(libc|libm|libresolv|libdl|libpthread|librt|ld-linux.*)\.so ]] || continue
		libraries[$library]=${libraries[$library]-${linkable_libraries[$library]-}}
		[[ -n ${libraries[$library]} ]] || fail "The program links $library. Add it to the libraries in ${BASH_SOURCE[0]}."
	done
	glibc=$(objdump -p "$tree/bin/othello" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
	deb_depends="libc6 (>= $glibc)"
	rpm_depends="libc.so.6(GLIBC_$glibc)(64bit)"
	for library in $(printf '%s\n' "${!libraries[@]}" | sort); do
		deb_depends+=", ${libraries[$library]}"
		# Fedora and openSUSE name their packages differently, but both provide libraries by this name.
		rpm_depends+=", $library()(64bit)"
	done
	render linux/nfpm.yaml >"$stage/nfpm.yaml"
	for format in deb rpm; do
		go run "$nfpm" package --config "$stage/nfpm.yaml" --packager "$format" --target "$out" >/dev/null
	done
}
