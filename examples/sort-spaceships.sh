#!/usr/bin/env bash
# sort-spaceships.sh FILE...: picks out the spaceships, and lists them from the fastest.
# It needs lifefate and jq on the PATH.
set -euo pipefail

# A file that can't be read (3) or proved (4) is no spaceship, and doesn't stop the others.
{ printf '%s\n' "$@" | lifefate classify --lines - --json --timeout 5 || (($? == 3 || $? == 4)); } |
  jq --slurp --raw-output '
    map(select(.class == "spaceship" and .lifespan == "0"))
    | sort_by(-.speed_value, .input)[]
    | [.speed, "period \(.period)", .input]
    | @tsv'
