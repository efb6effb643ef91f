name: CI

on:
  push:
    branches: [main]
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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --no-fail-fast
      - name: Put the snapshot diffs in the summary
        if: failure()
        run: cargo xtask summary >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the new snapshots
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: snapshots-${{ matrix.os }}
          path: xtask/snapshots/**/*.snap.new
          if-no-files-found: ignore

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
          FIREFOX: /usr/bin/firefox

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.85 --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo +1.85 build --locked --workspace
      - name: Compile the bundles with it
        run: |
          BUNDLE_RUSTC="$(rustup which --toolchain 1.85 rustc)" cargo test --package xtask --test tasks bundle::
