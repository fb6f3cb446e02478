"""The benchmark's arithmetic, with an engine and a yardstick that report fixed speeds."""

import os
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "bench.py"
ENGINE = """echo '{"plies_per_second": 3000000,
    "microseconds": {"draw": 0.4, "view": 0.25, "copy": 0.1, "sampler": 3}}'"""


def run_bench(folder, engine):
    program = folder / "engine"
    program.write_text(f"#!/bin/sh\n{engine}\n")
    program.chmod(0o755)
    command = [sys.executable, SCRIPT, "duel", "--rounds", "2", "--yardstick", folder / "bare.c"]
    environment = {**os.environ, "REDOUBT": str(program)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_the_share_is_the_engine_over_the_yardstick(tmp_path):
    (tmp_path / "bare.c").write_text('#include <stdio.h>\nint main(void) { puts("8000000"); }\n')
    row = run_bench(tmp_path, ENGINE).stdout.splitlines()[1]
    assert row.split()[:4] == ["duel", "3,000,000", "8,000,000", "37.5%"]


def test_without_a_yardstick_the_speed_stands_alone(tmp_path):
    result = run_bench(tmp_path, ENGINE)
    assert result.stdout.splitlines()[1].split()[:4] == ["duel", "3,000,000", "-", "-"]
    assert "No yardstick" in result.stderr


def test_the_costs_of_search_stand_under_their_names(tmp_path):
    heading, row = (line.split() for line in run_bench(tmp_path, ENGINE).stdout.splitlines()[-2:])
    assert heading == ["microseconds", "copy", "view", "sampler", "draw"]
    assert row == ["duel", "0.10", "0.25", "3.00", "0.40"]


def test_the_engines_complaint_is_passed_on(tmp_path):
    result = run_bench(tmp_path, "echo no such game >&2; exit 2")
    assert result.returncode == 1
    assert "no such game" in result.stderr
