# shellcheck shell=bash
# New cages, dots and thermometers: CPU seconds for one Windoku, on one thread with the default engine.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# cell KIND [DIFFICULTY]: the median, the slowest and the median of given digits, over 11 seeds.
cell() {
  : >puzzles
  for seed in {1..11}; do
    measure windoku generate -j 1 --seed "$seed" --rules "windoku+$1" ${2:+--difficulty "$2"}
    cat out >>puzzles
    echo "$cpu"
  done >seconds
  [[ $(windoku solve puzzles | grep -c unique) == 11 ]] || fail "not every $1 puzzle is unique"
  [[ -z ${2:-} || $(windoku rate puzzles | grep -cw "$2") == 11 ]] || fail "not every $1 puzzle is $2"
  printf '%s s (%s), %s digits' "$(calc %.2f "$(median <seconds)")" "$(calc %.2f "$(largest <seconds)")" \
    "$(cut -f 1 puzzles | tr -cd '1-9\n' | awk '{ print length }' | median)"
}

table "Median (slowest)" ungraded easy medium hard
for kind in killer kropki thermo; do
  cells=()
  for difficulty in "" easy medium hard; do
    cells+=("$(cell "$kind" "$difficulty")")
  done
  row "\`windoku+$kind\`" "${cells[@]}"
done
