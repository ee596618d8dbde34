# shellcheck shell=bash
# shellcheck disable=SC2154  # $root, $cores and $cache are build.sh's
# The Python module's tools and build. Source it after build.sh.

python_packages=(python=3.12 pip 'scikit-build-core>=1.1' 'pybind11>=3' pytest ruff=0.16 mypy=1.20)
python_tools=$cache/python-$(cksum <<<"${python_packages[*]}" | cut -d ' ' -f 1)

install_python_tools() { fetch_programs "$python_tools" "${python_packages[@]}"; }

# install_python_module FOLDER. Installs the working tree by a git URL into the new environment FOLDER/from-git, which
# also sees the tools, and leaves the wheel in FOLDER.
install_python_module() (
  install_python_tools
  git init --quiet "$1/source"
  local git=(git --git-dir "$1/source/.git" --work-tree "$root" -c user.name=windoku -c user.email=)
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --no-gpg-sign --no-verify --message 'The working tree'

  # pip keeps the wheel of a commit, so the second command compiles nothing.
  local request=(--quiet --no-index --no-build-isolation --cache-dir "$1/cache"
    --config-settings build-dir=build "git+file://$1/source@$("${git[@]}" rev-parse HEAD)")
  # With paths relative to pip's clone, ccache serves the next run.
  export TMPDIR=$1 CCACHE_BASEDIR=$1 CCACHE_NOHASHDIR=1 CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
  "$python_tools/bin/python" -m venv --system-site-packages --without-pip "$1/from-git"
  "$1/from-git/bin/python" -m pip install "${request[@]}"
  "$1/from-git/bin/python" -m pip wheel --wheel-dir "$1" "${request[@]}"
)
