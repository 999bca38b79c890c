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
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: scripts/setup
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --features download --locked -- -D warnings
      - run: cargo fmt --manifest-path fuzz/Cargo.toml --check
      - run: cargo clippy --manifest-path fuzz/Cargo.toml --locked -- -D warnings
      - run: shellcheck scripts/download packaging/linux/install.sh

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: scripts/setup binaryen
      - run: scripts/web site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  download:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs on no older a glibc than it was built against. This has 2.28.
          - { os: ubuntu-latest, container: "almalinux:8" }
          - { os: macos-latest }
          # Otherwise the player would have to install Microsoft's C runtime.
          - { os: windows-latest, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - if: matrix.container
        run: |
          dnf install --assumeyes alsa-lib-devel gcc git systemd-devel tar wayland-devel xz
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - run: scripts/download downloads site
      - name: Try it
        run: |
          mkdir unpacked
          for archive in downloads/*; do tar -xf "$archive" -C unpacked --strip-components=1; done
          PATH=$PWD/unpacked/bin:$PWD/unpacked:$PATH
          skoolyard check springtide
          skoolyard new my_game --game
          skoolyard pack my_game --web my_site
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ runner.os }}
          path: downloads

  publish-site:
    if: github.ref == 'refs/heads/main'
    needs: [lint, test, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish-downloads:
    if: github.ref_type == 'tag'
    needs: [lint, test, download]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.xz --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md, in each download, says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
