"""match and bench."""

import re
import signal
from collections import Counter
from pathlib import Path

import pytest
from cli_program import Terminal, ask, run

GAMES = ask("games")


def records(folder):
    return [path.read_text() for path in sorted(Path(folder).glob("*.redoubt"))]


def test_the_result_depends_on_the_seed_alone():
    def play(folder, seed, jobs):
        options = ("--games", 8, "--seed", seed, "--jobs", jobs, "--save", folder)
        return ask("match", "barrage", "greedy", "random", *options), records(folder)

    alone = play("one", 3, 1)
    assert play("five", 3, 5) == alone
    assert not set(play("other", 4, 1)[1]) & set(alone[1])


def test_seats_alternate_and_the_table_agrees_with_the_records():
    result = ask("match", "tiny", "random", "greedy", "--games", 9, "--save", "out/games")
    verdicts = ask("check", "out")
    for number, text in enumerate(records("out/games")):
        assert ("red: random" in text) == (number % 2 == 0)
    wins = Counter((v["winner"] + n) % 2 for n, v in enumerate(verdicts) if v["winner"] is not None)
    first, second = result["players"]
    assert (first["name"], first["wins"], first["losses"]) == ("random", wins[0], wins[1])
    assert (second["name"], second["wins"], second["losses"]) == ("greedy", wins[1], wins[0])
    assert first["draws"] == second["draws"] == 9 - wins.total()
    assert result["mean_plies"] == pytest.approx(sum(v["plies"] for v in verdicts) / 9)
    assert result["endings"] == Counter(v["reason"] for v in verdicts)


def test_all_draws_still_leave_an_interval():
    result = ask("match", "stratego", "random", "random", "--games", 10, "--set", "ply_limit=1")
    player = result["players"][0]
    assert (player["draws"], player["score"]) == (10, 0.5)
    assert player["interval"] == pytest.approx([0.2828, 0.7172], abs=1e-4)


def test_partners_share_their_result():
    four = ask("match", "luzhanqi-4", "greedy", "random", "greedy", "random", "--games", 2)
    two = ask("match", "luzhanqi-4", "greedy", "random", "--games", 2)
    assert [p["wins"] for p in four["players"]] == [p["wins"] for p in two["players"]] * 2
    assert "4 seats" in run("match", "ultimate-solo", "greedy", "random", status=2).stderr


def test_earlier_records_are_not_replaced():
    arguments = ("match", "tiny", "random", "random", "--games", 2, "--save", "out")
    run(*arguments)
    before = records("out")
    assert "exists" in run(*arguments, "--seed", 9, status=2).stderr
    assert records("out") == before


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_every_game_can_be_matched_checked_and_timed(game):
    bots = ["random"] * game["players"]
    result = ask("match", game["name"], *bots, "--games", 2, "--save", "out")
    for player in result["players"]:
        assert player["wins"] + player["draws"] + player["losses"] == 2
        assert player["forfeits"] == 0
    assert [verdict["game"] for verdict in ask("check", "out")] == [game["name"]] * 2
    speed = ask("bench", game["name"], "--seconds", 0.001)
    assert speed["plies"] > 0
    assert speed["plies_per_second"] == pytest.approx(speed["plies"] / speed["seconds"], rel=0.01)


def test_ctrl_c_prints_the_table_of_the_games_so_far():
    command = ["match", "tiny", "random", "random", "--jobs", "2"]
    with Terminal(*command, "--games", 100_000_000) as terminal:
        terminal.read(until="left")
        terminal.process.send_signal(signal.SIGINT)
        printed = terminal.read()
        assert terminal.process.wait() == -signal.SIGINT
    games = int(re.search(r"stopped after (\d+) of 100000000 games", printed)[1])
    first = ask(*command, "--games", games)["players"][0]
    assert re.search(rf"random +{first['wins']} +{first['draws']} +{first['losses']} ", printed)
