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
  build:
    strategy:
      matrix:
        include:
          # The oldest runner, so that the binaries load with an older C library too.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      NAME: ${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v6
      # Apart, so that the solvers are built without the judge's features.
      - run: cargo build --release --locked --package boj16946 --package boj14502
      - run: cargo build --release --locked --package xtask --bin gridjudge
      - name: Let the judge accept the solvers, and pack all three
        run: |
          cd target/release
          for problem in boj16946 boj14502; do ./gridjudge "$problem" -- "./$problem$SUFFIX"; done
          tar -czf "../../gridjudge-$NAME.tar.gz" {gridjudge,boj16946,boj14502}"$SUFFIX"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: gridjudge-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Attach the archives to the tag's release
        run: |
          gh run download "$GITHUB_RUN_ID" --dir archives
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/*/*.tar.gz --clobber
