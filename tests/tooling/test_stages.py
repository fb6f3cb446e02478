"""A failed stage must fail the whole run, since CI sees nothing but the exit status."""

import subprocess
from pathlib import Path

STAGES = Path(__file__).resolve().parents[2] / "scripts" / "stages.sh"


def run_stages(steps):
    script = f'set -euo pipefail; source "$0"; {steps}; finish_stages'
    result = subprocess.run(["bash", "-c", script, STAGES], capture_output=True, text=True)
    rows = [line.split() for line in result.stdout.splitlines()]
    return result.returncode, [(row[0], row[3]) for row in rows if row[2:3] == ["s"]]


def test_good_stages_pass():
    assert run_stages("required_stage a true; stage b true") == (0, [("a", "ok"), ("b", "ok")])


def test_a_failure_is_remembered_while_later_stages_run():
    verdicts = [("a", "FAILED"), ("b", "ok"), ("c", "ok")]
    assert run_stages("stage a false; required_stage b true; stage c true") == (1, verdicts)


def test_a_failed_required_stage_ends_the_run():
    assert run_stages("required_stage a false; stage b true") == (1, [("a", "FAILED")])


def test_a_side_stage_runs_beside_the_later_ones(tmp_path):
    pipe = tmp_path / "pipe"
    steps = f"mkfifo {pipe}; side_stage a cat {pipe}; stage b cp /dev/null {pipe}"
    assert run_stages(steps) == (0, [("b", "ok"), ("a", "ok")])


def test_a_failed_side_stage_fails_the_run():
    assert run_stages("side_stage a false; stage b true") == (1, [("b", "ok"), ("a", "FAILED")])
