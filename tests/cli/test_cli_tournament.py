"""Schedules, supplied setups and resuming."""

import shutil
import signal
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from cli_arena import allow_games, count_files, gated_bot, records, seating, setups, wait_until
from cli_program import PATIENCE, PROGRAM, ask, run

BOTS = ("a=greedy", "b=random", "c=random")
SMALL = ("tournament", "duel", *BOTS, "--games", 2, "--save", "out")


def test_a_round_robin_meets_everyone_from_both_seats():
    result = ask("tournament", "barrage", *BOTS, "--games", 20, "--save", "out")
    assert Counter(map(seating, records("out"))) == {
        (first, second): 10 for first in "abc" for second in "abc" if first != second
    }
    wins = Counter()
    for text, verdict in zip(records("out"), ask("check", "out"), strict=True):
        if verdict["winner"] is not None:
            names = seating(text)
            wins[names[verdict["winner"]], names[1 - verdict["winner"]]] += 1
    for encounter in result["encounters"]:
        first, second = encounter["players"]
        assert first["wins"] == second["losses"] == wins[first["name"], second["name"]]
        assert sum(encounter["pairs"]) == 10
    best, *others = result["players"]
    assert best["wins"] == wins["a", "b"] + wins["a", "c"]
    assert all(best["rating_interval"][0] > other["rating_interval"][1] for other in others)
    assert run("tournament", "barrage", *BOTS[::-1]).stdout.splitlines()[3].startswith("a ")


def test_teams_meet_in_twos_and_a_free_for_all_in_fours():
    short = ("--games", 4, "--set", "ply_limit=8", "--save")
    ask("tournament", "luzhanqi-4", *BOTS, *short, "teams")
    assert seating(records("teams")[1]) == ("b", "a", "b", "a")
    result = ask("tournament", "ultimate-solo", *BOTS, "d=random", "e=random", *short, "solo")
    assert (result["games"], len(result["encounters"])) == (20, 5)
    seats = Counter(place for text in records("solo") for place in enumerate(seating(text)))
    assert set(seats.values()) == {4}


def test_a_gauntlet_gives_equal_conditions():
    run("match", "barrage", "random", "random", "--games", 2, "--setups", "own", "--save", "book")
    supplied = [setups(text) for text in records("book")]
    assert supplied[0] != supplied[1]
    command = ("tournament", "barrage", *BOTS, "--gauntlet", "--games", 4, "--setups", "book")
    result = ask(*command, "--jobs", 1, "--save", "one")
    assert [(seating(text), setups(text)) for text in records("one")] == [
        (seats, pair)
        for pair in supplied
        for rival in "bc"
        for seats in (("a", rival), (rival, "a"))
    ]
    assert ask(*command, "--jobs", 4, "--save", "four") == result
    assert records("four") == records("one")


def test_setup_files_go_to_the_seats_in_turn():
    rows = [
        "22..9M..../S3......../........../FB........",
        "22..M9...F/3S......../........../.........B",
    ]
    Path("book").mkdir()
    Path("book/1.setup").write_text(f"redoubt setup 1\ngame barrage\nsetup blue {rows[0]}\n")
    command = ("match", "barrage", "random", "random", "--games", 3, "--setups", "book")
    assert "needs 2 setups" in run(*command, status=2).stderr
    Path("book/2.txt").write_bytes(b"\xef\xbb\xbf" + rows[1].replace("/", "\r\n").encode())
    run(*command, "--save", "out")
    assert [setups(text) for text in records("out")] == [
        [f"setup red {rows[0]}", f"setup blue {rows[1]}"]
    ] * 3
    Path("book/2.txt").write_text(rows[1].replace("B", "F"))
    assert "book/2.txt" in run(*command, status=1).stderr


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_tournament_resumes(ending):
    """Three of the gated bot's games get by, and the other two bots' first pair."""
    command = ["tournament", "tiny", gated_bot(), "greedy", "random", "--games", "4"]
    command += ["--jobs", "4", "--timeout", "3600", "--save"]
    allow_games(3)
    with subprocess.Popen([PROGRAM, *command, "out"], stdout=subprocess.DEVNULL) as arena:
        try:
            wait_until(lambda: count_files("held") == 4)
            assert "another run" in run(*command, "out", "--resume", status=2).stderr
        finally:
            arena.send_signal(ending)
        assert arena.wait(PATIENCE) == -ending
    before = {path: path.stat().st_ino for path in Path("out").glob("*.redoubt")}
    assert len(before) == 5

    allow_games(100)
    resumed = ask(*command, "out", "--resume")
    assert (resumed["games"], resumed["resumed"], count_files("tickets")) == (12, 5, 8)
    assert all(path.stat().st_ino == inode for path, inode in before.items())
    assert ask(*command, "unbroken") == resumed | {"resumed": 0}
    assert records("out") == records("unbroken")


