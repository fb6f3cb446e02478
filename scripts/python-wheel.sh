#!/usr/bin/env bash
# Builds the wheel into build-wheel/dist and installs it in .venv, for the tests. The build folder
# is kept, and the tools are those of .venv, so a second run takes seconds.
set -euo pipefail
cd "$(dirname "$0")/.."

unset MAKEFLAGS MFLAGS MAKELEVEL
pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)

rm -rf build-wheel/dist
"${pip[@]}" wheel --no-deps --no-build-isolation --wheel-dir build-wheel/dist \
  --config-settings build-dir=build-wheel \
  --config-settings "cmake.define.REDOUBT_WERROR=${REDOUBT_WERROR:-OFF}" .
"${pip[@]}" install --no-deps --force-reinstall build-wheel/dist/*.whl

# What the tests use of OpenSpiel needs only NumPy, and its other dependencies are large.
"${pip[@]}" install --no-deps --no-compile open_spiel==2.0.2
