# shellcheck shell=bash
# Timed stages, for scripts that go on after a failure and report everything at the end.

stage_lines=()
stages_failed=0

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

finish_stages() {
  printf '%s\n' "" "${stage_lines[@]}"
  printf '%-20s %4d s\n\n' "in all" "$SECONDS"
  exit "$stages_failed"
}
