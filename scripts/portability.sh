#!/usr/bin/env bash
# Runs the whole program, under QEMU, on the first x86-64 processors and on 64-bit Arm. On each it
# must give the pinned signatures and let its bots play. Needs Debian or Ubuntu on x86-64.
set -euo pipefail
cd "$(dirname "$0")/.."
unset MAKEFLAGS MFLAGS MAKELEVEL REDOUBT_CPU

FOLDER=$PWD/build-arm
LIBRARIES=(libc6-dev libevent-dev libwslay-dev libsodium-dev nettle-dev libjansson-dev
  libexpat1-dev libsqlite3-dev libqrencode-dev zlib1g-dev)
OLDEST_X86=(qemu-x86_64 -cpu 'qemu64,-pni,-cx16,-lahf-lm,-popcnt,-abm,-sse4a')
ARM=(qemu-aarch64 -cpu cortex-a53 -L "$FOLDER/root")
BOT_GAMES=(barrage generals luzhanqi luzhanqi-4 legends-skirmish)

fail() {
  echo "$1" >&2
  exit 1
}

# A pass would mean nothing if the emulator ran newer instructions anyway.
expect_old_processor_to_refuse() {
  local instruction
  for instruction in 'haddps %xmm0,%xmm0' 'popcnt %eax,%eax' 'vzeroupper' 'blsr %eax,%eax'; do
    echo "int main(void) { __asm__(\"$instruction\"); return 0; }" | cc -x c -o "$FOLDER/probe" -
    if (ulimit -c 0 && "${OLDEST_X86[@]}" "$FOLDER/probe" || false) 2>/dev/null; then
      fail "The emulated processor runs '$instruction', so it is not a baseline one."
    fi
  done
}

# Arm's libraries are unpacked into the build folder, and the system's own apt state is left alone.
fetch_arm_libraries() {
  local state=$FOLDER/apt package
  local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  touch "$state/status"
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install --download-only --no-install-recommends "${LIBRARIES[@]}"
  rm -rf "$FOLDER/unpacked"
  for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$FOLDER/unpacked"
  done
  mv "$FOLDER/unpacked" "$FOLDER/root"
  # Links that start at / would lead out to this machine's libraries.
  find "$FOLDER/root" -type l -lname '/*' | while read -r link; do
    ln -sfn "$FOLDER/root$(readlink "$link")" "$link"
  done
}

build_for_arm() {
  local root=$FOLDER/root
  [[ -d $root ]] || fetch_arm_libraries
  export PKG_CONFIG_SYSROOT_DIR=$root
  export PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig
  cmake -S . -B "$FOLDER" --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
    -DCMAKE_SYSROOT="$root" -DREDOUBT_WERROR=ON >/dev/null
  cmake --build "$FOLDER" --target redoubt --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null
}

# check NAME COMMAND...
check() {
  local name=$1 signature game settings setting options report count=0
  shift
  while read -r signature game settings; do
    options=()
    for setting in $settings; do
      options+=(--set "$setting")
    done
    report=$("$@" bench "$game" "${options[@]}" --seconds 0.001)
    [[ $report == *"set: plain"*"$signature"* ]] || fail "$name, $game $settings: $report"
    count=$((count + 1))
  done <tests/cli/signatures.txt
  for game in "${BOT_GAMES[@]}"; do
    "$@" match "$game" level5 level1 --games 2 --nodes 20 --json >/dev/null ||
      fail "$name: the bots could not play $game."
  done
  echo "$name: $count signatures agree, and the bots play ${#BOT_GAMES[@]} games."
}

scripts/system-packages.sh portability
mkdir -p "$FOLDER"
expect_old_processor_to_refuse
check "Baseline x86-64" "${OLDEST_X86[@]}" build/redoubt
build_for_arm
check "Arm" "${ARM[@]}" "$FOLDER/redoubt"
