name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      # On Linux this also lints, and builds the packages for Linux and Windows.
      - run: ${{ runner.os == 'Linux' && 'bash .ci/run' || 'scripts/test' }}

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # A Linux program needs a glibc as new as its builder's, so the builder is an old Debian.
          - {platform: linux, os: ubuntu-latest, container: "buildpack-deps:bookworm-scm"}
          - {platform: windows, os: ubuntu-latest, container: "buildpack-deps:bookworm-scm"}
          - {platform: macos, os: macos-latest, container: ""}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      # The first keeps the builder's paths out; the second, because git distrusts a container's checkout.
      GOFLAGS: -trimpath -buildvcs=false
      OTHELLO_MAINTAINER: ${{ vars.OTHELLO_MAINTAINER }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names the version in FyneApp.toml
        run: |
          # shellcheck source=/dev/null
          source scripts/lib.sh
          [[ $GITHUB_REF_NAME == "v$(app_detail Version)" ]] || fail "The tag must be v$(app_detail Version)."
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false
      - run: scripts/package ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/othello*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum othello* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Othello ${GITHUB_REF_NAME#v}" --notes "" othello* SHA256SUMS
