# Builds and tests the wheel and the downloads. For a version's tag, it also drafts a release with them.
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
  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the wheel, from a source archive
        run: |
          python -m pip install --constraint constraints.txt build
          python -m build
      - name: Check that the tag is the wheel's version
        if: github.ref_type == 'tag'
        run: ls "dist/robotnight-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - name: Install it outside the checkout, and play, print and serve
        run: |
          python -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --constraint constraints.txt dist/*.whl
          cd "$RUNNER_TEMP"
          venv/bin/robotnight simulate runaway-robot --games 2
          venv/bin/robotnight print runaway-robot --out kit.pdf
          venv/bin/robotnight serve --host 127.0.0.1 --port 8123 --data data --no-browser &
          server=$!
          trap 'kill "$server"' EXIT
          curl --fail --silent --retry 30 --retry-delay 1 --retry-connrefused --output page.html http://127.0.0.1:8123/
          grep --quiet 'assets/main' page.html
      - uses: actions/upload-artifact@v5
        with:
          name: wheel
          path: dist/*
          if-no-files-found: error

  download:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # These are the steps of `make test-app`, since Windows has no make.
      - name: Install the tools
        run: |
          python -m pip install "pip>=25.1"
          python -m pip install --constraint constraints.txt --group app-tools
      - name: Build the download, and test it
        run: python -m tests.download
      - uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [wheel, download]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
