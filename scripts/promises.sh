#!/usr/bin/env bash
# Records this version's names and samples in tests/promises: all, or the parts named.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/system-packages.sh build test
scripts/build.sh release
scripts/python-packages.sh test
scripts/python-wheel.sh
scripts/web-packages.sh --dev
PYTHONPATH=$PWD/tests/cli:$PWD/tests/server .venv/bin/python tests/promises/record_release.py "$@"
