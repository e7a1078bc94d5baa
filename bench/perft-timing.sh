# shellcheck shell=bash
# What the perft comparisons share. Source it, and define `ours` and `theirs`: each takes a depth
# and any further arguments of `compare`, and prints the number of leaves.
#
# The two take turns for RUNS rounds (default 7). Each figure is the least CPU time seen, less the
# least start-up time.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Our leaf count. DAMOKU names the program (default build/damoku).
damoku_perft() {
    "${DAMOKU:-$(dirname "$0")/../build/damoku}" perft "$@" | tail -n 1
}

# Runs "ours" or "theirs", keeps its count, and adds its CPU time to a log for that depth.
measure() {
    local TIMEFORMAT='%3U %3S'
    { time "$@" >"$scratch/$1.count" 2>&3; } 3>&2 2>>"$scratch/$1.$2.times"
}

least_seconds() {
    awk '{ print $1 + $2 }' "$scratch/$1.$2.times" | sort -g | sed -n 1p
}

# compare NAME DEPTH [ARGUMENT...]
compare() {
    local name=$1 depth=$2 round program
    shift 2
    rm -f "$scratch"/*.times
    for ((round = 0; round < ${RUNS:-7}; round++)); do
        for program in ours theirs; do
            measure "$program" 1 "$@"
            measure "$program" "$depth" "$@"
        done
        if ! cmp -s "$scratch/ours.count" "$scratch/theirs.count"; then
            echo "$name: the two programs count different numbers of leaves" >&2
            exit 1
        fi
    done
    awk -v name="$name" -v depth="$depth" -v leaves="$(<"$scratch/ours.count")" \
        -v ours="$(least_seconds ours "$depth")" -v our_start="$(least_seconds ours 1)" \
        -v theirs="$(least_seconds theirs "$depth")" -v their_start="$(least_seconds theirs 1)" '
        BEGIN {
            if (ours <= our_start || theirs <= their_start) {
                print name ": the runs were too short to time" >"/dev/stderr"
                exit 1
            }
            ours = leaves / (ours - our_start) / 1e6
            theirs = leaves / (theirs - their_start) / 1e6
            printf "%-8s depth %d: %4.0f million leaves/s against %4.0f, %.2fx\n",
                name, depth, ours, theirs, ours / theirs
        }'
}
