name: Release

on:
  push:
    tags: ["v*"]
  # Builds and checks the downloads without publishing them.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  source:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: The tag matches the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: pipx run build --sdist
      - run: python packaging/downloads.py dist/*
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist/*
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel~=4.4"
      - run: python -m cibuildwheel --output-dir dist
      - run: python packaging/downloads.py dist/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      # A bundle can need as new a glibc as its builder's, and Debian 11 has 2.31.
      - name: Build the archive in a container
        run: >
          docker run --rm --user "$(id -u):$(id -g)" --env HOME=/tmp --volume "$PWD:/source" --workdir /source
          python:3.13-bullseye
          sh -ec 'python -m venv /tmp/venv; /tmp/venv/bin/pip install -e ".[bundle]";
          /tmp/venv/bin/python packaging/archive.py'
      - run: python3 packaging/installer.py dist/*.tar.gz
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xauth desktop-file-utils
      - run: .ci/check-archive
      - run: .ci/check-deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux-${{ runner.arch }}
          path: dist/shadow-snake-*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[bundle]"
      - run: python packaging/archive.py
      - run: python packaging/installer.py dist/*.zip
      - name: Self-test the app from the disk image
        timeout-minutes: 5
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          app="$RUNNER_TEMP/my games/Shadow & Snake.app"
          ditto "$RUNNER_TEMP/image/Shadow & Snake.app" "$app"
          codesign --verify --deep --strict "$app"
          "$app/Contents/MacOS/shadow-snake" selftest
      - uses: actions/upload-artifact@v7
        with:
          name: macos-${{ runner.arch }}
          path: dist/shadow-snake-*
          if-no-files-found: error

  windows-archive:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[bundle]"
      - run: python packaging/archive.py
      - uses: actions/upload-artifact@v7
        with:
          name: windows-archive
          path: dist/shadow-snake-*
          if-no-files-found: error

  # On Linux, whose NSIS can write a 64-bit installer: the kind that .ci/windows tries.
  windows-installer:
    needs: windows-archive
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: windows-archive
          path: dist
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq nsis
      - run: python3 packaging/installer.py dist/*.zip
      - uses: actions/upload-artifact@v7
        with:
          name: windows-installer
          path: dist/*-setup.exe*
          if-no-files-found: error

  windows-check:
    needs: windows-installer
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v8
        with:
          pattern: windows-*
          merge-multiple: true
          path: dist
      - run: python .ci/check_windows.py

  publish:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [test, source, wheels, linux, macos, windows-check]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum --check -- *.sha256
      - run: gh release create "$GITHUB_REF_NAME" shadow?snake-* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
