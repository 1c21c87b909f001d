# A clean, minimal Debian in a chroot.
# shellcheck shell=bash disable=SC2154 # check.sh sets the variables

debian=$scratch/debian
suite=${DEBIAN_SUITE:-bookworm}
# The untouched system and apt's downloads are kept between runs.
debian_cache=${XDG_CACHE_HOME:-$HOME/.cache}/othello-checks/$suite
# Folders of the host that the chroot sees, at the same paths.
shared_folders=()

make_debian() {
	((EUID == 0)) || fail "This check makes a chroot, so it needs root."
	mkdir -p "$debian_cache"/apt/{archives,lists}/partial
	[[ -d $debian_cache/root ]] || bootstrap_debian
	cp -a "$debian_cache/root" "$debian"
	{
		apt-config dump | sed -nE '/^Acquire::(https?::|Check-)/p'
		echo "Dir::Cache \"$debian_cache/apt\"; Dir::State::Lists \"$debian_cache/apt/lists\"; APT::Sandbox::User root;"
	} >"$debian/etc/apt/apt.conf.d/host"
	echo force-unsafe-io >"$debian/etc/dpkg/dpkg.cfg.d/throwaway"
}

bootstrap_debian() {
	need_packages debootstrap debian-archive-keyring
	local mirror=${DEBIAN_MIRROR-}
	# shellcheck disable=SC2016 # apt expands it
	[[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
	unshare --mount debootstrap --variant=minbase "$suite" "$scratch/root" ${mirror:+"$mirror"} >"$scratch/debootstrap.log" ||
		fail "$(tail "$scratch/debootstrap.log")"
	rm "$scratch"/root/var/cache/apt/archives/*.deb
	mv "$scratch/root" "$debian_cache/root"
}

# in_debian runs a command there, with nothing of our environment but the display.
# Its mounts and processes have namespaces of their own, so none outlives it or is seen by the host.
in_debian() {
	# shellcheck disable=SC2016 # the inner shell expands them
	local enter='
		root=$1 && shift
		while [ "$1" != -- ]; do mkdir -p "$root$1" && mount --rbind "$1" "$root$1" && shift || exit; done
		shift && mount -t proc proc "$root/proc" && chroot "$root" "$@"'
	unshare --mount --pid --kill-child sh -c "$enter" sh "$debian" /dev "$debian_cache/apt" "${shared_folders[@]}" -- \
		env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive ${DISPLAY:+"DISPLAY=$DISPLAY"} "$@"
}
