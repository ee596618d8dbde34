# shellcheck shell=bash
# Published puzzles with cages, lines and dots: CPU time for each, beside a peer's published times.
# As in those, starting the program does not count; reading the link does.
# $WINDOKU_PUBLISHED names the list. Its columns: link, kinds, "solve", solution, the peer's seconds.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

list=${WINDOKU_PUBLISHED:-$(dirname "$0")/../../../shared/modern/published.tsv}
[[ -f $list ]] || {
  echo "Skipped: there is no list of published puzzles."
  exit
}

for _ in $(seq "$rounds"); do
  measure windoku --version
  echo "$cpu"
done | smallest >start

while IFS=$'\t' read -r link _ wanted solution peer _; do
  [[ $wanted == solve ]] || continue
  measure windoku solve -j 1 <<<"$link"
  [[ $(cut -f 1,2 out) == "$solution"$'\tunique' ]] || fail "a published puzzle got $(cut -f 1,2 out)"
  echo "$(calc %.3f "$cpu - $(<start)") $peer"
done <"$list" | sort -g >seconds
measure yardstick check <"$DATA/minimal.txt"

table Puzzles Median "Nine in ten" Slowest "Total of those that the peer has" "The peer's total" Yardstick Start-up
awk -v unit="$cpu" -v start="$(<start)" '{ time[NR] = $1 } $2 != "-" { own += $1; peer += $2 } END {
  printf "| %d | %s | %s | %s | %.2f | %.2f | %s | %s |\n", NR, time[int((NR + 1) / 2)], time[int(NR * 0.9 + 0.99)], time[NR], own, peer, unit, start
}' seconds
