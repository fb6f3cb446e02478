#!/usr/bin/env bash
# Runs all that has threads under the thread sanitizer: the server, the arena, training and `check`.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/stages.sh

export REDOUBT=$PWD/build-tsan/redoubt
work=$PWD/build-tsan/races

# The server's bots give way to other work, and the tests that wait for them would starve them.
renice 19 -p $$ >/dev/null

# A report goes to a file, since nobody reads the exit status of a server that a test kills.
export TSAN_OPTIONS="log_path='$work/report' second_deadlock_stack=1"

# shellcheck disable=SC2317  # These are called through `stage`.
{
  redoubt() {
    "$REDOUBT" "$@" --jobs 4 >/dev/null
  }

  arena() {
    redoubt match barrage level2 level4 --games 8 --nodes 50 --save "$work/games" &&
      redoubt match barrage level2 level4 --games 12 --nodes 50 --save "$work/games" --resume &&
      redoubt match tiny greedy "redoubt:'$REDOUBT' bot --bot random" --games 8 &&
      redoubt tournament legends-skirmish random greedy level1 --games 2 --nodes 20 &&
      redoubt check "$work/games"
  }

  training() {
    redoubt train barrage --plies 3000 --games 0 --learn-from "$work/games" --out "$work/army" &&
      redoubt train legends-skirmish --plies 1000 --games 0 --out "$work/legends"
  }

  no_reports() {
    ! grep -s '' "$work"/report.*
  }
}

required_stage "system packages" scripts/system-packages.sh build test
required_stage "Python packages" scripts/python-packages.sh test
required_stage "sanitized build" scripts/build.sh tsan
rm -rf "$work"
mkdir "$work"
stage "arena" arena
stage "training" training
stage "server" env REDOUBT_FULL=1 .venv/bin/python -m pytest --quiet --timeout 600 \
  tests/server/test_server_threads.py
stage "reports" no_reports
finish_stages
