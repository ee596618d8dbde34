# shellcheck shell=bash
# Rating, and generating by difficulty: CPU time on one thread.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# rate_all NAME [FLAG...]
rate_all() {
  rm -f unit seconds
  for _ in $(seq "$rounds"); do
    measure yardstick check <"$DATA/minimal.txt"
    echo "$cpu" >>unit
    measure_memory windoku rate -j 1 "${@:2}" "$DATA/rated.tsv"
    echo "$cpu" >>seconds
  done
  row "$1" "$(calc %.2f "$(smallest <seconds) * 1000 / $(wc -l <out)") ms each, $megabytes MB; yardstick $(smallest <unit) s"
}

table Work Result
rate_all "rate rated.tsv"
rate_all "rate --sort rated.tsv, which adds the effort" --sort
row "slowest rating of hard.txt" "$(slowest_line "$DATA/hard.txt" windoku rate -j 1) s"
windoku generate --engine hybrid --seed 7 --count 10000 >rows.txt
for count in 1000 10000; do
  head -n "$count" rows.txt >some.txt
  measure_memory windoku explain -j 2 --engine hybrid --positions --format json -o /dev/null some.txt
  row "$count minimal puzzles explained with positions, on two threads" "$cpu s, $megabytes MB"
done
for difficulty in easy medium hard expert extreme; do
  measure_memory windoku generate -j 1 --seed 1 --count 200 --symmetry rotate180 --difficulty "$difficulty"
  expect_unique 200 out
  row "200 half-turn puzzles, $difficulty" "$cpu s, $megabytes MB"
done
