# shellcheck shell=bash
# The site's size and start, and the JavaScript package's speed and memory beside the program's. Needs micromamba.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"
# shellcheck source=scripts/lib/build.sh
source "$(dirname "$0")/../lib/build.sh"
# shellcheck source=scripts/lib/emscripten.sh
source "$root/scripts/lib/emscripten.sh"

{
  "$root/scripts/site"
  use_toolchain
  install_missing "${site_test_packages[@]}"
  install_node_tools
} >&2
table Work Result
WINDOKU=$(command -v windoku) ROUNDS=$rounds node --expose-gc "$root/tests/benchmark/webassembly.js"
