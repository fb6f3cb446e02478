#!/usr/bin/env bash
# Builds and runs the suites named, or all of them: c, python and web.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/stages.sh

suites=" ${*:-c python web} "
for suite in $suites; do
  if [[ ! $suite =~ ^(c|python|web)$ ]]; then
    echo "Unknown suite '$suite': choose among c, python and web." >&2
    exit 2
  fi
done

wanted() {
  [[ $suites == *" $1 "* ]]
}

# A server's bots and reviews give way to other work. Here nothing ranks above them, so that one
# suite cannot starve another's.
renice 19 -p $$ >/dev/null

export REDOUBT=${REDOUBT:-$PWD/build/redoubt}
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}

# Only there to turn a hang into a failure with a name.
seconds_a_test=600
if [[ ${REDOUBT_FULL-} == 1 ]]; then
  seconds_a_test=7200
fi

required_stage "system packages" scripts/system-packages.sh build test ${REDOUBT_FULL:+package}
if wanted python || wanted web; then
  required_stage "build" scripts/build.sh release
fi
if wanted web; then
  required_stage "web packages" scripts/web-packages.sh --dev
  side_stage "browser tests" npm --prefix web test
fi
if wanted python; then
  required_stage "Python packages" scripts/python-packages.sh test
  stage "wheel" scripts/python-wheel.sh
  stage "program tests" .venv/bin/python -m pytest --quiet --timeout "$seconds_a_test"
fi
# Last, since it alone can keep two cores busy once the other suites have ended.
if wanted c; then
  required_stage "sanitized build" scripts/build.sh asan
  stage "C tests" ctest --test-dir build-asan --parallel 2 --output-on-failure --no-tests=error \
    --timeout "$seconds_a_test"
fi
finish_stages
