"""The scripts for load and faults, in small, and the manual's backup."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from server_client import FULL, PROGRAM, ROOT, Player, bot, play_randomly, wait_for


def run_script(name, *arguments):
    command = [sys.executable, ROOT / "scripts" / "server" / name, *map(str, arguments)]
    environment = {**os.environ, "REDOUBT": PROGRAM}
    result = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert (result.returncode, result.stdout[-7:]) == (0, "PASSED\n"), result.stdout + result.stderr
    return result.stdout


def test_kills_during_play_lose_nothing():
    kills = 100 if FULL else 3
    assert f"{kills} kills" in run_script("crashes.py", "--kills", kills, "--games", 4)


@pytest.mark.parametrize("arguments", [[], ["--no-mount"]])
def test_a_full_disk_refuses_a_move_and_recovers(arguments):
    assert "storage-failed" in run_script("full_disk.py", *arguments)


def test_the_load_script_runs():
    small = ["--games", 4, "--seconds", 1, "--interval", 0.05, "--plies", 6, "--bots", 1]
    assert "p99" in run_script("load.py", *small, "--report-only")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_memory_of_one_bot_move_serves_the_next(launch):
    server = launch()
    table = server.new_table("stratego", [bot("level1"), bot("level1")])
    wait_for(lambda: table.state()["ply"] >= 150 or table.state()["phase"] == "over")
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak_kb = int(status.partition("VmHWM:")[2].split()[0])
    assert peak_kb < 50_000


def test_a_backup_of_a_live_database_serves_the_same_game(launch, tmp_path, rng):
    server = launch()
    players = red, _ = server.start_game()
    play_randomly(players, rng, 5)
    elsewhere = tmp_path / "restored"
    elsewhere.mkdir()
    with closing(sqlite3.connect(f"{server.db.as_uri()}?mode=ro", uri=True)) as db:
        db.execute("VACUUM INTO ?", [str(elsewhere / server.db.name)])
    admission = {"table": red.table, "token": red.token, "held": red.held}
    assert Player(launch(folder=elsewhere), admission).look() == red.look()
