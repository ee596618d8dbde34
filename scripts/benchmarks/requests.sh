# shellcheck shell=bash
# What a setter asks for: CPU seconds for one puzzle, on one thread with the default engine.
# shellcheck source=scripts/lib/measure.sh
source "$(dirname "$0")/../lib/measure.sh"

# seconds_row LABEL: from the file `seconds`.
seconds_row() { row "$1" "$(calc %.2f "$(median <seconds)") s" "$(calc %.2f "$(largest <seconds)") s"; }

table Request Median Slowest
for clues in 30 20 14 12; do
  windoku generate --engine hybrid --seed 1 --count 11 --symmetry rotate180 --clues "$clues" | tr 1-9 '#' >patterns
  while read -r pattern; do
    measure windoku generate -j 1 --seed 1 --pattern "$pattern"
    expect_unique 1 out
    [[ $(tr 1-9 '#' <out) == "$pattern" ]] || fail "the clues are off the pattern $pattern"
    echo "$cpu"
  done <patterns >seconds
  seconds_row "\`--pattern\`, 11 half-turn patterns of $clues clues"
done

for technique in "naked pair" X-wing "hidden pair" "naked triple" swordfish "hidden triple" "two strong links" \
  XY-wing XYZ-wing; do
  for seed in {1..7}; do
    measure windoku generate -j 1 --seed "$seed" --technique "$technique"
    expect_unique 1 out
    [[ $(windoku rate out | cut -f 4) == "$technique" ]] || fail "seed $seed is no practice for $technique"
    echo "$cpu"
  done >seconds
  seconds_row "\`--technique '$technique'\`, 7 seeds"
done

for technique in "naked pair" X-wing; do
  for seed in {1..7}; do
    measure windoku generate -j 1 --seed "$seed" --technique "$technique" --for-both
    expect_unique 1 out
    [[ $({ windoku rate out && windoku rate --no-hidden-windows out; } | cut -f 4 | uniq) == "$technique" ]] ||
      fail "seed $seed is no practice for $technique for both players"
    echo "$cpu"
  done >seconds
  seconds_row "\`--technique '$technique' --for-both\`, 7 seeds"
done

# The yardstick knows no jigsaws, so the other engine checks these.
for symmetry in none rotate180; do
  for seed in {1..21}; do
    measure windoku generate -j 1 --seed "$seed" --rules windoku+jigsaw --symmetry "$symmetry"
    windoku solve --engine hybrid out >/dev/null || fail "the jigsaw of seed $seed is not unique"
    echo "$cpu"
  done >seconds
  seconds_row "\`--rules windoku+jigsaw --symmetry $symmetry\`, 21 seeds"
done

for difficulty in easy medium hard expert extreme; do
  windoku generate --engine hybrid --seed 1 --count 200 --difficulty "$difficulty"
done >graded
printf '\nOne seed gives %s essentially different solutions in 200 puzzles of each of the five grades.\n' \
  "$(windoku convert --distinct-solutions graded 2>/dev/null | wc -l)"
