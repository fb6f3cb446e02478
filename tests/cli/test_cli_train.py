"""`train`, on boards small enough to learn in moments."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from cli_arena import wait_until
from cli_program import PATIENCE, PROGRAM, ROOT, ask, heed_signals, run

GRAVON = ROOT.parent / "shared/data/gravon/games"
HOUSE_GAME = """\
[game]
format = 1
name = yard
title = Yard
parent = medium
"""


def train(*options, game="tiny", plies=3000, status=0):
    return run("train", game, "--plies", plies, "--games", 0, *options, status=status)


def test_a_bot_learns_a_house_game_from_nothing():
    Path("yard.ini").write_text(HOUSE_GAME)
    train("--from", "none", "--out", "raw.weights", game="yard.ini", plies=1)
    train("--from", "raw.weights", "--rate", 10000, game="yard.ini", plies=120000)
    bots = ["level4@yard.weights", "level4@raw.weights"]
    trained, raw = ask("match", "yard.ini", *bots, "--games", 60, "--setups", "own")["players"]
    assert trained["wins"] > 2 * raw["wins"]


def test_the_run_ends_with_a_match_and_leaves_only_the_weights():
    answer = ask("train", "tiny", "--plies", 2000, "--games", 2)
    assert answer["plies"] >= 2000
    assert [bot["name"] for bot in answer["match"]["players"]] == ["trained", "previous", "greedy"]
    assert os.listdir() == ["tiny.weights"]


def test_a_run_too_short_for_a_checkpoint_still_reports_how_it_went():
    assert "100%" in train(game="legends-skirmish", plies=1).stderr


def test_the_seed_decides_the_weights_and_the_threads_do_not():
    train("--out", "one", "--jobs", 1)
    train("--out", "two", "--jobs", 2)
    train("--out", "other", "--jobs", 2, "--seed", 2)
    assert Path("one").read_bytes() == Path("two").read_bytes() != Path("other").read_bytes()


@pytest.mark.skipif(not shutil.which("mpirun"), reason="needs Open MPI")
def test_three_ranks_learn_what_three_threads_do(monkeypatch):
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0")
    train("--out", "threads", "--jobs", 3, plies=9000)
    mpirun = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "btl", "self,vader"]
    options = ["--plies", "9000", "--games", "2", "--jobs", "1", "--out", "ranks"]
    command = [*mpirun, "-n", "3", PROGRAM, "train", "tiny", *options]
    subprocess.run(command, check=True, capture_output=True, timeout=PATIENCE)
    assert Path("ranks").read_bytes() == Path("threads").read_bytes()


def test_a_stopped_run_goes_on_from_its_checkpoint():
    checkpoint = Path("tiny.weights.checkpoint")
    command = [PROGRAM, "train", "tiny", "--seconds", "9999"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_signals) as process:
        wait_until(checkpoint.exists)
        process.send_signal(signal.SIGINT)
        assert b"--resume" in process.communicate(timeout=PATIENCE)[1]
    assert not Path("tiny.weights").exists()
    saved = checkpoint.read_bytes()

    assert "--resume" in train(status=2).stderr
    other_game = train("--resume", "--out", "tiny.weights", game="mini", status=2)
    assert "a run on tiny" in other_game.stderr
    checkpoint.write_bytes(saved[:-10])
    assert "cut off" in train("--resume", status=2).stderr
    checkpoint.write_bytes(saved.replace(b"checkpoint 1 ", b"checkpoint 2 ", 1))
    assert "format 2" in train("--resume", status=2).stderr

    header = b"redoubt-checkpoint 1 50 0 700000 1000000 900000\n".ljust(160, b"\0")
    checkpoint.write_bytes(header + saved[160:])
    answer = ask("train", "tiny", "--plies", 702000, "--games", 0, "--resume")
    assert 702000 <= answer["plies"] < 720000
    assert os.listdir() == ["tiny.weights"]


def test_a_file_that_is_not_weights_is_never_overwritten():
    Path("notes.txt").write_text("mine")
    assert "not a file of Redoubt weights" in train("--out", "notes.txt", status=2).stderr
    assert Path("notes.txt").read_text() == "mine"


def test_a_place_that_cannot_be_written_is_refused_before_the_work():
    done = run("train", "tiny", "--seconds", 9999, "--out", "no/such/folder", status=2)
    assert "no/such/folder" in done.stderr


@pytest.mark.skipif(not GRAVON.is_dir(), reason="needs ../shared")
def test_peoples_games_teach_and_are_counted():
    options = ["--from", "none", "--imitate", 50, "--learn-from", GRAVON]
    assert "Learning from" in train(*options, game="stratego", plies=6000).stderr
    assert "no finished game of tiny" in train(*options, status=2).stderr


def test_beliefs_are_examined_on_setups_that_training_leaves_out():
    run("match", "barrage", "level4", "level4", "--games", 200, "--setups", "own", "--save", "all")
    exam = ask("train", "barrage", "--examine", "--learn-from", "all")
    assert 10 <= exam["setups"] <= 45
    assert exam["at_start"]["counts_only"] == pytest.approx(2.75, abs=0.01)
    assert exam["in_play"]["learned"] < exam["in_play"]["counts_only"]
    learning = train("--learn-from", "all", game="barrage", plies=1).stderr
    used = int(learning.split("Learning from ")[1].split()[0])
    assert 200 - exam["setups"] <= used <= 200 - exam["setups"] / 2
