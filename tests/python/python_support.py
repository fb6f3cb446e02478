"""What the tests of the Python package share. They run against the installed wheel."""

import os
import random
from pathlib import Path

import numpy as np
import pytest

import redoubt

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("REDOUBT", ROOT / "build/redoubt")).resolve())
GRAVON = ROOT.parent / "shared/data/gravon"
FULL = os.environ.get("REDOUBT_FULL") == "1"

SCOUT = "flag@a1 scout@a4 / flag@j10 marshal@e7"

every_game = pytest.mark.parametrize("name", redoubt.games())
needs_gravon = pytest.mark.skipif(not GRAVON.is_dir(), reason=f"{GRAVON} is absent")

# One of each kind of play: plain, flips, rescues, reserves and four seats, and Legends.
UNLIKE_GAMES = ["stratego", "luzhanqi-reveal", "lightning", "ultimate", "legends"]
unlike_games = pytest.mark.parametrize("name", redoubt.games() if FULL else UNLIKE_GAMES)


def played(name, plies, seed=1):
    game = redoubt.Game(name, seed=seed)
    rng = random.Random(seed)
    while not game.over and game.ply < plies:
        game.play(rng.choice(game.legal_actions()))
    return game


def index_of(encoding, seat, mask, text):
    return next(int(i) for i in np.flatnonzero(mask) if encoding.describe(seat, i) == text)


def assert_same_arrays(one, other):
    for first, second in zip(one, other, strict=True):
        np.testing.assert_array_equal(first, second, strict=True)
