#!/usr/bin/env bash
# Prepares one of the build folders:
#   release   build/        the optimised program
#   asan      build-asan/   the program and the C tests, with sanitizers and assertions
#   tsan      build-tsan/   the program, with the thread sanitizer
#   fuzz      build-fuzz/   the fuzzer, by Clang
#   lint      build-lint/   only the compile commands, for clang-tidy
# With REDOUBT_WERROR=ON in the environment, a warning fails the build. REDOUBT_DEBUG_FLAGS
# takes the place of -g in build-asan.
set -euo pipefail
cd "$(dirname "$0")/.."

# CMake may run a make of its own, which must not inherit the options of the one that called us.
unset MAKEFLAGS MFLAGS MAKELEVEL

# configure FOLDER OPTION...
configure() {
  local folder=$1
  shift
  # CMake refuses to change the generator of a folder that has one.
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    set -- -G Ninja "$@"
  fi
  cmake -S . -B "$folder" --log-level=WARNING "$@" >/dev/null
}

# build FOLDER OPTION...
build() {
  configure "$@" -DREDOUBT_PROGRAM=ON -DREDOUBT_WERROR="${REDOUBT_WERROR:-OFF}"
  cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

case ${1-} in
release) build build -DCMAKE_BUILD_TYPE=Release -DREDOUBT_SANITIZE=OFF ;;
asan)
  build build-asan -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="${REDOUBT_DEBUG_FLAGS:--g}" \
    -DREDOUBT_SANITIZE=ON -DREDOUBT_TESTS=ON
  ;;
tsan) build build-tsan -DCMAKE_BUILD_TYPE=Debug -DREDOUBT_SANITIZE_THREADS=ON ;;
fuzz)
  configure build-fuzz -DCMAKE_C_COMPILER=clang -DREDOUBT_SANITIZE=ON -DREDOUBT_FUZZ=ON \
    -DREDOUBT_TESTS=ON
  cmake --build build-fuzz --target fuzzer --parallel "$(getconf _NPROCESSORS_ONLN)"
  ;;
lint) configure build-lint -DCMAKE_BUILD_TYPE=Debug -DREDOUBT_TESTS=ON ;;
*)
  echo "Usage: $0 release|asan|tsan|fuzz|lint" >&2
  exit 2
  ;;
esac
