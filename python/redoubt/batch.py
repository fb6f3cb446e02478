"""Thousands of games stepped together in C."""

import os
import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import call, check, encode, ffi, lib, owned, seed_value, whole_number
from .encoding import Encoding, Features, Masks, Planes, pointer, rows_in
from .errors import InputError
from .game import SETUP_BOT, Game, Setups, check_setups
from .rules import GameName

MOST_GAMES = 2**24

_SETUP_SOURCES = {"random": lib.SETUPS_RANDOM, "bot": lib.SETUPS_BOT, "placed": lib.SETUPS_PLACED}


class Batch(NamedTuple):
    """The arrays of a BatchEnv, with a row for each game. Every step overwrites them.

    `planes`, `features` and `masks` are those of the seat in `seats`, which decides next. Where a
    game has just ended they belong to the new one, and `final_planes[game, seat]` and
    `final_features[game, seat]` show each seat the end of the old one.
    """

    planes: Planes
    features: Features
    masks: Masks
    seats: NDArray[np.int32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    final_planes: Planes
    final_features: Features


def _processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _empty_batch(code: Encoding, size: int, packed: bool) -> Batch:
    seats = code.rules.seats
    return Batch(
        *code._empty(size, packed=packed),
        code._empty_masks(size, packed=packed),
        np.zeros(size, np.int32),
        np.zeros((size, seats), np.float32),
        np.zeros(size, np.bool_),
        np.zeros(size, np.bool_),
        *code._empty(size, seats, packed=packed),
    )


class BatchEnv:
    """Self-play in `size` games, each started again as it ends.

    `packed` gives planes and masks a bit for each value, which Encoding can unpack. `max_plies`
    cuts games short. The same seed gives the same games on any number of threads.
    """

    def __init__(
        self,
        game: GameName,
        size: int,
        *,
        seed: int | None = None,
        threads: int | None = None,
        packed: bool = False,
        setups: Setups = "random",
        position: str | None = None,
        max_plies: int | None = None,
    ) -> None:
        self.encoding = Encoding(game)
        self.rules = self.encoding.rules
        self.size = whole_number(size, "size", 1, MOST_GAMES)
        self.arrays = arrays = _empty_batch(self.encoding, self.size, packed)
        self._lock = threading.Lock()
        if threads is None:
            threads = min(_processors(), lib.BATCH_MAX_THREADS)
        start = ffi.NULL if position is None else Game(self.rules, position=position)._handle
        setup_bot = ffi.new("char[]", encode(SETUP_BOT))
        plan = {
            "games": self.size,
            "threads": whole_number(threads, "threads", 1, lib.BATCH_MAX_THREADS),
            "max_plies": 0 if max_plies is None else whole_number(max_plies, "max_plies", 1),
            "setups": _SETUP_SOURCES[check_setups(setups)],
            "setup_bot": setup_bot,
            "start": start,
            "next": rows_in(arrays.planes, arrays.features, arrays.masks, packed),
            "seats": pointer("int32_t", arrays.seats),
            "terminated": pointer("bool", arrays.terminated),
            "truncated": pointer("bool", arrays.truncated),
            "rewards": pointer("float", arrays.rewards),
            "final": rows_in(arrays.final_planes, arrays.final_features, None, packed),
        }
        out = ffi.new("batch **")
        check(lib.batch_new(self.encoding._handle, ffi.new("batch_plan *", plan), out))
        borrowed = (self.encoding._handle, arrays, start, setup_bot)
        self._handle = owned(out[0], lib.batch_free, *borrowed)
        self._seeds = np.random.default_rng()
        self.reset(seed_value(seed))

    def reset(self, seed: int | None = None) -> Batch:
        """Starts every game afresh. A new BatchEnv has been reset already."""
        with self._lock:
            if seed is None:
                seed = int(self._seeds.integers(2**63))
            else:
                self._seeds = np.random.default_rng(seed_value(seed))
            call(lib.batch_reset, self._handle, seed)
        return self.arrays

    def step(self, actions: ArrayLike) -> Batch:
        """Plays an index in each game. If any is outside its mask, raises and plays none."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            wanted = f"actions must be {self.size} integers"
            raise InputError(f"{wanted}, not {given.dtype} of shape {given.shape}", "bad-actions")
        # A copy, which no other thread can change between the check and the play.
        indexes = given.astype(np.int64)
        with self._lock:
            call(lib.batch_step, self._handle, pointer("int64_t", indexes))
        return self.arrays

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random index from each game's mask."""
        actions = np.empty(self.size, np.int64)
        with self._lock:
            lib.batch_choose_randomly(self._handle, pointer("int64_t", actions))
        return actions

    def game(self, index: int) -> Game:
        """A copy of one true game, without its history. For the trainer, never for an agent."""
        row = whole_number(index, "a game's index", 0, self.size - 1)
        copy = Game._without_history(self.rules, row)
        with self._lock:
            lib.rd_game_copy(copy._handle, lib.batch_game(self._handle, row))
        return copy
