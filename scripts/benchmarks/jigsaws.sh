# shellcheck shell=bash
# A file in which every puzzle has rules of its own, so that nothing set up for one serves the next.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

count=10000
windoku generate --engine hybrid --rules windoku+jigsaw --seed 1 --count "$count" >jigsaws.txt
table "Solving 10,000 jigsaw Windokus, of $(cut -f 2 jigsaws.txt | sort -u | wc -l) maps" Result
for engine in sat hybrid; do
  measure_memory windoku solve -j 1 --engine "$engine" jigsaws.txt
  [[ $(grep -c unique out) == "$count" ]] || fail "not every jigsaw is unique on $engine"
  row "$engine" "$(calc %.2f "$cpu * 1000 / $count") ms each, $megabytes MB"
done
