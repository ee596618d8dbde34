# shellcheck shell=bash
# What every script needs to build the project. Sourcing it sets $root, the top of the checkout.

root=$(CDPATH='' cd -- "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Waits until no other script is installing or building here, and holds them off until this shell ends.
# Call it in a subshell.
take_turn() {
  exec 9<"$root"
  if command -v flock >/dev/null; then flock 9; fi
}

# Installs the tools of package-lock.json, unless they are there as it lists them.
install_node_tools() {
  local installed=$root/node_modules/.installed-lock.json
  cmp -s "$root/package-lock.json" "$installed" && return
  npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error
  cp "$root/package-lock.json" "$installed"
}

# configure FOLDER [CMAKE_OPTION...]. A folder that exists keeps its generator and its other options.
configure() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" -B "$root/$1" --log-level=WARNING "${@:2}"
}

# build FOLDER [TARGET]
build() {
  cmake --build "$root/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" --target "${2:-all}"
}

# run_tests FOLDER
run_tests() {
  ctest --test-dir "$root/$1" --parallel "$cores" --output-on-failure --no-tests=error --progress
}
