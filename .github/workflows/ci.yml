name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      XDG_CACHE_HOME: /var/cache/ci  # ccache's files and the record of clean lints
    steps:
      - name: Install git, without which the checkout is no repository
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: /var/cache/ci
          key: ci-${{ github.sha }}
          restore-keys: ci-
      - run: .ci/run
