# shellcheck shell=bash
# CPU time for each puzzle on one thread, and how many times faster than the yardstick that is.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

yardstick_seconds=5
works=(minimal hard eleven classic generate)
declare -A puzzles micros

# record SOLVER WORK PUZZLES: notes the last measurement, if it is the quickest yet.
record() {
  micros[$1,$2]=$(printf '%s\n' "$(calc %.4f "$cpu * 1e6 / $3")" "${micros[$1,$2]:-inf}" | smallest)
}

# figure SOLVER WORK
figure() {
  local time=${micros[$1,$2]:-} format=%.0f
  [[ -n $time ]] || { echo -; return; }
  if ((${time%.*} < 100)); then format=%.1f; fi
  echo "$(calc $format "$time") ($(calc %.3g "${micros[yardstick,$2]} / $time")x)"
}

rules_of() { if [[ $1 == classic ]]; then echo classic; else echo windoku; fi; }

run_yardstick() {
  if [[ $1 == generate ]]; then
    measure yardstick generate "${puzzles[$1]}" 1
  else
    measure yardstick check "$(rules_of "$1")" <"$1.txt"
  fi
}

# Repeats the work until the yardstick needs its five seconds.
size_work() {
  puzzles[$1]=200
  if [[ $1 != generate ]]; then puzzles[$1]=$(wc -l <"$1.txt"); fi
  run_yardstick "$1"
  local times
  times=$(calc %d "$yardstick_seconds / $cpu + 1")
  puzzles[$1]=$((${puzzles[$1]} * times))
  if [[ $1 != generate ]]; then repeated "$times" "$1.txt" >longer && mv longer "$1.txt"; fi
}

# run_windoku ROW WORK ENGINE PATH SHARE: on one in SHARE of the puzzles, for the slow rows.
run_windoku() {
  local count=$((${puzzles[$2]} / $5))
  export WINDOKU_VECTOR=$4
  if [[ $2 == generate ]]; then
    measure windoku generate -j 1 --engine "$3" --seed 1 --count "$count"
    expect_unique "$count" out
  else
    head -n "$count" "$2.txt" >share.txt
    measure windoku solve -j 1 --engine "$3" --rules "$(rules_of "$2")" share.txt
    cut -f 1 out | cmp -s - <(head -n "$count" solutions) || fail "$1 disagrees with the yardstick on $2"
  fi
  record "$1" "$2" "$count"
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
cp "$DATA"/{minimal,hard,eleven}.txt .
windoku generate --rules classic --engine hybrid --seed 1 --count 2000 >classic.txt

for work in "${works[@]}"; do
  size_work "$work"
  for _ in $(seq "$rounds"); do
    run_yardstick "$work"
    record yardstick "$work" "${puzzles[$work]}"
    cut -d ' ' -f 2 out >solutions
    for path in "${paths[@]}"; do run_windoku "hybrid, $path" "$work" hybrid "$path" 1; done
    run_windoku sat "$work" sat "${paths[0]}" 8
  done
  [[ $work != generate ]] || continue
  run_on_exports cadical "$work" cnf cadical model.cnf
  run_on_exports cbc "$work" lp cbc model.lp solve
  run_on_exports glpsol "$work" lp glpsol --lp model.lp
done
measure qqwing --solve --count-solutions --one-line < <(head -n 2000 classic.txt)
record qqwing classic 2000

table "Microseconds a puzzle" minimal.txt hard.txt eleven.txt "minimal classic" "generating minimal"
for solver in "${paths[@]/#/hybrid, }" yardstick sat qqwing cadical cbc glpsol; do
  figures=()
  for work in "${works[@]}"; do figures+=("$(figure "$solver" "$work")"); done
  row "$solver" "${figures[@]}"
done
