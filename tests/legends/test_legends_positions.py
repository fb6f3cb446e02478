"""The engine against positions that a separate implementation of the rules has worked out."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("REDOUBT", str(ROOT / "build/redoubt"))
CHECKER = ROOT.parent / "shared/tools/legends_positions.py"


def position(*arguments):
    command = [PROGRAM, "position", "legends", "--json", *arguments]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.skipif(not CHECKER.exists(), reason="the reference positions in ../shared are absent")
def test_every_reference_position_agrees():
    done = subprocess.run(
        [sys.executable, CHECKER, PROGRAM], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "754/754" in done.stdout


def test_a_position_is_saved_and_resumed_in_mid_turn(tmp_path):
    saved = tmp_path / "battle.txt"
    pieces = "68@a1 37@e5 / 170@h8 160@e6 146@a7 157@g6 150@d8"
    first = position(
        "--pieces", pieces, "--set", "curse=22", "--moves", "e5-e6 pick:a7", "--save", saved
    )
    assert (first["to_move"], first["mover"], first["turns"], first["curse"]) == (1, 0, 0, 160)
    assert first["prompt"] == "effect"

    command = [PROGRAM, "position", "--json", "--load", saved, "--moves", "pick:g6 pass"]
    last = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (last["to_move"], last["mover"], last["turns"]) == (1, 1, 1)
    assert [piece["rank"] for piece in last["pieces"]] == ["68", "37", "150", "170"]


def test_both_fighters_are_listed_during_a_window():
    state = position("--pieces", "7@d4 84@e4 / 126@d5", "--moves", "d4-d5")
    assert state["curse"] is None
    assert sorted(state["legal"]) == ["e4:sac:d5", "pass"]
    assert {p["rank"] for p in state["pieces"] if p["square"] == "d5"} == {"7", "126"}
