"""The manual's worked example of a variant file, run as it is printed."""

import re
import shlex
from pathlib import Path

from cli_program import ROOT, ask, run

MANUAL = (ROOT / "docs/variants.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_commando_turns_a_corner_and_clears_a_bomb():
    Path("club.ini").write_text(blocks("ini")[0])
    command = shlex.split(blocks("sh")[1])[1:]
    pieces = {piece["square"]: piece["rank"] for piece in ask(*command)["pieces"]}
    assert pieces == {"a1": "flag", "e3": "commando", "h7": "flag", "a7": "spy"}
    assert ask(*command, "--set", "swift_commandos=off", status=1)["ply"] == 1


def test_bots_play_it_to_the_end():
    Path("club.ini").write_text(blocks("ini")[0])
    greedy = ask("match", "club.ini", "greedy", "random", "--games", 10)["players"][0]
    assert greedy["wins"] + greedy["draws"] + greedy["losses"] == 10
    assert greedy["forfeits"] == 0


def test_a_rank_is_explained_with_the_limits_of_its_moves():
    moves = "move = slide 3 no-attack\nmove = fly attack-only\nmove = fire 2\n"
    Path("far.ini").write_text(f"parent = barrage\n[piece scout]\n{moves}")
    said = run("play", "far.ini", typed="\nrank scout\nquit\n").stdout
    assert (
        "Moves: in a straight line, up to 3 squares, but not to attack; "
        "by flying over anything, any distance, but only to attack; "
        "by firing from where it stands, exactly 2 squares."
    ) in said
