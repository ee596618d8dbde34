# shellcheck shell=bash
# CPU time for each puzzle on one thread, and how many times faster than the yardstick that is.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# The yardstick and `sat` are slow, so they take only the first of the puzzles.
all=50000 sat_share=5000 yardstick_seconds=2
works=(minimal hard eleven classic generate)
declare -A micros

# record SOLVER WORK PUZZLES: notes the last measurement, if it is the quickest yet.
record() {
  micros[$1,$2]=$(printf '%s\n' "$(calc %.4f "$cpu * 1e6 / $3")" "${micros[$1,$2]:-inf}" | smallest)
}

# figure SOLVER WORK
figure() {
  local time=${micros[$1,$2]:-} format=%.0f
  [[ -n $time ]] || { echo -; return; }
  if ((${time%.*} < 100)); then format=%.3g; fi
  echo "$(calc $format "$time") ($(calc %.3g "${micros[yardstick,$2]} / $time")x)"
}

rules_of() { if [[ $1 == classic ]]; then echo classic; else echo windoku; fi; }

# run_yardstick WORK PUZZLES
run_yardstick() {
  if [[ $1 == generate ]]; then
    measure yardstick generate "$2" 1
  else
    head -n "$2" "$1.txt" >share.txt
    measure yardstick check "$(rules_of "$1")" <share.txt
    cut -d ' ' -f 2 out >solutions
  fi
}

# run_windoku ROW WORK ENGINE PATH PUZZLES
run_windoku() {
  export WINDOKU_VECTOR=$4
  if [[ $2 == generate ]]; then
    measure windoku generate -j 1 --engine "$3" --seed 1 --count "$5"
    head -n 1000 out >first.txt
    expect_unique 1000 first.txt
  else
    head -n "$5" "$2.txt" >share.txt
    measure windoku solve -j 1 --engine "$3" --rules "$(rules_of "$2")" share.txt
    awk 'NR == FNR { solution[NR] = $0; next } FNR in solution && $1 "" != solution[FNR] { exit 1 }' solutions out ||
      fail "$1 disagrees with the yardstick on $2"
  fi
  [[ $(wc -l <out) == "$5" ]] || fail "$1 did not finish $2"
  record "$1" "$2" "$5"
}

# run_on_exports ROW WORK FORMAT COMMAND...: a process for each of 20 puzzles, not counting the export.
run_on_exports() {
  local total=0 line
  while read -r line; do
    windoku export --format "$3" --rules "$(rules_of "$2")" -o "model.$3" "$line"
    measure "${@:4}" </dev/null
    grep -qiE '^s SATISFIABLE|optimal solution found' out || fail "$1 solved nothing"
    total=$(calc %.3f "$total + $cpu")
  done < <(head -n 20 "$2.txt")
  cpu=$total
  record "$1" "$2" 20
}

paths=()
for path in avx512 avx2 portable; do
  if WINDOKU_VECTOR=$path windoku --version >/dev/null 2>&1; then paths+=("$path"); fi
done
for work in hard eleven; do repeated $((all / $(wc -l <"$DATA/$work.txt") + 1)) "$DATA/$work.txt" >"$work.txt"; done
for work in minimal classic; do
  windoku generate -q --rules "$(rules_of "$work")" --engine hybrid --seed 1 --count "$all" >"$work.txt"
done

for work in "${works[@]}"; do
  run_yardstick "$work" 400
  share=$(calc %d "400 * int($yardstick_seconds / $cpu + 1)")
  ((share < all)) || share=$all
  for _ in $(seq "$rounds"); do
    run_yardstick "$work" "$share"
    record yardstick "$work" "$share"
    for path in "${paths[@]}"; do run_windoku "hybrid, $path" "$work" hybrid "$path" "$all"; done
    run_windoku sat "$work" sat "${paths[0]}" "$sat_share"
  done
  [[ $work != generate ]] || continue
  run_on_exports cadical "$work" cnf cadical model.cnf
  run_on_exports cbc "$work" lp cbc model.lp solve
  run_on_exports glpsol "$work" lp glpsol --lp model.lp
done
measure qqwing --solve --count-solutions --one-line < <(head -n 2000 classic.txt)
record qqwing classic 2000

table "Microseconds a puzzle" minimal hard.txt eleven.txt "minimal classic" "generating minimal"
for solver in "${paths[@]/#/hybrid, }" yardstick sat qqwing cadical cbc glpsol; do
  figures=()
  for work in "${works[@]}"; do figures+=("$(figure "$solver" "$work")"); done
  row "$solver" "${figures[@]}"
done
