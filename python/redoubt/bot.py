"""The built-in opponents."""

import os

from ._native import call, decode, encode, ffi, lib, owned, seed_value, whole_number
from .errors import RuleError
from .rules import GameName, Rules
from .view import View, check_view


def bots() -> list[str]:
    """The names of the built-in bots, weakest first."""
    return [decode(lib.rd_bot_name(index)) for index in range(lib.rd_bot_count())]


class Bot:
    """A built-in bot, which is given views and never a game.

    `nodes` and `movetime_ms` limit each decision, and 0 leaves that to the bot. Without a time
    limit, the same seed and views give the same decisions. `weights` is a file of `redoubt train`.
    """

    def __init__(
        self,
        name: str,
        game: GameName,
        *,
        seed: int | None = None,
        nodes: int = 0,
        movetime_ms: int = 0,
        weights: str | os.PathLike[str] | None = None,
    ) -> None:
        self.name = name
        self.rules = Rules(game)
        self._budget = {
            "nodes": whole_number(nodes, "nodes", 0),
            "movetime_ms": whole_number(movetime_ms, "movetime_ms", 0),
        }
        out = ffi.new("rd_bot **")
        call(lib.rd_bot_new, self.rules._handle, encode(name), seed_value(seed), out)
        self._handle = owned(out[0], lib.rd_bot_free, self.rules._handle)
        if weights is not None:
            with open(weights, "rb") as file:
                data = file.read(lib.RD_MAX_WEIGHTS_BYTES + 1)
            call(lib.rd_bot_load_weights, self._handle, data, len(data), file=os.fspath(weights))

    def choose(self, view: View) -> str:
        action = ffi.new("rd_action *")
        call(lib.rd_bot_choose, self._handle, check_view(view, self.rules), self._budget, action)
        return self.rules._action_text(action[0])

    __call__ = choose

    def setup(self, seat: int) -> str:
        """A sound setup, different each time."""
        if not self.rules.has_setup:
            raise RuleError(f"{self.rules.title} has no setups", "no-setup-due")
        setup = ffi.new("rd_setup *")
        lib.rd_bot_setup(self._handle, self.rules._seat(seat), setup)
        return self.rules._setup_text(seat, setup)

    def appraise(self, view: View) -> dict[str, float]:
        """The viewer's chance of winning after each legal action, a draw counting half."""
        handle = check_view(view, self.rules)
        actions = view.legal_actions()
        numbers = [self.rules._action_number(action) for action in actions]
        chances = ffi.new("double[]", len(actions))
        call(
            lib.rd_bot_appraise, self._handle, handle, self._budget, numbers, len(numbers), chances
        )
        return dict(zip(actions, chances, strict=True))

    def odds(self, view: View) -> dict[int, dict[str, float]]:
        """For each piece's id, the odds of each rank that the bot thinks it may have."""
        handle = check_view(view, self.rules)
        ranks = self.rules.ranks
        table = ffi.new("double[]", lib.rd_view_piece_count(handle) * len(ranks))
        call(lib.rd_bot_odds, self._handle, handle, table)
        odds = {}
        for piece in view.pieces:
            row = ffi.unpack(table + piece.id * len(ranks), len(ranks))
            odds[piece.id] = {rank.name: p for rank, p in zip(ranks, row, strict=True) if p > 0}
        return odds

    def __repr__(self) -> str:
        return f"Bot({self.name!r}, {self.rules!r})"
