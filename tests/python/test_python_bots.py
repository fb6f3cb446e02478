import json
import shlex
import subprocess
import sys

import pytest
from python_support import PROGRAM, ROOT

from redoubt import Record

CHATTY = """
import os, random, redoubt

def choose(view):
    print("thinking")
    os.write(1, b"as a C library would\\n")
    return "resign" if view.ply >= 4 else random.choice(view.sample().legal_actions())

redoubt.run_bot(choose, setup=lambda rules, seat: "F.65", name="chatty")
"""


def as_bot(path):
    return "redoubt:" + shlex.join([sys.executable, str(path)])


def match(*arguments):
    command = [PROGRAM, "match", *map(str, arguments), "--json", "--timeout", "120"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["players"][0]


@pytest.mark.parametrize(
    "game", [["tiny", "--set", "ply_limit=30"], ["legends-skirmish", "--set", "turn_limit=2"]]
)
def test_the_example_bot_plays_in_the_arena(game):
    bot = as_bot(ROOT / "examples/python/sampling_bot.py")
    result = match(game[0], bot, "random", *game[1:], "--games", 2)
    assert (result["wins"] + result["draws"] + result["losses"], result["forfeits"]) == (2, 0)


def test_a_bot_may_print_set_up_and_resign_in_a_variant_of_one_s_own(tmp_path):
    (tmp_path / "bot.py").write_text(CHATTY)
    variant = tmp_path / "mine.ini"
    variant.write_text(
        "[game]\nformat = 1\nname = mine\nparent = micro\n[board]\n" + "row = ....\n" * 9
    )
    options = ["--games", 1, "--setups", "own", "--save", tmp_path]
    result = match(variant, as_bot(tmp_path / "bot.py"), "random", *options)
    assert (result["losses"], result["forfeits"]) == (1, 0)
    record = Record.read(next(tmp_path.glob("*.redoubt")))
    assert "setup red F.65\n" in record.text()
    assert (record.plies, record.game().reason) == (4, "resignation")
