"""The arbiter in the terminal."""

import re
from pathlib import Path

import pytest
from cli_program import ROOT, Terminal, ask, run

SET = "634-568-001"


def pick(piece, answer=""):
    """Takes the screen, names the piece, and answers the check."""
    return f"\n{piece}\n{answer}\n"


def fight(side, attacker, defender):
    return f"{side}\n{pick(attacker)}{pick(defender)}"


def code_of(seat, rank):
    pieces = ask("arbiter", "luzhanqi", "--stickers", "--codes", SET)["pieces"]
    return next(each["code"] for each in pieces if (each["seat"], each["rank"]) == (seat, rank))


def test_a_terminal_never_echoes_a_piece_and_is_wiped_between_players():
    keypads = []
    with Terminal("arbiter", "generals") as terminal:
        terminal.read("arbiter> ")
        terminal.type("white")
        for piece in ("Spy", "Private"):
            terminal.read("Then press Enter. ")
            terminal.type("")
            keypad = terminal.read("(or cancel): ")
            keypads.append(keypad)
            key = re.search(rf"(\d\d) {piece}\s", keypad)[1]
            terminal.type(key)
            assert key not in terminal.read("pick again: ")
            terminal.type("")
        public = terminal.read("arbiter> ").split("\x1b[3J")[1]
    assert "Remove white's piece." in public
    assert "Spy" not in public
    assert "Private" not in public
    assert keypads[0] != keypads[1]


def test_a_third_spy_is_questioned_and_the_log_shows_it_and_what_was_undone():
    typed = 2 * fight("white", "spy", "private") + "white\n" + pick("spy", "y") + pick("private")
    typed += fight("black", "major", "flag") + "undo\nend\ny\n"
    play, log = run("arbiter", "generals", typed=typed).stdout.split("The log\n")
    assert play.count("you have no Spy left") == 1
    assert "black wins, as white has lost the Flag" in play
    assert "3. white's Spy attacks black's Private. Remove white's piece. [white had no Spy" in log
    assert "4. [undone] black's Major" in log
    assert log.count("1 Flag") == 2


@pytest.mark.parametrize(("piece", "wins"), [("flag", True), ("major", False)])
def test_an_arrival_waits_for_the_reply_whatever_the_piece(piece, wins):
    typed = f"far white\n{pick(piece)}y\nwhite\nmoved\n"
    said = run("arbiter", "generals", "--set", "flag_run=adjacent", typed=typed).stdout
    before, after = said.split("arbiter> moved")
    assert "Play on.\nReport black's next move" in before
    assert "First report black's reply." in before
    assert ("white wins by reaching the far row" in after) == wins


def test_codes_decide_a_fight_and_bad_ones_are_refused():
    commander, flag, mine = code_of(0, "commander"), code_of(0, "flag"), code_of(1, "landmine")
    typed = f"{commander} {flag}\n{commander} 1\n" + 2 * f"{commander} {mine}\n"
    said = run("arbiter", "luzhanqi", "--codes", SET, typed=typed).stdout
    assert "Both pieces are red's." in said
    assert 'No piece has the code "1"' in said
    assert said.count("Remove red's piece.\nNow red must show the Flag.") == 1
    assert f"Piece {commander} has been removed." in said
    assert "Commander" not in said


def test_a_printed_set_keeps_its_codes_and_new_sets_differ():
    assert [code_of(0, "commander"), code_of(1, "flag")] == [213, 418]
    sets = {ask("arbiter", "luzhanqi", "--stickers")["set"] for _ in range(3)}
    assert len(sets) > 1
    assert "not the number of a set" in run("arbiter", "generals", "--codes", SET, status=2).stderr


@pytest.mark.parametrize("game", ["luzhanqi-4", "luzhanqi-reveal", "legends"])
def test_games_that_it_cannot_referee_are_refused_with_the_cause(game):
    assert f"cannot referee {game}: " in run("arbiter", game, "--html", "a.html", status=2).stderr
    assert not Path("a.html").exists()


def test_a_variants_text_stays_text_in_the_file():
    run("arbiter", ROOT / "tests/c/arbiter/raid.ini", "--html", "a.html")
    page = Path("a.html").read_text(encoding="utf-8")
    assert "Raid \\u003c/script>" in page
    assert page.count("</script>") == 2
