"""Tournaments as three ranks of Open MPI, all on this machine."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cli_arena import allow_games, count_files, gated_bot, records, wait_until
from cli_program import PATIENCE, PROGRAM, ask, run

pytestmark = pytest.mark.skipif(not shutil.which("mpirun"), reason="needs Open MPI")

MPIRUN = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "btl", "self,vader"]


@pytest.fixture(autouse=True)
def _quiet_about_mpis_own_leaks(monkeypatch):
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0")


def on_ranks(*arguments):
    return [*MPIRUN, "-n", "3", PROGRAM, *map(str, arguments)]


def finish(command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert done.returncode == status, done.stderr
    return done


def test_ranks_give_the_same_results_and_records():
    run("match", "barrage", "random", "random", "--games", 6, "--save", "book")
    command = ("tournament", "barrage", "level1", "greedy", "random", "--games", 20)
    command += ("--setups", "book", "--jobs", 2, "--save")
    assert json.loads(finish(on_ranks(*command, "ranks", "--json")).stdout) == ask(
        *command, "alone"
    )
    assert records("ranks") == records("alone")


def test_a_test_stops_at_the_same_pair():
    command = ("match", "barrage", "greedy", "random", "--sprt", "0,50")
    assert json.loads(finish(on_ranks(*command, "--json")).stdout) == ask(*command)


def test_an_interrupted_run_resumes():
    """Each rank has one job, so three held games show that all of them play."""
    command = ("tournament", "tiny", gated_bot(), "greedy", "random", "--games", 4)
    command += ("--jobs", 1, "--timeout", 3600, "--save")
    allow_games(3)
    with subprocess.Popen(on_ranks(*command, "out"), stdout=subprocess.DEVNULL) as mpirun:
        try:
            wait_until(lambda: count_files("held") == 3 and count_files("out") == 5)
        finally:
            mpirun.terminate()
    held = [int(path.name) for path in Path("held").iterdir()]
    wait_until(lambda: not any(os.path.exists(f"/proc/{pid}/cwd") for pid in held))
    allow_games(100)
    resumed = json.loads(finish(on_ranks(*command, "out", "--resume", "--json")).stdout)
    assert resumed == ask(*command, "unbroken") | {"resumed": 5}
    assert records("out") == records("unbroken")


def test_a_rank_with_other_rules_is_refused_once():
    command = [PROGRAM, "match", "duel", "random", "random"]
    both = [*MPIRUN, "-n", "2", *command, ":", "-n", "1", *command, "--set", "quiet_limit=9"]
    assert finish(both, status=2).stderr.count("not the leader's (on rank 2)") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="names the library as Linux does")
def test_a_library_that_is_not_open_mpi_is_refused_by_what_it_lacks():
    mapped = Path("/proc/self/maps").read_text().split()
    Path("libmpi.so.40").symlink_to(next(name for name in mapped if "/libm.so" in name))
    environment = ["env", "OMPI_COMM_WORLD_SIZE=2", f"LD_LIBRARY_PATH={Path.cwd()}"]
    complaint = finish([*environment, PROGRAM, "match", "duel", "random", "random"], 2).stderr
    assert "Open MPI cannot be used" in complaint
    assert "MPI_Init_thread" in complaint
