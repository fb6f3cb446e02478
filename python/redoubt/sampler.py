"""Whole games that fit a view, for search."""

from ._native import check, ffi, lib, new_rng, owned
from .game import Game
from .view import View, check_view


class Sampler:
    """Draws the hidden ranks. It never sees the true game, and its games have no history."""

    def __init__(self, view: View, seed: int | None = None) -> None:
        out = ffi.new("rd_sampler **")
        check(lib.rd_sampler_new(check_view(view), out))
        self.rules = view.rules
        self._handle = owned(out[0], lib.rd_sampler_free, view.rules._handle)
        self._rng = new_rng(seed)

    def draw(self) -> Game:
        world = Game._without_history(self.rules, lib.rd_rng_next(self._rng))
        lib.rd_sampler_draw(self._handle, self._rng, world._handle)
        return world
