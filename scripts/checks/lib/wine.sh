# A fresh Windows, as Wine makes it.
# shellcheck shell=bash disable=SC2034,SC2154 # check.sh sets and reads the variables

start_wine() {
	need_packages wine wine64 fonts-wine
	# The overrides keep Wine from offering downloads and from adding to the host's menus.
	export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
	mkdir "$WINEPREFIX"
	at_finish='wineserver --kill; wineserver --wait'
	wineserver --persistent
	timeout 600 wine wineboot --init >/dev/null 2>&1
	supply_random_numbers
}

# Go's runtime needs bcryptprimitives.dll, which Wine 8 lacks. This one forwards to an older equivalent.
supply_random_numbers() {
	local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	[[ ! -e $library ]] || return 0
	printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$scratch/forward.def"
	for_windows x86_64-w64-mingw32-gcc -shared -o "$library" "$scratch/forward.def"
}
