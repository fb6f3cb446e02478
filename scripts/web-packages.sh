#!/usr/bin/env bash
# Brings web/node_modules up to date with the lock file: what building the page needs, and with
# --dev the tools that test and lint it. Tools that are already there are kept.
set -euo pipefail
cd "$(dirname "$0")/../web"

# `npm ci` empties node_modules, so a mark kept there cannot outlive what it stands for.
build_mark=node_modules/.installed-for-build
dev_mark=node_modules/.installed-for-dev

if cmp -s package-lock.json "$dev_mark"; then
  exit 0
fi
if [[ ${1-} == --dev || -f $dev_mark ]]; then
  npm ci --include=dev --no-audit --no-fund
  cp package-lock.json "$dev_mark"
elif ! cmp -s package-lock.json "$build_mark"; then
  npm ci --omit=dev --no-audit --no-fund
  cp package-lock.json "$build_mark"
fi
