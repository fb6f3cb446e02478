"""The bytes of each protocol, from the host's side and from the bot's."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest
from cli_program import PATIENCE, ROOT, SCOUT, ask, game_names, run

FULL = os.environ.get("REDOUBT_FULL") == "1"
EXAMPLE = f"redoubt:{sys.executable} -IS {ROOT / 'examples/bot.py'}"
PATIENT = ("--timeout", PATIENCE)


def reciting(protocol, name, *lines):
    """A bot that gives these answers, and keeps what it is told in a file."""
    return f"{name}={protocol}:printf '%s\\n' {shlex.join(lines)}; cat > {name}"


def told(name):
    return Path(name).read_text().splitlines()


def test_a_ucc_bot_is_told_what_the_manager_would_tell_it():
    rows = ["7BFB78B898", "86B754B7B8", "5493s24356", "9619959969"]
    red = reciting("ucc", "red", *rows, "0 3 DOWN 1", "9 3 DOWN 3", "SURRENDER")
    blue = reciting("ucc", "blue", "9919956969", *rows[2::-1], "1 6 UP 1", "1 5 UP")
    ask("match", "stratego", red, blue, "--games", 1, *PATIENT)
    lake, wall = "..++..++..", "#" * 10
    assert told("red") == [
        "RED opponent 10 10",
        *["START", *rows, lake, lake, *[wall] * 4],
        *["0 3 DOWN 1 OK", "1 6 UP OK", *rows[:3], ".619959969"],
        *["9.++..++..", ".#++..++..", "#.########", *[wall] * 3],
        *["9 3 DOWN 3 BOTHDIE 9 9", "1 5 UP OK", *rows[:3], ".61995996."],
        *["9#++..++..", lake, "#.#######.", *[wall] * 3],
        "QUIT you RED SURRENDER 3 146 146",
    ]
    assert told("blue")[:3] == ["BLUE opponent 10 10", "0 3 DOWN OK", wall]
    assert told("blue")[-2:] == ["1 5 UP OK", "QUIT opponent RED SURRENDER 3 146 146"]


def test_a_junqi_engine_sees_itself_at_the_bottom_and_the_flag_once_shown():
    south = reciting(
        "junqi", "south", "NAME s", "ARRAY adgicegebigckhfdjhjkfljhi", "BESTMOVE G0F0", "x"
    )
    north = reciting("junqi", "north", "n", "ARRAY idgcaegebigckhfdjhjkhijlf", "BESTMOVE G0F0")
    ask("match", "luzhanqi", south, north, "--games", 1, "--transcripts", "seen", *PATIENT)
    sent = [
        [line[2:] for line in path.read_text().splitlines() if line.startswith(">")]
        for path in sorted(Path("seen").iterdir())
    ]
    assert sorted(sent) == [
        ["INFO 1.0", "START 0 1800 31", "GO 0000 0 00", "RESULT 2 A1", "GO F4G4 0 A1"],
        ["INFO 1.0", "START 1 1800 31", "GO F4G4 2 A3", "RESULT 0 A3", "END 1"],
    ]


@pytest.mark.parametrize(("protocol", "game"), [("ucc", "stratego"), ("junqi", "luzhanqi")])
def test_our_bot_finishes_games_against_itself(protocol, game):
    guest = f"{protocol}:redoubt bot --protocol {protocol} --bot greedy --seed"
    result = ask(
        "match", game, f"{guest} 1", f"{guest} 2", "--games", 2, "--save", "games", *PATIENT
    )
    assert [player["forfeits"] for player in result["players"]] == [0, 0]
    assert "resignation" not in result["endings"]
    assert result["mean_plies"] > 30
    assert [record["ok"] for record in ask("check", "games")] == [True, True]


def test_a_ucc_guest_takes_the_managers_quirks():
    board = ["#" * 10] * 10
    lines = ["BLUE ./a b 10 10", "0 3 DOWN 1 OK", *board, "QUIT ./a RED ILLEGAL 1 148 148", "junk"]
    answers = run("bot", "--protocol", "ucc", "--level", 1, typed="\r\n".join(lines)).stdout
    *rows, move = answers.splitlines()
    assert sorted("".join(rows)) == sorted("12334445555666677778888899999999sBBBBBBF")
    assert move.split()[1:3] == ["6", "UP"]


def test_setups_vary_unless_seeded():
    def setup(*options):
        return run("bot", "--protocol", "ucc", *options, typed="RED x 10 10\n").stdout

    assert setup() != setup()
    assert setup("--seed", 1) == setup("--seed", 1)


@pytest.mark.parametrize(
    ("protocol", "typed", "hint"),
    [
        ("ucc", "GREEN x 10 10", "standard input:1: the first line must start with RED or BLUE"),
        ("ucc", "RED x 10 10\n\n0 3 DOWN KILLS", "standard input:3: a move's outcome is"),
        ("junqi", "GO 0000 0 00", "the order is INFO, START"),
        ("junqi", "START 2 1800 31", "START needs 0 or 1"),
        ("redoubt", "[1]", "one JSON object"),
        ("redoubt", '{"type": "decide"}', '"hello"'),
        ("redoubt", '{"type": "hello", "version": 1, "rules": {"name": "chess"}}', "chess"),
        ("junki", "", '"junqi"'),
    ],
)
def test_a_guest_names_a_bad_line(protocol, typed, hint):
    assert hint in run("bot", "--protocol", protocol, typed=typed, status=2).stderr


def test_a_guest_decides_as_the_same_bot_does_in_the_host():
    def suggestion(bot):
        return ask("suggest", "stratego", "--pieces", SCOUT, "--moves", "a4-a8", "--bot", bot)

    for seed in range(1, 4):
        guest = suggestion(f"redoubt:redoubt bot --bot random --seed {seed}")
        own = ask(
            *("suggest", "stratego", "--pieces", SCOUT, "--moves", "a4-a8"),
            *("--bot", "random", "--seed", seed),
        )
        assert guest == own


def test_our_bot_conforms_in_every_game():
    guest = "redoubt:redoubt bot --bot greedy"
    report = ask("conform", guest, "--plies", 200 if FULL else 20, *PATIENT)
    assert [trial["game"] for trial in report["trials"][::2]] == game_names()
    assert report["ok"]
    assert sum(trial["decisions"] > 2 for trial in report["trials"]) > len(game_names())


def test_the_example_conforms_and_fits_in_forty_lines():
    games = game_names() if FULL else ["stratego", "luzhanqi-reveal", "luzhanqi-4", "legends"]
    assert ask("conform", EXAMPLE, *games, "--plies", 200 if FULL else 40, *PATIENT)["ok"]
    assert len((ROOT / "examples/bot.py").read_text().splitlines()) <= 40


def test_a_variant_file_and_its_settings_reach_the_bot():
    Path("own.ini").write_text("[game]\nformat = 1\nname = own\nparent = duel\n")
    options = ("--set", "rescue=on", "--plies", 20, "--transcript", "seen", *PATIENT)
    assert ask("conform", "redoubt:redoubt bot --level 1", "own.ini", *options)["ok"]
    messages = [json.loads(line[2:]) for line in told("seen") if line.startswith(">")]
    assert messages[0]["rules"]["settings"] == {"rescue": "on"}
    assert "parent = duel" in messages[0]["rules"]["source"]
    kinds = {message["type"] for message in messages}
    assert kinds == {"hello", "setup", "decide", "draw", "end"}
    assert any("clock" in message for message in messages)


def test_the_manual_names_every_key():
    def keys(value):
        if isinstance(value, list):
            return {key for item in value for key in keys(item)}
        if not isinstance(value, dict):
            return set()
        free = {"settings", "options", "attacks", "terrain"}
        return set(value).union(*(keys(item) for key, item in value.items() if key not in free))

    ask("conform", EXAMPLE, "luzhanqi", "legends", "--plies", 60, "--transcript", "seen", *PATIENT)
    sent = keys([json.loads(line[2:]) for line in told("seen")])
    manual = (ROOT / "docs/redoubt-protocol.md").read_text()
    assert {key for key in sent if f"`{key}`" not in manual} == set()


@pytest.mark.parametrize(
    ("mistake", "step", "hint"),
    [
        (('"version": 1, ', ""), "hello", '"version": 1'),
        (('message["suggestion"]', '"FFF"'), "setup", '"FFF"'),
        (('{"action":', '{"move":'), "decide", 'needs "action"'),
        (('"accept": False', '"accept": "no"'), "draw", "true or false"),
        (('message["legal"], len', 'message["lgeal"], len'), "decide", "KeyError: 'lgeal'"),
    ],
)
def test_conform_says_what_a_bot_got_wrong(mistake, step, hint):
    source = (ROOT / "examples/bot.py").read_text()
    Path("bot.py").write_text(source.replace(*mistake))
    done = run("conform", f"redoubt:{sys.executable} -IS bot.py", "duel", *PATIENT, status=1)
    assert f'at "{step}"' in done.stdout
    assert hint in done.stdout
    assert f'last sent to it: {{"type":"{step}"' in done.stdout


def test_a_ucc_bot_can_be_played_at_the_terminal_but_not_resumed():
    options = ("--bot", "ucc:redoubt bot --protocol ucc --bot greedy", "--seat", "blue")
    run("play", "stratego", *options, "--save", "game", typed="\nquit\n")
    assert "set two_squares=0" in told("game")
    assert ask("check", "game")[0]["plies"] == 1
    assert "cannot join" in run("play", "--resume", "game", *options, status=2).stderr
