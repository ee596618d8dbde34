# shellcheck shell=bash
# Long batches, threads, start-up and the worst cases.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
for thousands in 10 100; do
  windoku generate --engine hybrid --seed 1 --count "${thousands}000" >batch.txt
  measure_memory windoku solve -j 1 batch.txt
  row "sat, $thousands,000 different puzzles" "$(calc %.0f "$cpu * 1000 / $thousands") µs each, $megabytes MB"
done

repeated 200 "$DATA/minimal.txt" >million.txt
measure_memory windoku solve --engine hybrid million.txt
row "hybrid, a million puzzles on all cores" "$wall s, $megabytes MB"

speed_up() {
  rm -f seconds-?
  for _ in $(seq "$rounds"); do
    for threads in 1 2; do
      measure windoku "$@" -j "$threads"
      echo "$wall" >>"seconds-$threads"
    done
  done
  calc %.2f "$(smallest <seconds-1) / $(smallest <seconds-2)"
}
row "two threads against one, hybrid" "$(speed_up solve --engine hybrid million.txt)x"
row "two threads against one, sat" "$(speed_up solve "$DATA/minimal.txt")x"

for engine in sat hybrid; do
  seconds=$(head -n 21 "$DATA/minimal.txt" | while read -r puzzle; do
    measure windoku solve --engine "$engine" "$puzzle"
    echo "$wall"
  done | median)
  row "one puzzle with start-up, $engine" "$(calc %.0f "$seconds * 1000") ms"
done
row "slowest of sparse.txt with start-up, hybrid" "$(slowest_line "$DATA/sparse.txt" windoku solve -j 1 --engine hybrid) s"
row "slowest proof for hard.txt" "$(slowest_line "$DATA/hard.txt" windoku prove -o proof) s"
