# Every check. pages.yml and release.yml run it first, and publish what it built.
name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      - name: Install git, without which the checkout is no repository
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - uses: actions/cache@v5
        with:
          # The toolchains beside these are gigabytes, and as quickly fetched anew.
          path: |
            /var/cache/ci/ccache
            /var/cache/ci/windoku/lint
          key: ci-${{ github.sha }}
          restore-keys: ci-
      - run: .ci/run
      - run: cpack
        working-directory: build
      - uses: actions/upload-artifact@v6
        with:
          name: built
          if-no-files-found: error
          path: |
            build/site/
            build/windoku.html
            build/windoku-*.tgz
            build/windoku_*.deb
