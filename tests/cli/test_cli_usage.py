"""Help, mistakes in arguments, and what may reach a terminal."""

import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from cli_program import PATIENCE, PROGRAM, ROOT, SCOUT, Terminal, ask, run

COMMANDS = re.findall(r"^  ([a-z]+)  +\w", run("help").stdout, re.MULTILINE)
PROGRESS_LINE = re.compile(r"^ *\d+%  .* plies.*\n", re.MULTILINE)


def examples(command):
    text = run(command, "--help").stdout.split("Examples:\n")[1]
    return [shlex.split(line)[1:] for line in text.splitlines()]


def test_help_lists_the_commands():
    wanted = "games position suggest check match bench serve play show convert"
    assert set(wanted.split()) <= set(COMMANDS)
    assert run("help", "match").stdout == run("match", "-h").stdout
    assert re.fullmatch(r"redoubt \d+\.\d+\.\d+\n", run("--version").stdout)
    assert "Commands:" in run(status=2).stderr


@pytest.mark.parametrize("command", [name for name in COMMANDS if name != "serve"])
def test_the_examples_in_help_work(command):
    assert any(example[0] == command for example in examples(command))
    for example in examples(command):
        assert PROGRESS_LINE.sub("", run(*example).stderr) == ""


def test_the_examples_of_serve_work():
    for example in examples("serve"):
        port = [] if "--port" in example else ["--port", "0"]
        with Terminal(*example, *port) as terminal:
            terminal.read("Redoubt is at http://")
            terminal.process.send_signal(signal.SIGTERM)
            terminal.read()
            assert terminal.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_names_every_option(command):
    manual = (ROOT / "docs/command-line.md").read_text()
    options = re.findall(r"^  (--[a-z-]+)", run(command, "--help").stdout, re.MULTILINE)
    assert f"`{command}" in manual
    assert [option for option in options if option not in manual] == []


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("mtach", '"match"'),
        ("bench stratgeo", '"stratego"'),
        ("bench stratego --secnods 1", "--seconds"),
        ("bench stratego -seconds 1", "--seconds"),
        ("match barrage gredy random", '"greedy"'),
        ("games stratego --set two_sqares=2", '"two_squares"'),
        ("match barrage random random --games 0", "from 1 to"),
        ("match barrage random random --games ten", '"ten"'),
        ("match barrage random random --games", "needs a value"),
        ("match barrage random random --seed -1", "--seed takes"),
        ("match barrage random random --seed 1 --seed 2", "twice"),
        ("match barrage random", "2 seats"),
        ("bench stratego --seconds nan", "--seconds takes"),
        ("bench", "missing"),
        ("games stratego barrage", "unexpected"),
        ("position stratego", "--pieces"),
        ("position stratego --load x", "--load"),
        ("position --load missing.txt", "No such file"),
        ("games missing.ini", "No such file"),
    ],
)
def test_a_mistake_is_explained_in_text_and_in_json(arguments, hint):
    done = run(*arguments.split(), status=2)
    assert hint in done.stderr
    assert done.stdout == ""
    assert hint in ask(*arguments.split(), status=2)["error"]


def test_a_value_may_follow_an_equals_sign():
    game = ask("games", "stratego", "--set=quiet_limit=50")
    option = next(each for each in game["options"] if each["name"] == "quiet_limit")
    assert (option["value"], option["default"]) == ("50", "200")


def test_games_lists_names_and_players():
    players = {game["name"]: game["players"] for game in ask("games")}
    assert (players["stratego"], players["generals"], players["luzhanqi-4"]) == (2, 2, 4)
    listing = run("games").stdout
    assert all(f"  {name} " in listing for name in players)


def test_colour_is_for_terminals_that_want_it():
    arguments = ("position", "stratego", "--pieces", SCOUT)
    assert "\x1b" not in run(*arguments).stdout
    with Terminal(*arguments) as terminal:
        assert ";48;5;" in terminal.read()
    with Terminal(*arguments, NO_COLOR="1") as terminal:
        assert "\x1b" not in terminal.read()


def test_a_locale_without_unicode_gets_ascii():
    pieces = "flag@b1 engineer@a2 / flag@b12 engineer@a11"
    assert run("position", "luzhanqi", "--pieces", pieces, LC_ALL="C").stdout.isascii()


def test_progress_is_for_terminals_only():
    arguments = ("match", "barrage", "random", "random", "--games", 5)
    assert run(*arguments).stderr == ""
    with Terminal(*arguments) as terminal:
        assert " left " in terminal.read()


def test_control_characters_never_reach_the_terminal():
    name = "a\x1b[2J\u009b.txt"
    Path(name).write_text("redoubt \x1b]0;title\x07\n")
    for command in ("check", "show", "convert", "games"):
        done = run(command, name, status=2)
        assert "a?[2J?.txt" in done.stderr
        assert not re.search("[\x07\x1b\u009b]", done.stdout + done.stderr)


def test_a_full_disk_is_a_failure():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([PROGRAM, "games"], stdout=full, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 2
    assert b"cannot write" in done.stderr
