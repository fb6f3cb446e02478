#!/usr/bin/env bash
# Makes the packages of what is built in build/, and leaves them in build/packages or the folder
# given: a .deb on Debian and its relatives, and a source archive in a Git checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

mkdir -p "${1:-build/packages}"
out=$(cd "${1:-build/packages}" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

make_deb() {
  local log=$work/cpack.log
  if ! cpack --config build/CPackConfig.cmake -B "$work" >"$log" 2>&1; then
    cat "$log" >&2
    return 1
  fi
  local deb=("$work"/*.deb)
  mv "${deb[0]}" "$out"
  echo "Made $out/${deb[0]##*/}"
}

# Only tracked files, so that nobody's games or database go out with it. The page comes ready
# built, so the archive builds without Node.js or a network.
make_source_archive() {
  local name
  name=$(build/redoubt --version | tr ' ' -)
  mkdir "$work/$name"
  git ls-files -z | tar --null --files-from - -cf - | tar -xf - -C "$work/$name"
  cp -R build/src/server/page "$work/$name/web/prebuilt"
  tar --owner 0 --group 0 --numeric-owner -czf "$out/$name.tar.gz" -C "$work" "$name"
  echo "Made $out/$name.tar.gz"
}

if command -v dpkg >/dev/null; then
  make_deb
else
  echo "This system has no dpkg, so no .deb is made." >&2
fi
if [[ -e .git ]]; then
  make_source_archive
else
  echo "This is not a Git checkout, so no source archive is made." >&2
fi
