# shellcheck shell=bash
# shellcheck disable=SC2034  # the scripts that source this file use the lists
# The Debian packages that each job needs, and the means to install them.

program_packages=(
  g++ cmake ninja-build ccache pkg-config esbuild
  libcadical-dev libcxxopts-dev libfmt-dev libhwy-dev libtbb-dev
  libutf8proc-dev nlohmann-json3-dev libcpp-httplib-dev
  libcairo2-dev libpango1.0-dev libpng-dev fonts-inter
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev
  cadical minisat picosat coinor-cbc glpk-utils
  parallel
  curl git dpkg-dev file jq procps
  poppler-utils fonts-noto-cjk
  nodejs chromium
)
# Debian's npm is a package of its own, but other builds of Node.js bring theirs and conflict with it.
command -v npm >/dev/null || test_packages+=(npm)
site_packages=(
  cmake ninja-build ccache esbuild dpkg-dev libdeflate-tools librsvg2-bin
  libfmt-dev libhwy-dev nlohmann-json3-dev
)
site_test_packages=(chromium firefox-esr poppler-utils)
lint_packages=(clang-format-16 clang-tidy-16 clang-tools-16 shellcheck)
libcxx_packages=(clang-19 libc++-19-dev libc++abi-19-dev)
fuzz_packages=(clang-16 libclang-rt-16-dev)
benchmark_packages=(time nodejs cadical qqwing coinor-cbc glpk-utils)

# Installs those of the named packages that are missing. Other systems are left to their own package manager,
# as is an active conda environment.
install_missing() {
  if ! command -v dpkg-query >/dev/null || [[ -e ${CONDA_PREFIX:-/nonexistent}/include/cadical.hpp ]]; then
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package} ' "$@" 2>/dev/null || true)
  for package; do
    [[ " $installed" == *" installed:$package "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
      return 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" >/dev/null
}

# Tools that Debian lacks go here, outside the checkout, so that a new clone finds them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/windoku

# fetch_programs FOLDER PACKAGE...
fetch_programs() {
  [[ ! -e $1/.complete ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH, to get ${*:2} from conda-forge." >&2
    return 2
  fi
  echo "Fetching from conda-forge into $1: ${*:2}"
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
  touch "$1/.complete"
}
