# shellcheck shell=bash
# shellcheck disable=SC2154  # $cache is packages.sh's
# What the WebAssembly build needs. It is fetched once, into a folder outside the checkout, and a change of version
# fetches it anew. Source build.sh first.

toolchain_packages=(emscripten=4.0.9 nodejs=20)
# Emscripten's package brings binaryen 117, which fails on an optimised link.
binaryen_package=binaryen=121
# For the others, the headers of Debian's -dev packages are enough.
source_packages=(cadical utf8proc)

toolchain=$cache/$(IFS=- && echo "${toolchain_packages[*]//=/-}")
binaryen=$cache/${binaryen_package/=/-}
sources=$cache/sources

# With lists of apt's own, so that it needs no root and the system's settings stay as they are.
fetch_sources() (
  [[ ! -d $sources ]] || return 0
  echo "Fetching Debian's sources into $sources: ${source_packages[*]}"
  work=$(mktemp -d "$cache/fetch.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || return
  mkdir -p lists/partial sources
  # shellcheck disable=SC2016  # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  for package in "${source_packages[@]}"; do
    "${apt[@]}" source --download-only "$package" >/dev/null
    dpkg-source -q --no-check --extract "$package"_*.dsc "sources/$package" # apt has checked it
  done
  mv sources "$sources"
)

# Also puts Emscripten and Node.js 20 first on the PATH.
use_toolchain() {
  mkdir -p "$cache"
  (
    flock 9
    fetch_programs "$toolchain" "${toolchain_packages[@]}"
    fetch_programs "$binaryen" "$binaryen_package"
    fetch_sources
  ) 9<"$cache"
  export PATH=$toolchain/bin:$PATH EM_BINARYEN_ROOT=$binaryen EM_COMPILER_WRAPPER=ccache
}
