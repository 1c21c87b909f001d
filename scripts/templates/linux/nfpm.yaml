name: othello
version: "@version@"
arch: "@arch@"
section: games
priority: optional
maintainer: "@maintainer@"
description: |
  @summary@
  The board game also known as Reversi, against a friend or the computer,
  in a window or in the terminal.
# There are no install scripts: each system's own triggers refresh its menus, icons and file types.
contents:
  - {src: "@tree@/bin/", dst: /usr/bin}
  - {src: "@tree@/share/", dst: /usr/share}
  - {dst: /usr/share/doc/othello, type: dir, packager: rpm}
overrides:
  deb:
    depends: [@deb_depends@]
    # libdecor draws the title bar on GNOME's Wayland.
    recommends: [libdecor-0-0, hicolor-icon-theme, shared-mime-info]
  rpm:
    depends: [@rpm_depends@]
    recommends: [libdecor-0.so.0()(64bit), hicolor-icon-theme, shared-mime-info]
deb:
  compression: zstd
rpm:
  compression: zstd
  buildhost: localhost
