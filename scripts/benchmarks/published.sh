# shellcheck shell=bash
# Published puzzles with cages, lines and dots: seconds by the clock from a link's line to its answer, beside a peer's
# published times. As with those, one process answers them all, so starting it does not count.
# $WINDOKU_PUBLISHED names the list. Its columns: link, kinds, "solve", solution, the peer's seconds.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

list=${WINDOKU_PUBLISHED:-$(dirname "$0")/../../../shared/modern/published.tsv}
[[ -f $list ]] || {
  echo "Skipped: there is no list of published puzzles."
  exit
}

coproc solver { windoku solve --quiet -j 1; }
while IFS=$'\t' read -r link _ wanted solution peer _; do
  [[ $wanted == solve ]] || continue
  start=$EPOCHREALTIME
  echo "$link" >&"${solver[1]}"
  read -r answer status _ <&"${solver[0]}"
  end=$EPOCHREALTIME
  [[ "$answer $status" == "$solution unique" ]] || fail "a published puzzle got $answer $status"
  echo "$(calc %.4f "$end - $start") $peer"
done <"$list" >unsorted
sort -g unsorted >seconds
measure yardstick check <"$DATA/minimal.txt"

table Puzzles Median "Nine in ten" Slowest "Total of those that the peer has" "The peer's total" Yardstick
awk -v unit="$cpu" '{ time[NR] = $1 } $2 != "-" { own += $1; peer += $2 } END {
  printf "| %d | %s | %s | %s | %.2f | %.2f | %s |\n", NR, time[int((NR + 1) / 2)], time[int(NR * 0.9 + 0.99)], time[NR], own, peer, unit
}' seconds
