# shellcheck shell=bash
# A hunt from nothing, on two threads.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
measure_memory windoku hunt --clues 11 -j 2 --count 2000 --time-limit 300 -o finds.txt
windoku convert --distinct finds.txt >distinct.txt
expect_unique 2000 distinct.txt
row "2,000 essentially different 11-clue puzzles" "$wall s, $megabytes MB"
