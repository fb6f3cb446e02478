#!/usr/bin/env bash
# Brings the virtual environment .venv up to date with scripts/requirements-JOB.txt: test or lint.
set -euo pipefail
cd "$(dirname "$0")/.."

wanted=scripts/requirements-${1:?name the job: test or lint}.txt
common=scripts/requirements-common.txt
installed=.venv/installed-$1.txt

# This also mends an environment that was left half made, or whose Python has gone.
if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
  python3 -m venv --clear .venv
fi
if ! cat "$common" "$wanted" | cmp -s - "$installed"; then
  echo "Installing $wanted into .venv" >&2
  # Python compiles the few modules that it imports, as it meets them.
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-compile \
    --requirement "$wanted"
  cat "$common" "$wanted" >"$installed"
fi
