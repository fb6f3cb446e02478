"""A game in the terminal."""

import re
import signal
from pathlib import Path

import pytest
from cli_program import PATIENCE, SCOUT, Terminal, ask, game_names, run, save_position

WIPE = "\x1b[3J"
COVER = "nobody else can see the screen"
TOKEN = r"[\[<](\w+)[\]>]"
LUZHANQI = "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21"


def play(*arguments, lines=()):
    return run("play", *arguments, typed="".join(line + "\n" for line in lines)).stdout


def verdict(path="game.txt"):
    return ask("check", path)[0]


@pytest.mark.parametrize("game", game_names())
def test_every_game_starts_takes_a_move_and_resumes(game):
    play(game, "--save", "game.txt", "--bot", "random", "--seed", 1, lines=[""])
    before = verdict()["plies"]
    move = ask("position", "--load", "game.txt")["legal"][0]
    text = play("--resume", "game.txt", lines=["moves", "known", "lost", "key", "help", move])
    assert f" {move}" in text
    assert "Sorry" not in text.replace("Sorry: this game is played from memory", "")
    assert verdict()["plies"] > before


def test_a_game_is_played_to_its_end_in_words():
    path = save_position("stratego", SCOUT)
    text = play("--resume", path, "--bot", "random", "--seed", 1, lines=["A4 A10", "a10j10"])
    assert "Red's Scout (2) on a10 attacks Blue's Flag (F) on j10 and wins." in text
    assert "Red wins: the Flag was captured." in text
    assert (verdict()["winner"], verdict()["plies"]) == (0, 3)
    assert "over" in run("play", "--resume", path, status=1).stderr


def test_a_refusal_names_its_rule_and_changes_nothing():
    path = save_position("stratego", SCOUT, "a4-a5 e7-e8 a5-a4 e8-e9 a4-a5 e9-f9")
    text = play("--resume", path, lines=["a5-a4", "resing", "a5-z9", "x" * 5000, "resign", "n"])
    assert "(rule: two-squares)" in text
    assert 'did you mean "resign"?' in text
    assert "too long" in text
    assert (verdict()["plies"], verdict()["reason"]) == (6, None)


def test_resigning_and_agreeing_a_draw():
    play("--resume", save_position("stratego", SCOUT), lines=["resign", "y"])
    assert (verdict()["winner"], verdict()["reason"]) == (1, "resignation")
    lines = ["", "draw", "n", "", "draw", "y"]
    text = play("--resume", save_position("stratego", SCOUT), "--seat", "all", lines=lines)
    assert "Blue declines" in text
    assert (verdict()["winner"], verdict()["reason"]) == (None, "agreement")


def test_a_fight_that_names_nobody_is_followed_by_what_can_be_worked_out():
    black = "spy@e5 colonel@a8 one-star-general@b8 two-star-general@c8 private@d8 flag@i8"
    path = save_position("generals", f"flag@a1 major@e4 private@a2 / {black}", "e4-e5 a8-a7")
    text = play("--resume", path, lines=["e5"])
    assert "White's Major (I) on e4 attacks Black's piece on e5 and loses." in text
    assert "e5: Black's piece: Colonel to Two-star General, or Spy" in text


def test_without_aids_a_rank_is_shown_in_its_fight_and_then_forgotten():
    pieces = "flag@a1 miner@e4 spy@a2 / flag@j10 major@e5 spy@j9"
    path = save_position("stratego", pieces, "e4-e5 j9-j8 a2-a3 e5-e6", "--set", "aids=off")
    text = play("--resume", path, lines=["e6", "known", "history"])
    assert "Blue's piece moves e5-e6" in text
    assert "Major (7)" not in text
    assert "<7>" not in text


def test_a_setup_can_be_typed_swapped_mirrored_and_kept():
    lines = [
        f"type {LUZHANQI}",
        "a6 b6",
        "b1 a6",
        "mirror",
        "keep mine.jql",
        "shuffle",
        "load mine.jql",
        "",
    ]
    text = play("luzhanqi", "--save", "game.txt", "--bot", "random", lines=lines)
    wanted = "71396/5.3.5/73.18/4.2.B/BM2M6/12MF4"
    assert text.count("Refused: ") == 1
    assert verdict("mine.jql")["setup"] == wanted
    assert re.search(rf"^setup \w+ +{wanted}$", Path("game.txt").read_text(), re.MULTILINE)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_keeps_even_an_unfinished_setup(stop):
    with Terminal("play", "luzhanqi", NO_COLOR="1") as terminal:
        terminal.read("> ")
        terminal.type(f"type {LUZHANQI}")
        terminal.read(f"setup: {LUZHANQI}")
        terminal.process.send_signal(stop)
        assert "--resume" in terminal.read()
        assert terminal.process.wait(PATIENCE) == 0
    assert f"setup: {LUZHANQI}" in play("--continue")