def test_resuming_can_add_rounds():
    command = ("tournament", "duel", *BOTS, "--resume", "--save")
    ask(*command, "out", "--games", 2)
    assert ask(*command, "out", "--games", 6) == ask(*command, "new", "--games", 6) | {"resumed": 6}


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        (("--seed", 2), '"seed 1" where this one has "seed 2"'),
        (("--set", "quiet_limit=50"), "quiet_limit=50"),
        (("--nodes", "0,0,5"), "nodes 5"),
        (("--gauntlet",), "gauntlet"),
        (("d=random",), "d=random"),
    ],
)
def test_only_the_same_run_resumes(change, hint):
    run(*SMALL)
    assert hint in run(*SMALL, "--resume", *change, status=2).stderr


def test_a_damaged_or_misplaced_record_is_named_and_kept():
    result = ask(*SMALL)
    third = Path("out/game-000003.redoubt")
    third.write_text(third.read_text().split("\n1. ")[0])
    assert "game-000003.redoubt: the game is unfinished" in run(*SMALL, "--resume", status=2).stderr
    shutil.copy("out/game-000001.redoubt", third)
    assert "not the game" in run(*SMALL, "--resume", status=2).stderr
    third.unlink()
    assert ask(*SMALL, "--resume") == result | {"resumed": 5}


def test_forfeits_are_counted_by_kind_after_resuming_too():
    command = ("match", "duel", "redoubt:exit 3", "random", "--games", 2, "--save", "out")
    for result in (ask(*command), ask(*command, "--resume")):
        failing = result["players"][0]
        assert (failing["losses"], failing["forfeits"], failing["faults"]["crash"]) == (2, 2, 2)


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("tournament duel random random --games 3", "multiple of 2"),
        ("tournament ultimate-solo random random random", "at least 4"),
        ("tournament duel" + " random" * 65, "limit of 64"),
        ("tournament ultimate-solo" + " random" * 30, "limit of 4096"),
        ("tournament duel random random random --games 100000000", "games in all"),
        ("match duel random random random", "tournament"),
        ("match duel random random --resume", "--save"),
        ("match duel random random --nodes 1,2,3", "one for each bot"),
        ("match duel random random --clock 5+", "10+0.1"),
        ("match duel random random --clock nan", "10+0.1"),
        ("match duel random random --timeout 0", "--timeout takes"),
        ("match duel random random --sprt 5,0", "the lower first"),
        ("match duel random random --sprt 0,5 --beta 1", "below a half"),
        ("match duel random random --alpha 0.1", "--sprt"),
        ("match ultimate-solo random random random random --sprt 0,5", "two bots"),
        ("match duel random random --setups onw", '"own"'),
        ("match duel random random --setups missing", "No such file"),
        ("match stratego ucc:true random --setups drawn", "--setups own"),
    ],
)
def test_a_mistake_is_explained(arguments, hint):
    assert hint in ask(*arguments.split(), status=2)["error"]
