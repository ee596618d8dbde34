# shellcheck shell=bash
# Books with answers and front pages, and daily pictures: CPU time, memory and size.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# printed WORK OUTPUT FLAG...: prints puzzles.txt into a folder of its own.
printed() {
  rm -rf printed && mkdir printed
  measure_memory windoku print -o "printed/$2" "${@:3}" puzzles.txt
  row "$1" "$cpu s, $megabytes MB of memory, $(calc %.2f "$(cat printed/* | wc -c) / 1e6") MB written"
}

windoku generate --engine hybrid --seed 1 --count 2000 --symmetry rotate180 --difficulty medium >all.txt
echo 'All rights reserved.' >front.txt

table Work Result
for count in 200 2000; do
  head -n "$count" all.txt >puzzles.txt
  printed "a book of $count puzzles, with answers and front pages" book.pdf \
    --title Windoku --front front.txt --contents --how-to --answers
done

seq -f 'Day %g' 365 | paste <(head -n 365 all.txt) - >puzzles.txt
printed "365 PNG pictures, with captions and previous answers" day.png --captions --previous-answer --name-by-note
