#!/usr/bin/env bash
# Builds the wheel into build-wheel/dist and installs it in .venv, for the tests. The build folder
# is kept, and the tools are those of .venv, so a second run takes seconds.
set -euo pipefail
cd "$(dirname "$0")/.."

unset MAKEFLAGS MFLAGS MAKELEVEL
# The compiler goes by the name that it has in build/, so that ccache knows the library's objects.
export CC=${CC:-cc}
pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)

rm -rf build-wheel/dist
"${pip[@]}" wheel --no-deps --no-build-isolation --wheel-dir build-wheel/dist \
  --config-settings build-dir=build-wheel \
  --config-settings "cmake.define.REDOUBT_WERROR=${REDOUBT_WERROR:-OFF}" .
"${pip[@]}" install --no-deps --force-reinstall build-wheel/dist/*.whl

# OpenSpiel, without SciPy, which is large and which nothing in the tests imports.
"${pip[@]}" install --no-deps --no-compile open_spiel==2.0.2 absl-py==2.5.1 \
  ml_collections==1.1.0 PyYAML==6.0.5
