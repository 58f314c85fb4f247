name: Release

on:
  push:
    tags: ["v*"]
  # Builds and checks the archives without publishing them.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, as the archive needs its builder's glibc or a newer one.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[bundle]"
      - name: The tag matches the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__, end="")')"
      - run: python packaging/archive.py

      - name: Self-test the archive (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xauth
          .ci/check-archive
      - name: Self-test the archive (macOS)
        if: runner.os == 'macOS'
        timeout-minutes: 3
        run: |
          ditto -x -k dist/*.zip "$RUNNER_TEMP/my games"
          app="$RUNNER_TEMP/my games/shadow-snake/Shadow & Snake.app"
          codesign --verify --deep --strict "$app"
          "$app/Contents/MacOS/shadow-snake" selftest
      - name: Self-test the archive (Windows)
        if: runner.os == 'Windows'
        timeout-minutes: 3
        run: |
          python -m zipfile --extract dist/*.zip "build/my games"
          "build/my games/shadow-snake/shadow-snake-console.exe" selftest
          "build/my games/shadow-snake/shadow-snake.exe" selftest

      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ runner.os }}
          path: dist/shadow-snake-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: sha256sum --check -- *.sha256
      - run: gh release create "$GITHUB_REF_NAME" shadow-snake-* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
