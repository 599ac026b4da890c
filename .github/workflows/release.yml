# Builds and tests the three downloads for a tag such as v0.2.0, and puts them in a draft release.
# This has been linted with actionlint, and has never been run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since the archive needs a system as new as the one that built it.
        system: [windows-latest, macos-15, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install printgen
        run: python -m pip install -e ".[dev]"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(printgen --version | tr -d '\r')" = "printgen ${GITHUB_REF_NAME#v}"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Build
        run: python -m standalone

      - name: Install, run and remove it
        if: runner.os == 'Windows'
        run: |
          PRINTGEN_PROGRAM=dist/printgen/printgen.exe PRINTGEN_INSTALLER=$(echo dist/*-setup.exe) \
            python -m pytest tests/standalone
      - name: Unpack and run the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*.zip unpacked
          PRINTGEN_PROGRAM=dist/printgen/printgen python -m pytest tests/standalone
          PRINTGEN_PROGRAM=unpacked/printgen.app/Contents/MacOS/printgen \
            python -m pytest tests/standalone -k "builds or windowless"
      - name: Unpack and run the archive
        if: runner.os == 'Linux'
        run: |
          mkdir unpacked
          tar -xf dist/*.tar.gz -C unpacked
          PRINTGEN_PROGRAM=unpacked/printgen/printgen python -m pytest tests/standalone

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/printgen-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." printgen-*
