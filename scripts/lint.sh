#!/usr/bin/env bash
# Lints the files and folders named, or the whole project. With --format, formats them instead.
# Anything under web/ stands for all of it, since its checks follow imports.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/stages.sh

c_files=()
c_units=()
python_files=()
python_sources=()
shell_files=()
web_files=()

sort_file() {
  case $1 in
  web/*) web_files+=("$1") ;;
  *.c) c_files+=("$1") c_units+=("$1") ;;
  *.h) c_files+=("$1") ;;
  tests/*.py) python_files+=("$1") ;;
  *.py) python_files+=("$1") python_sources+=("$1") ;;
  *.sh | .ci/run) shell_files+=("$1") ;;
  esac
}

# Takes new files too, but not those that are ignored or deleted.
find_files() {
  local listing file
  listing=$(git -c core.quotePath=false ls-files --cached --others --exclude-standard \
    --error-unmatch -- "${@:-.}")
  while IFS= read -r file; do
    if [[ -f $file ]]; then
      sort_file "$file"
    fi
  done <<<"$listing"
}

# shellcheck disable=SC2317  # It is called through `stage`.
run_clang_tidy() {
  # The filter drops the count of warnings in system headers, which is printed for every file.
  printf '%s\0' "${c_units[@]}" |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p build-lint 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
}

install_tools() {
  required_stage "system packages" scripts/system-packages.sh build lint
  if ((${#python_files[@]})); then
    required_stage "Python packages" scripts/python-packages.sh lint
  fi
  if ((${#web_files[@]})); then
    required_stage "web packages" scripts/web-packages.sh --dev
  fi
}

format() {
  if ((${#c_files[@]})); then
    stage "clang-format" clang-format -i "${c_files[@]}"
  fi
  if ((${#python_files[@]})); then
    stage "ruff imports" .venv/bin/ruff check --quiet --select I --fix "${python_files[@]}"
    stage "ruff format" .venv/bin/ruff format "${python_files[@]}"
  fi
  if ((${#web_files[@]})); then
    stage "Prettier" npm --prefix web run --silent format
  fi
}

lint() {
  if ((${#c_files[@]})); then
    stage "clang-format" clang-format --dry-run --Werror "${c_files[@]}"
  fi
  if ((${#c_units[@]})); then
    required_stage "compile commands" scripts/build.sh lint
    stage "clang-tidy" run_clang_tidy
  fi
  if ((${#python_files[@]})); then
    stage "ruff" .venv/bin/ruff check "${python_files[@]}"
    stage "ruff format" .venv/bin/ruff format --check "${python_files[@]}"
  fi
  if ((${#python_sources[@]})); then
    stage "mypy" .venv/bin/mypy "${python_sources[@]}"
  fi
  if ((${#shell_files[@]})); then
    stage "ShellCheck" shellcheck --external-sources "${shell_files[@]}"
  fi
  if ((${#web_files[@]})); then
    stage "ESLint and Prettier" npm --prefix web run --silent lint
    stage "TypeScript" npm --prefix web run --silent typecheck
  fi
}

job=lint
if [[ ${1-} == --format ]]; then
  job=format
  shift
fi
find_files "$@"
install_tools
if [[ $job == format ]]; then
  format
else
  lint
fi
finish_stages
