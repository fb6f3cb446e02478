"""A bot in a few lines: it tries each action in games sampled from its view.

redoubt match barrage "redoubt:python3 examples/python/sampling_bot.py" random --games 10
"""

import random

import redoubt

SAMPLES = 8


def worth(world: redoubt.Game, action: str, seat: int) -> float:
    """A win, or else one for an attack that the piece lives through and less one if it falls."""
    move = world.rules.describe_action(action)
    after = world.copy()
    after.play(action)
    if after.over:
        return SAMPLES * after.returns[seat]
    if move.destination is None or world.view("referee").piece_at(move.destination) is None:
        return 0
    survivor = after.view("referee").piece_at(move.destination)
    return 1 if survivor and survivor.seat == seat else -1


def choose(view: redoubt.View) -> str:
    assert view.seat is not None
    seat = view.seat
    sampler = redoubt.Sampler(view)
    worlds = [sampler.draw() for _ in range(SAMPLES)]
    return max(
        view.legal_actions(),
        key=lambda action: sum(worth(world, action, seat) for world in worlds) + random.random(),
    )


if __name__ == "__main__":
    redoubt.run_bot(choose, name="sampling")
