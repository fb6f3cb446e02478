"""match and bench."""

import re
import signal
from collections import Counter
from pathlib import Path

import pytest
from cli_arena import allow_games, gated_bot, records, setups
from cli_program import Terminal, ask, run

GAMES = ask("games")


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


def test_a_clean_sweep_has_only_a_lower_bound():
    command = ("match", "duel", "random", "redoubt:false", "--games", 10)
    winner = ask(*command)["players"][0]
    assert winner["elo"] is None
    assert winner["elo_interval"] == [pytest.approx(45.8, abs=0.1), None]
    assert "Elo of random: +46 or more" in run(*command).stdout


@pytest.mark.parametrize("game", ["barrage", "luzhanqi-reveal", "legends-skirmish"])
def test_the_games_of_a_pair_start_alike(game):
    run("match", game, "random", "random", "--games", 4, "--save", "out")
    starts = [re.findall(r"^(?:setup|chance) .*", text, re.M)[:3] for text in records("out")]
    assert starts[0] == starts[1] != starts[2] == starts[3]
    assert len(set(records("out"))) == 4


def test_bots_can_choose_their_own_setups():
    run("match", "barrage", "level1", "random", "--games", 2, "--setups", "own", "--save", "out")
    first, second = records("out")
    assert not set(setups(first)) & set(setups(second))


@pytest.mark.parametrize(
    ("bots", "accepted"), [(("greedy", "random"), "elo1"), (("random", "random"), "elo0")]
)
def test_the_sequential_test_stops_at_the_first_pair_past_a_bound(bots, accepted):
    command = ("match", "barrage", *bots, "--sprt", "0,200", "--alpha", 0.001, "--beta", 0.001)
    result = ask(*command, "--jobs", 1)
    assert result["sprt"]["accepted"] == accepted
    assert ask(*command, "--jobs", 5) == result
    assert ask(*command, "--games", result["games"] - 2)["sprt"]["accepted"] is None


def test_each_bot_is_told_its_own_budget_and_the_clock():
    bot = gated_bot()
    allow_games(2)
    options = ("--nodes", "111,222", "--clock", "3600+0.25", "--transcripts", "said")
    result = ask("match", "tiny", bot, bot, "--games", 1, *options)
    assert "timeout" not in result["endings"]
    red, blue = (Path(f"said/game-000001-{seat}.txt").read_text() for seat in ("red", "blue"))
    assert re.search(r'"nodes": ?111', red)
    assert re.search(r'"nodes": ?222', blue)
    assert "3600000" in red


def test_progress_lines_go_to_standard_error():
    done = run("match", "tiny", "greedy", "random", "--games", 9, "--progress", 4)
    assert re.findall(r"^(\d+) games: .* Elo .* for greedy$", done.stderr, re.M) == ["4", "8"]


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
