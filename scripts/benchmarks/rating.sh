# shellcheck shell=bash
# Rating, and generating by difficulty: CPU time on one thread.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
measure_memory windoku rate -j 1 "$DATA/rated.tsv"
row "rate rated.tsv" "$(calc %.2f "$cpu * 1000 / $(wc -l <out)") ms each, $megabytes MB"
measure_memory windoku rate -j 1 --sort "$DATA/rated.tsv"
row "rate --sort rated.tsv, which adds the effort" "$(calc %.2f "$cpu * 1000 / $(wc -l <out)") ms each, $megabytes MB"
row "slowest rating of hard.txt" "$(slowest_line "$DATA/hard.txt" windoku rate -j 1) s"
for difficulty in easy medium hard expert extreme; do
  measure_memory windoku generate -j 1 --seed 1 --count 200 --symmetry rotate180 --difficulty "$difficulty"
  expect_unique 200 out
  row "200 half-turn puzzles, $difficulty" "$cpu s, $megabytes MB"
done
