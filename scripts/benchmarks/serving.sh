# shellcheck shell=bash
# The page's size, and the server's speed and memory on loopback. Every answer is compared with the command line's.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
WINDOKU=$(command -v windoku) node "$(dirname "$0")/../../tests/benchmark/serving.js"
