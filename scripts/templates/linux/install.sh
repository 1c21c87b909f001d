#!/bin/sh
# Installs @app_name@ under PREFIX, by default ~/.local, or removes it. Games and settings are kept.
set -eu
prefix=${PREFIX:-$HOME/.local}
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
cd "$(dirname "$0")"

case $* in
"")
	case $prefix in *[\"\`\$\\%]*)
		echo "A launcher cannot name the folder $prefix. Set PREFIX to another." >&2
		exit 1
		;;
	esac
	find share -type f | while read -r file; do install -D -m 644 "$file" "$prefix/$file"; done
	install -D bin/othello "$prefix/bin/othello"
	# The desktop's PATH may lack the folder, so the launcher names the program in full.
	program=$(printf %s "$prefix/bin/othello" | sed 's/[&|]/\\&/g')
	sed -i "/^Exec=/s| othello | \"$program\" |" "$prefix/share/applications/@app_id@.desktop"
	echo "@app_name@ is in your applications menu, and at $prefix/bin/othello."
	;;
--uninstall)
	find bin share -type f | while read -r file; do rm -f "$prefix/$file"; done
	rmdir "$prefix/share/doc/othello" 2>/dev/null || true
	echo "@app_name@ is removed. Your games are kept."
	;;
*)
	echo "Usage: [PREFIX=FOLDER] $0 [--uninstall]" >&2
	exit 2
	;;
esac

# A desktop that lacks one of these tools does not read its cache either.
update-mime-database "$prefix/share/mime" >/dev/null 2>&1 || true
update-desktop-database "$prefix/share/applications" >/dev/null 2>&1 || true
touch -c "$prefix/share/icons/hicolor"