def test_even_a_kill_loses_no_move():
    path = save_position("stratego", SCOUT)
    with Terminal("play", "--resume", path, "--bot", "random") as terminal:
        terminal.read("Red> ")
        terminal.type("a4-a5")
        terminal.read("Red> ")
    assert verdict()["plies"] == 2


def test_a_new_game_never_replaces_a_file():
    Path("game.txt").write_text("precious")
    assert "--resume" in run("play", "barrage", "--save", "game.txt", status=2).stderr
    play("barrage", lines=["save game.txt", "n"])
    assert Path("game.txt").read_text() == "precious"


def test_one_keyboard_has_a_cover_between_turns_and_on_loading():
    path = save_position("stratego", "flag@a1 miner@e4 colonel@a2 / flag@j10 major@e5 spy@j9")
    with Terminal("play", "--resume", path, "--seat", "all", NO_COLOR="1") as terminal:
        assert not re.search(TOKEN, terminal.read(COVER))
        terminal.type("")
        red = terminal.read("Red> ")
        assert "[8]" in red
        assert "<S>" not in red
        terminal.type("e4-e5")
        cover = terminal.read(COVER)
        assert WIPE in cover
        assert not re.search(TOKEN + "|Colonel|Spy", cover)
        terminal.type("")
        blue = terminal.read("Blue> ")
        assert "Red's Miner (3) on e4 attacks Blue's Major (7) on e5 and loses" in blue
        assert "<S>" in blue
        assert "[8]" not in blue
        terminal.type("quit")
        assert WIPE in terminal.read()


def test_an_open_game_is_covered_only_between_setups():
    with Terminal("play", "luzhanqi-open", "--seat", "all", NO_COLOR="1") as terminal:
        for _ in range(2):
            assert not re.search(TOKEN, terminal.read(COVER))
            terminal.type("")
            terminal.read("or help.")
            terminal.type("")
        assert COVER not in terminal.read("to move")
    text = play("luzhanqi-reveal", "--seat", "all", lines=["a1:flip", "a2:flip"])
    assert "turned up on a2" in text
    assert COVER not in text


def test_each_person_has_their_own_numbering():
    path = save_position("stratego", "flag@a1 marshal@e4 / flag@j10 marshal@e7")
    text = play(
        "--resume", path, "--seat", "all", lines=["", "labels 1-high", "e4-e3", "", "e7-e8", ""]
    )
    _, _, blue, red = text.split(COVER)
    assert "<10>" in blue
    assert "[1]" in red


def test_the_screen_is_the_same_whatever_the_hidden_ranks_are():
    def screen(a, b):
        path = save_position("stratego", f"flag@a1 miner@e8 / {a}@e9 {b}@d8 major@j7")
        lines = ["e9", "d8", "known", "lost", "moves", "hint", "history", "e9-e10", "e8-e10"]
        return play("--resume", path, "--seed", 2, lines=lines)

    assert screen("flag", "bomb") == screen("bomb", "flag")


@pytest.mark.parametrize(
    ("game", "pieces", "typed", "action"),
    [
        ("luzhanqi-reveal", "engineer@a1 / engineer@a12", "Flip A1", "a1:flip"),
        ("scifi", "spotter@a4 / bomb@a5 spy@j8", "a4 spot bomb", "a4:spot:bomb"),
        ("lightning", "miner@a9 / spy@j9", "a9 a10 rescue spy b2", "a9-a10:rescue:spy@b2"),
    ],
)
def test_a_special_decision_is_offered_listed_and_taken_in_loose_words(game, pieces, typed, action):
    kind = action.split(":")[1]
    path = save_position(game, pieces)
    text = play("--resume", path, "--bot", "random", lines=[kind])
    assert f"You may {kind}" in text
    assert action in text.split("> ", 1)[1].split()
    assert verdict()["plies"] == 0
    play("--resume", path, "--bot", "random", lines=[typed])
    assert f"1. {action}" in Path(path).read_text()
