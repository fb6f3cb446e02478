"""A Python function as an opponent at a table. It needs the wheel, as tests/python does."""

import sys
from pathlib import Path

from test_server_house_bots import play, sit_down

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/python/sampling_bot.py"


def test_a_python_function_plays_at_a_table(launch):
    server = launch(f"--bot=mine=redoubt:{sys.executable} {EXAMPLE}", "--bot-timeout=600")
    state = play(sit_down(server, "standard2", "mine"), 2)["view"]["state"]
    assert (state["phase"], state["ply"]) == ("play", 4)
