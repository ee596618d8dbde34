# shellcheck shell=bash
# What a call from Python adds to a solve, and its memory over 100,000 calls. Needs micromamba.
set -euo pipefail
# shellcheck source=scripts/lib/build.sh
source "$(dirname "$0")/../lib/build.sh"
# shellcheck source=scripts/lib/python.sh
source "$root/scripts/lib/python.sh"

install_python_module "$(pwd -P)/python" >&2
python/from-git/bin/python "$root/tests/benchmark/calling.py" "$DATA/minimal.txt"
