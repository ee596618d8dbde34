# shellcheck shell=bash
# Reading, canonical forms and diagnosis, on one thread.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
repeated 200 "$DATA/minimal.txt" >million.txt
measure_memory windoku convert -j 1 million.txt
cmp -s out million.txt || fail "convert changed the puzzles"
row "read and write a million lines" "$cpu s, $megabytes MB"

repeated 40 "$DATA/minimal.txt" >batch.txt
measure windoku convert -j 1 --canonical batch.txt
row "canonical forms" "$(calc %.0f "200000 / $cpu") a second"
row "slowest check of typos.txt" "$(slowest_line "$DATA/typos.txt" windoku check -j 1) s"
