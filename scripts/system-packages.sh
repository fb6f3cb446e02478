#!/usr/bin/env bash
# Installs the system packages that are missing for some jobs: build, test, lint, ci, fuzz, package,
# bench or portability.
#
# Each need is found by trying it, not by asking the package manager, so a tool counts however it
# was installed.
set -euo pipefail

missing=()
missing_names=()

has_command() {
  command -v "$1" >/dev/null
}

has_header() {
  "${CC:-cc}" -E -x c -include "$1" /dev/null
}

# has_library MODULE HEADER
has_library() {
  if has_command pkg-config; then
    pkg-config --exists "$1"
  else
    has_header "$2"
  fi
}

# has_version COMMAND MAJOR MINOR
has_version() {
  [[ $("$1" --version) =~ ([0-9]+)\.([0-9]+) ]] || return 1
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major > $2 || (major == $2 && minor >= $3)))
}

has_chromium() {
  has_command chromium-headless-shell || has_command chromium
}

has_chinese_font() {
  [[ -n $(fc-list :lang=zh) ]]
}

has_libfuzzer() {
  clang -fsanitize=fuzzer,address -x c -o /dev/null - <<<'int LLVMFuzzerTestOneInput() { return 0; }'
}

# need DEBIAN_PACKAGE DESCRIPTION PROBE...
need() {
  local package=$1 description=$2
  shift 2
  if [[ " ${missing[*]-} " != *" $package "* ]] && ! "$@" >/dev/null 2>&1; then
    missing+=("$package")
    missing_names+=("$description")
  fi
}

need_node() {
  need nodejs "Node.js 18 or later" has_version node 18 0
  need npm "npm" has_command npm
}

find_needs_of() {
  case $1 in
  build)
    need gcc "a C compiler" has_command "${CC:-cc}"
    need libc6-dev "the C library's headers" has_header stdio.h
    need make "make" has_command make
    need cmake "CMake 3.20 or later" has_version cmake 3 20
    need pkg-config "pkg-config" has_command pkg-config
    need libevent-dev "libevent, with headers" has_library libevent event2/http.h
    need libwslay-dev "wslay, with headers" has_header wslay/wslay.h
    need libsodium-dev "libsodium, with headers" has_library libsodium sodium.h
    need nettle-dev "Nettle, with headers" has_library nettle nettle/sha1.h
    need libjansson-dev "Jansson, with headers" has_library jansson jansson.h
    need libexpat1-dev "Expat, with headers" has_library expat expat.h
    need libsqlite3-dev "SQLite, with headers" has_library sqlite3 sqlite3.h
    need libqrencode-dev "libqrencode, with headers" has_library libqrencode qrencode.h
    need zlib1g-dev "zlib, with headers" has_library zlib zlib.h
    # A source archive carries the page ready built.
    if [[ ! -d ${BASH_SOURCE[0]%/*}/../web/prebuilt ]]; then
      need_node
    fi
    ;;
  test)
    need_node
    need g++ "a C++ compiler" has_command "${CXX:-c++}"
    need openmpi-bin "Open MPI" has_command mpirun
    need libopenmpi-dev "Open MPI's headers" has_library ompi-c mpi.h
    need libcmocka-dev "cmocka, with headers" has_library cmocka cmocka.h
    need python3-venv "Python 3 with venv" python3 -c 'import ensurepip, venv'
    need chromium-headless-shell "Chromium" has_chromium
    need fontconfig "Fontconfig" has_command fc-list
    need fonts-wqy-microhei "a Chinese font" has_chinese_font
    ;;
  lint)
    need_node
    need libcmocka-dev "cmocka, with headers" has_library cmocka cmocka.h
    need python3-venv "Python 3 with venv" python3 -c 'import ensurepip, venv'
    need git "Git" has_command git
    need clang-format "clang-format" has_command clang-format
    need clang-tidy "clang-tidy" has_command clang-tidy
    need shellcheck "ShellCheck" has_command shellcheck
    ;;
  ci)
    need ccache "ccache" has_command ccache
    ;;
  fuzz)
    need libcmocka-dev "cmocka, with headers" has_library cmocka cmocka.h
    need clang "Clang" has_command clang
    need libclang-rt-dev "libFuzzer and Clang's sanitizers" has_libfuzzer
    need llvm "llvm-symbolizer" has_command llvm-symbolizer
    ;;
  package)
    need git "Git" has_command git
    if has_command dpkg; then
      need dpkg-dev "dpkg-shlibdeps" has_command dpkg-shlibdeps
      need file "file" has_command file
    fi
    ;;
  bench)
    need python3 "Python 3" has_command python3
    ;;
  portability)
    need qemu-user "QEMU's user-mode emulators" has_command qemu-aarch64
    need gcc-aarch64-linux-gnu "a C compiler for Arm" has_command aarch64-linux-gnu-gcc
    ;;
  *)
    echo "Unknown job '$1': choose build, test, lint, ci, fuzz, package, bench or portability." >&2
    exit 2
    ;;
  esac
}

find_missing() {
  missing=()
  missing_names=()
  local job
  for job in "$@"; do
    find_needs_of "$job"
  done
}

# give_up REASON
give_up() {
  local index
  echo "$1 Install these, then try again:"
  for index in "${!missing[@]}"; do
    echo "  ${missing_names[index]} (Debian package ${missing[index]})"
  done
  exit 1
} >&2

# ask_for_root REASON
ask_for_root() {
  echo "$1 Run this as root, then try again:"
  echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  exit 1
} >&2

apt_as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@")
  if [[ $(id -u) == 0 ]]; then
    "${command[@]}"
  else
    sudo "${command[@]}"
  fi
}

install_missing() {
  local install=(install --yes --no-install-recommends "${missing[@]}")
  # A fresh machine has no package lists, and old lists name files that are gone from the mirror.
  if apt-get --simulate "${install[@]}" >/dev/null 2>&1 && apt_as_root "${install[@]}"; then
    return
  fi
  # One broken source fails the update, though the lists that we need may have come.
  apt_as_root update || true
  apt_as_root "${install[@]}"
}

find_missing "${@:-build}"
if ((${#missing[@]} == 0)); then
  exit 0
fi
has_command apt-get || give_up "Some packages are missing, and this system has no apt."
if [[ $(id -u) == 0 ]]; then
  echo "Installing missing packages: ${missing[*]}" >&2
else
  has_command sudo || ask_for_root "Some packages are missing, and there is no sudo."
  echo "Installing missing packages with sudo, which may ask for your password: ${missing[*]}" >&2
  sudo true || ask_for_root "sudo was refused."
fi
install_missing || give_up "apt could not install the missing packages."

hash -r
find_missing "${@:-build}"
if ((${#missing[@]} > 0)); then
  give_up "Even after installing, some packages are absent or too old."
fi
