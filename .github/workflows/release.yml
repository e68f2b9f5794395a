# A tag such as v0.2.0 gives a draft release, with wheels, binaries, the source distribution and the crates.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the version in Cargo.toml
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .ci/release sdist crates pip-git cargo-git
      - uses: actions/upload-artifact@v4
        with:
          name: sources
          path: dist/*

  compiled:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs the glibc that it was built with, so Linux builds on the oldest system at hand.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build, try and pack the command
        env:
          BINARY: target/command/release/kestrel${{ matrix.suffix }}
          FOLDER: kestrel-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          cargo build --release --locked --target-dir target/command
          python .ci/try_install.py "$BINARY"
          mkdir dist "$FOLDER"
          cp "$BINARY" README.md LICENSE-* THIRD-PARTY-NOTICES "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile -c "dist/$FOLDER.zip" "$FOLDER"
          else
            tar czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --locked --out dist
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python .ci/try_install.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  draft:
    needs: [sources, compiled]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make the draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." dist/* SHA256SUMS
