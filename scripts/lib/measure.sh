# shellcheck shell=bash
# shellcheck disable=SC2034  # the parts of the benchmark read the results
# What the parts of the benchmark share. They run in a scratch folder, with the puzzle sets in $DATA.
set -euo pipefail

# Other work on the host only ever adds time, so each side of a ratio is its quickest in so many alternating rounds.
rounds=5

fail() {
  echo "benchmark: $1" >&2
  exit 1
}

# calc FORMAT EXPRESSION
calc() { awk "BEGIN { printf \"$1\", $2 }"; }

row() {
  printf '| %s ' "$@"
  echo '|'
}

table() {
  row "$@"
  row "${@/*/---}"
}

# measure COMMAND...: runs it with its output in the file `out`, and sets $cpu and $wall (seconds, whole process).
# Exit 1 is a verdict, and 10 and 20 are a SAT solver's; anything else is a failed run and no measurement.
measure() {
  local TIMEFORMAT='%3U %3S %3R' user system status=0
  { time "$@" >out 2>err || status=$?; } 2>timing
  [[ $status =~ ^(0|1|10|20)$ ]] || fail "$* ended with $status: $(<err)"
  read -r user system wall <timing
  cpu=$(calc %.3f "$user + $system")
}

# As `measure`, and sets $megabytes, the peak resident memory.
measure_memory() {
  measure /usr/bin/time --quiet --format %M --output memory "$@"
  megabytes=$(calc %.0f "$(<memory) / 1024")
}

# repeated TIMES FILE
repeated() { awk -v times="$1" '{ line[NR] = $0 } END { while (times-- > 0) for (i = 1; i <= NR; i++) print line[i] }' "$2"; }

# expect_unique COUNT FILE [RULES]
expect_unique() {
  [[ $(yardstick check "${3:-windoku}" <"$2" | grep -c ^unique) == "$1" ]] || fail "$2 does not hold $1 unique puzzles"
}

# These three read one number a line.
median() { sort -g | awk '{ value[NR] = $1 } END { print (value[int((NR + 1) / 2)] + value[int(NR / 2) + 1]) / 2 }'; }
smallest() { sort -g | sed -n 1p; }
largest() { sort -g | tail -n 1; }

# slowest_line FILE COMMAND...: the most CPU seconds that the command takes on any one line, start-up included.
slowest_line() {
  local line
  while read -r line; do
    measure "${@:2}" <<<"$line"
    echo "$cpu"
  done <"$1" | largest
}
