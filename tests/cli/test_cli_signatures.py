"""The games that the engine plays are pinned, so a change of behaviour cannot pass as a speed-up.

After a deliberate change of the rules, copy the new value from `redoubt bench` to signatures.txt.
"""

import json
from pathlib import Path

import pytest
from cli_program import ask, game_names, run

LINES = Path(__file__).with_name("signatures.txt").read_text().splitlines()
PINNED = {variant: signature for signature, variant in (line.split(" ", 1) for line in LINES)}


def bench(variant, cpu):
    game, *settings = variant.split()
    options = [word for setting in settings for word in ("--set", setting)]
    done = run("bench", game, *options, "--seconds", 0.001, "--json", REDOUBT_CPU=cpu)
    return json.loads(done.stdout)


def test_every_built_in_game_is_pinned():
    assert set(game_names()) <= set(PINNED)


@pytest.mark.parametrize("variant", PINNED)
def test_the_fastest_and_the_plain_path_play_the_pinned_games(variant):
    assert bench(variant, cpu="")["signature"] == PINNED[variant]
    plain = bench(variant, cpu="plain")
    assert (plain["cpu"], plain["signature"]) == ("plain", PINNED[variant])


@pytest.mark.parametrize("game", ["barrage", "luzhanqi-reveal", "legends-skirmish"])
def test_the_costs_of_search_are_measured(game):
    costs = ask("bench", game, "--search", "--seconds", 0.01)["microseconds"]
    assert set(costs) == {"copy", "view", "sampler", "draw"}
    assert all(cost > 0 for cost in costs.values())
