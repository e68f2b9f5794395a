name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      # The system and the Rust that the checks are known to pass with. A newer Clippy may find more.
      image: rust:1.95-bookworm
      # Ray keeps its objects in shared memory, and some tests wait for orphaned processes to end.
      options: --shm-size 2g --init
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Fetch the face network's weights
        run: |
          constant() { sed -n "s/^const $1: &str = \"\(.*\)\";/\1/p" crates/media/src/detectors/weights.rs; }
          file=$RUNNER_TEMP/models/$(constant FILE)
          curl -fsSL --retry 3 --create-dirs -o "$file" \
            "$(constant HUB)/$(constant REPOSITORY)/resolve/$(constant REVISION)/$(constant FILE)"
          echo "$(constant SHA_256)  $file" | sha256sum --check
          echo "KESTREL_MODELS=$RUNNER_TEMP/models" >>"$GITHUB_ENV"
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: Check with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked --workspace --all-targets
