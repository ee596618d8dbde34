# shellcheck shell=bash
# Every puzzle on one base of 11 clues, on one thread.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# sweep_like NAME PUZZLE [FINDS]
sweep_like() {
  measure_memory windoku sweep -j 1 --like "$2"
  cp out finds.txt
  local finds
  finds=$(wc -l <finds.txt)
  ((finds > 0 && finds == ${3:-finds})) || fail "the sweep like $2 found $finds puzzles"
  expect_unique "$finds" finds.txt
  row "$1" "$(awk '{ print $NF }' err)" "$finds" "$cpu s, $megabytes MB"
}

table Base Puzzles Unique Result
read -r puzzle count <"$DATA/sweep.tsv"
sweep_like "Three pairs and five singles" "$puzzle" "$count"
sweep_like "A triple, a pair and six singles" "$(sed -n 118p "$DATA/eleven.txt")"
sweep_like "Two pairs and seven singles" "$(sed -n 8p "$DATA/eleven.txt")"
