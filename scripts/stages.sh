# shellcheck shell=bash
# Timed stages, for scripts that go on after a failure and report everything at the end.

stage_lines=()
stages_failed=0
side_job=
side_log=

# stage NAME COMMAND...
# The command runs as a condition, where `set -e` is off: a function must chain its steps with &&.
stage() {
  local name=$1 started=$SECONDS verdict=ok
  shift
  echo "==> $name"
  if ! "$@"; then
    verdict=FAILED
    stages_failed=1
  fi
  stage_lines+=("$(printf '%-20s %4d s  %s' "$name" $((SECONDS - started)) "$verdict")")
}

# A stage that the later ones cannot do without.
required_stage() {
  local failed_before=$stages_failed
  stages_failed=0
  stage "$@"
  if ((stages_failed)); then
    finish_stages
  fi
  stages_failed=$failed_before
}

# A stage that runs beside the later ones, one at a time. Its output is shown when they have ended.
side_stage() {
  side_log=$(mktemp)
  # A process group of its own lets an interrupted run stop all of it.
  set -m
  (
    stages_failed=0
    stage "$@"
    echo "${stage_lines[${#stage_lines[@]} - 1]}"
    exit "$stages_failed"
  ) </dev/null >"$side_log" 2>&1 &
  side_job=$!
  set +m
  trap 'rm -f "$side_log"; kill -- "-$side_job" 2>/dev/null' EXIT
}

finish_side_stage() {
  wait "$side_job" || stages_failed=1
  sed '$d' "$side_log"
  stage_lines+=("$(tail -n 1 "$side_log")")
  rm -f "$side_log"
  trap - EXIT
}

finish_stages() {
  if [[ -n $side_job ]]; then
    finish_side_stage
  fi
  printf '%s\n' "" "${stage_lines[@]}"
  printf '%-20s %4d s\n\n' "in all" "$SECONDS"
  exit "$stages_failed"
}
