"""The campaign command."""

from pathlib import Path

import pytest
from cli_program import Terminal, ask, run

SAVE = Path("war.campaign")


def start(*options, attacker="good"):
    run("campaign", "new", SAVE, "--seed", 1, *options)
    text = SAVE.read_text().replace("toss evil", "toss good")
    SAVE.write_text(text.replace("toss good", f"toss {attacker}"))


def play(*lines, options=()):
    return run("campaign", "play", SAVE, *options, typed="\n".join(lines) + "\n").stdout


def standing():
    return ask("campaign", "show", SAVE)


def test_auto_is_repeatable_and_its_save_replays():
    result = ask("campaign", "auto", "--seed", 3, "--bot", "random", "--save", SAVE)
    assert result["winner"] in (0, 1)
    assert result["battles"] == len(result["log"]) >= 9
    assert result == standing() == ask("campaign", "auto", "--seed", 3, "--bot", "random")
    assert result != ask("campaign", "auto", "--seed", 4, "--bot", "random")


def test_auto_stops_unfinished_at_its_limit():
    result = ask("campaign", "auto", "--seed", 1, "--battles", 2, "--turns", 6)
    assert (result["winner"], result["battles"]) == (None, 2)


def test_a_person_fights_a_battle_over_several_sittings():
    start("--bot", "random", "--turns", 10)
    text = play("15", "iron fjord", "Iron Ford", "SG", "drop 7", "ok", "add 74", "help")
    assert "Boulder Fell is not next to any territory" in text
    assert 'did you mean "Iron Ford"?' in text
    assert "Sorry: the army needs 1 of base value 8, and has 0." in text
    assert "! the army needs at most 1 piece with strike or vision, and has 2" in text
    assert (standing()["phase"], standing()["pending"]) == ("armies", [0])

    text = play("SG", "", "pass", "draw", "save elsewhere", "help", "quit")
    assert "Exchange two of your pieces" in text
    assert "ends only with a winner" in text
    assert not Path("elsewhere").exists()
    assert standing()["phase"] == "battle"
    before = SAVE.read_text()
    assert "\npass\n" in before
    play("quit")
    assert SAVE.read_text() == before

    text = play("auto", "", "quit", options=["--bot", "random"])
    assert "Battle 1: Good attacks Iron Ford (16) and" in text
    assert (standing()["battles"], standing()["log"][0]["fought"]) == (1, "auto")


def test_a_fight_is_told_with_its_sum():
    pieces = "34@a1 16@a4 / 170@h8 150@a5"
    run("position", "legends", "--pieces", pieces, "--moves", "a4-a5", "--save", "fight.txt")
    text = run("show", "fight.txt").stdout
    for part in ("Grundin (16) counts 5, +2 forest = 7.", "beats Evil's Crimson (150)."):
        assert part in text


def test_a_resignation_loses_only_the_battle():
    start("--bot", "random")
    play("16", "", "resign", "y", "", "quit")
    result = standing()
    assert (result["winner"], result["log"][0]["winner"], result["phase"]) == (None, 1, "armies")


def test_a_side_that_was_handed_over_is_taken_back():
    start("--bot", "random", "--battles", 2, "--turns", 6)
    assert "The bots stop after 2 battles" in play("auto all", options=["--bot", "random"])
    assert "Good> " in play("quit", options=["--seat", "good"])
    assert standing()["pending"] == [0]


def test_two_people_are_covered_from_each_other():
    start("--seat", "all")
    with Terminal("campaign", "play", SAVE) as terminal:
        for wait, line in [("Good> ", "16"), ("can see the screen", ""), ("Good> ", "SG")]:
            terminal.read(wait)
            terminal.type(line)
        terminal.read("Landor")
        terminal.type("ok")
        assert "\x1b[3J" in terminal.read("Evil, ")
    assert "Landor" not in run("campaign", "show", SAVE, "--seat", "evil").stdout
    assert "Landor" in run("campaign", "show", SAVE, "--seat", "good").stdout


def test_a_keeper_builds_from_the_collection_and_undoes_a_slip():
    start("--keeper", "--good", "G1", attacker="evil")
    march = ["4", "winner evil", "20", "winner evil", "3", "winner evil", "20", "winner evil", "2"]
    text = play(*march, "army good", "", "", "sheet good")
    assert "Good's collection is short of this castle's races" in text
    assert "For #33 Woodland Tower, use your #101 Wind Castle." in text
    assert "Banned: every elf" in play("winner evil")
    play("undo", "winner good")
    assert (standing()["battles"], 2 in standing()["held"][0]) == (5, True)


@pytest.mark.parametrize(
    ("old", "new", "status", "says"),
    [
        ("campaign 1", "campaign 9", 2, "newer Redoubt"),
        ("toss good", "toss god", 2, '"good"'),
        ("seed 1", "target 16", 1, "the toss comes first"),
        ("| dwarf", "| dwarves", 2, "no race"),
    ],
)
def test_a_damaged_save_is_refused_and_left_alone(old, new, status, says):
    start()
    damaged = SAVE.read_text().replace(old, new)
    SAVE.write_text(damaged)
    line = damaged[: damaged.index(new)].count("\n") + 1
    message = run("campaign", "play", SAVE, typed="16\n", status=status).stderr
    assert message.startswith(f"{SAVE}:{line}: ")
    assert says in message
    assert SAVE.read_text() == damaged


def test_a_save_is_never_replaced_by_a_new_one():
    start()
    before = SAVE.read_text()
    assert "exists already" in run("campaign", "new", SAVE, status=2).stderr
    assert "exists already" in run("campaign", "auto", "--save", SAVE, status=2).stderr
    assert SAVE.read_text() == before


def test_a_save_as_windows_keeps_it_reads_the_same():
    start()
    before = standing()
    SAVE.write_bytes(b"\xef\xbb\xbf" + SAVE.read_bytes().upper().replace(b"\n", b" \r\n\r\n"))
    assert standing() == before


def test_a_map_of_ones_own_is_checked_and_kept_in_the_save():
    text = run("campaign", "map").stdout
    own = Path("own.map")
    own.write_text(text.replace("Iron Ford", "Tin Ford"))
    assert ask("campaign", "map", own)["territories"] == 24
    start("--map", own)
    own.write_text(text.replace("| dwarf", "| dwarf elf"))
    assert "Tin Ford" in run("campaign", "show", SAVE).stdout
    assert run("campaign", "map", own, status=1).stderr.startswith("own.map:13: Good has no legal")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("atuo", '"auto"'),
        ("show", "a saved campaign"),
        ("auto --keeper", "has no --keeper"),
        ("auto --bot gredy", '"greedy"'),
        ("new x --good 999", "999"),
        ("reissue x good --db none.db", "no database"),
    ],
)
def test_a_mistake_gets_a_hint(arguments, hint):
    assert hint in run("campaign", *arguments.split(), status=2).stderr
    assert list(Path().iterdir()) == []


def test_a_card_explains_its_powers():
    start("--bot", "random")
    result = play("16", "", "rank 16", "quit")
    assert "on: +2 on a square [forest]." in result
