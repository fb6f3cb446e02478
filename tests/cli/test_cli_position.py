"""position, suggest and variant files."""

import os
from pathlib import Path

import pytest
from cli_program import SCOUT, ask, run, save_position


def test_a_position_lists_its_pieces_and_moves():
    state = ask("position", "stratego", "--pieces", SCOUT, "--moves", "a4-a5")
    assert (state["to_move"], state["over"], state["winner"]) == (1, False, None)
    assert sorted(state["legal"]) == ["e7-d7", "e7-e6", "e7-e8", "e7-f7"]
    pieces = {(piece["square"], piece["seat"], piece["rank"]) for piece in state["pieces"]}
    assert pieces == {
        ("a1", 0, "flag"),
        ("a5", 0, "scout"),
        ("j10", 1, "flag"),
        ("e7", 1, "marshal"),
    }


def test_a_finished_game_has_a_winner_and_no_moves():
    moves = "a4-a10 e7-e6 a10-j10"
    state = ask("position", "stratego", "--pieces", SCOUT, "--moves", moves)
    assert (state["over"], state["winner"], state["reason"]) == (True, 0, "objective-captured")
    assert (state["to_move"], state["legal"]) == (None, [])
    late = ask("position", "stratego", "--pieces", SCOUT, "--moves", moves + " e6-e5", status=1)
    assert late["ply"] == 4


def test_a_refusal_names_its_ply_and_rule_and_saves_nothing():
    moves = "a4-a5 e7-e8 a5-a4 e8-e9 a4-a5 e9-f9 a5-a4"
    arguments = ("position", "stratego", "--pieces", SCOUT, "--moves", moves, "--save", "out.txt")
    refusal = ask(*arguments, status=1)
    assert (refusal["ply"], refusal["code"]) == (7, "two-squares")
    assert not Path("out.txt").exists()
    assert ask(*arguments, "--set", "two_squares=0")["to_move"] == 1


@pytest.mark.parametrize("word", ["nonsense", "a4-z99", "a" * 500])
def test_an_unreadable_move_is_not_a_refusal(word):
    failure = ask("position", "stratego", "--pieces", SCOUT, "--moves", f"a4-a5 {word}", status=2)
    assert failure["ply"] == 2


def test_a_saved_position_goes_on_where_it_stopped():
    path = save_position("stratego", SCOUT, "a4-a5", "--set", "quiet_limit=3")
    whole = (
        "stratego",
        "--pieces",
        SCOUT,
        "--set",
        "quiet_limit=3",
        "--moves",
        "a4-a5 e7-e6 a5-a6",
    )
    resumed = ask("position", "--load", path, "--moves", "e7-e6 a5-a6")
    assert resumed == ask("position", *whole)
    assert resumed["reason"] == "quiet-limit"


def test_saving_keeps_links_and_modes_and_leaves_no_litter():
    save_position("barrage", "flag@a1 scout@b4 / flag@j10 marshal@e7", path="real.txt")
    Path("real.txt").chmod(0o600)
    Path("link.txt").symlink_to("real.txt")
    save_position("stratego", SCOUT, path="link.txt")
    assert Path("link.txt").is_symlink()
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600
    assert "scout@a4" in Path("real.txt").read_text()
    assert sorted(os.listdir()) == ["link.txt", "real.txt"]
    failure = run("position", "stratego", "--pieces", SCOUT, "--save", "no/such.txt", status=2)
    assert failure.stderr.startswith("no/such.txt: cannot be saved")


@pytest.mark.parametrize("bot", ["random", "greedy", "level1", "level3", "level5"])
def test_a_suggestion_is_legal_and_blind_to_hidden_ranks(bot):
    worlds = [
        f"flag@a1 miner@e8 / {a}@e9 {b}@d8 major@j7"
        for a, b in (("flag", "bomb"), ("bomb", "flag"))
    ]
    options = ("--bot", bot, "--seed", 5, "--nodes", 200)
    first, second = (
        ask("suggest", "stratego", "--pieces", world, *options)["move"] for world in worlds
    )
    assert first == second
    assert first in ask("position", "stratego", "--pieces", worlds[0])["legal"]


def test_a_finished_game_has_no_suggestion():
    path = save_position("stratego", SCOUT, "a4-a10 e7-e6 a10-j10")
    assert "over" in ask("suggest", "--load", path, status=1)["error"]


def test_a_variant_file_is_a_game_and_its_faults_have_a_line():
    text = "[game]\nformat = 1\nname = club\nparent = barrage\n[options]\ntwo_squares = 5\n"
    Path("club.ini").write_text(text)
    options = {option["name"]: option["value"] for option in ask("games", "club.ini")["options"]}
    assert options["two_squares"] == "5"
    assert ask("match", "club.ini", "random", "random", "--games", 1)["games"] == 1
    Path("club.ini").write_text(text.replace("two_squares", "two_sqares"))
    message = run("games", "club.ini", status=2).stderr
    assert message.startswith("club.ini:6: ")
    assert '"two_squares"' in message


def test_endless_input_is_refused():
    assert "larger than the limit" in run("games", "/dev/zero", status=2).stderr
    assert "larger than the limit" in run("check", "/dev/zero", status=2).stderr


@pytest.mark.parametrize(
    ("game", "pieces", "ranks"),
    [
        ("attaque", "sapper@a1 / commander-in-chief@a10", ["miner", "marshal"]),
        ("attaque", "brigadier-general@a1 / general@a10", ["general", "general"]),
        ("luzhanqi", "军长@a1 / 師長@a12", ["corps-leader", "division-leader"]),
    ],
)
def test_a_rank_answers_to_the_name_on_the_piece(game, pieces, ranks):
    placed = ask("position", game, "--pieces", pieces)["pieces"]
    assert [piece["rank"] for piece in placed] == ranks


def test_a_long_list_of_choices_ends_on_a_whole_word():
    error = ask("position", "sea-land-air", "--pieces", "zeppelin@a1 / flag@b14", status=2)["error"]
    listed = error.split("use one of: ")[1]
    assert listed.endswith(" and more")
    names = [rank["name"] for rank in ask("games", "sea-land-air")["ranks"]]
    assert set(listed.removesuffix(" and more").split(", ")) < set(names)


def test_the_referee_sees_which_pieces_lie_face_down():
    pieces = "brigade-leader@a1 division-leader@e1+ / regiment-leader@a12"
    drawn = run("position", "luzhanqi-reveal", "--pieces", pieces, "--labels", "letters").stdout
    assert all(token in drawn for token in ("[6#", "[7]", "<5#"))
