# shellcheck shell=bash
# Books with answers: CPU time, memory and size.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

table Work Result
for count in 200 2000; do
  windoku generate --engine hybrid --seed 1 --count "$count" --symmetry rotate180 --difficulty medium >book.txt
  measure_memory windoku print --answers -o book.pdf book.txt
  row "a book of $count puzzles" "$cpu s, $megabytes MB of memory, $(calc %.2f "$(wc -c <book.pdf) / 1e6") MB of PDF"
done
