# shellcheck shell=bash
# Exact clue counts: CPU seconds on one thread with the default engine, over seeds 1 to 40.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Request Mean Median Slowest
for request in 16 13 12 11 "14 --symmetry rotate180" "12 --symmetry rotate180"; do
  read -ra flags <<<"--clues $request"
  for seed in {1..40}; do
    measure windoku generate -j 1 --seed "$seed" "${flags[@]}"
    expect_unique 1 out
    [[ $(tr -d '.\n' <out | wc -c) == "${flags[1]}" ]] || fail "wrong clue count for seed $seed"
    echo "$cpu"
  done >seconds
  row "\`${flags[*]}\`" "$(awk '{ sum += $1 } END { printf "%.2f", sum / NR }' seconds) s" \
    "$(calc %.2f "$(median <seconds)") s" "$(calc %.2f "$(largest <seconds)") s"
done
measure yardstick check <"$DATA/minimal.txt"
printf '\nThe yardstick checks minimal.txt in %s s.\n' "$cpu"
