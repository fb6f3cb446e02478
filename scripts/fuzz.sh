#!/usr/bin/env bash
# Fuzzes the targets named, or all in tests/fuzz/targets, one after another. Each gets FUZZ_SECONDS of
# processor time (default 20), and goes on from its corpus in build-fuzz/corpus.
set -euo pipefail
cd "$(dirname "$0")/.."

fuzzer=build-fuzz/tests/fuzz/fuzzer
export FUZZ_SECONDS=${FUZZ_SECONDS:-20}
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}

# Only there to turn a deadlock into a finding. The fuzzer itself limits an input's processor time.
seconds_an_input=240

if (($# == 0)); then
  mapfile -t targets < <(basename -s .c tests/fuzz/targets/*.c)
  set -- "${targets[@]}"
fi

# The keywords that a parser knows are among the short strings of its source.
write_dictionary() {
  grep -rhoE --include='*.c' --exclude-dir=cli --exclude-dir=bot '"[A-Za-z][A-Za-z_-]{1,24}"' src |
    sort -u >build-fuzz/words.dict
}

# fuzz TARGET
fuzz() {
  local corpus=build-fuzz/corpus/$1 log=build-fuzz/logs/$1.log
  mkdir -p "$corpus"
  if FUZZ_TARGET=$1 FUZZ_CORPUS=$corpus "$fuzzer" "$corpus" -dict=build-fuzz/words.dict \
    -max_len=65536 -len_control=0 -entropic=0 -print_final_stats=1 \
    -timeout=$seconds_an_input -report_slow_units=$seconds_an_input \
    -artifact_prefix="build-fuzz/findings/$1-" >/dev/null 2>"$log"; then
    printf '%-14s %9s inputs, no finding\n' "$1" "$(awk '/executed_units/ { print $2 }' "$log")"
  else
    printf '%-14s FAILED: see %s\n' "$1" "$log"
    return 1
  fi
}

scripts/system-packages.sh build fuzz
scripts/build.sh fuzz
mkdir -p build-fuzz/logs build-fuzz/findings
write_dictionary
status=0
for target in "$@"; do
  fuzz "$target" || status=1
done
exit $status
