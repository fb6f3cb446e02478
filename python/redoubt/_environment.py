"""What the PettingZoo and Gymnasium environments share."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._episode import Episode
from ._native import whole_number
from .encoding import Encoding, Observation
from .errors import InputError, RuleError
from .game import Game, Setups, check_setups
from .rules import GameName

Arrays: TypeAlias = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human", "svg"]

# Setups that leave the first player no move end the game at once, and are drawn again.
MOST_DEALS = 1000


class Environment:
    def __init__(
        self,
        game: GameName,
        setups: Setups,
        position: str | None,
        max_plies: int | None,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            message = f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}"
            raise InputError(message, "bad-render-mode")
        self.encoding = Encoding(game)
        self.rules = self.encoding.rules
        self.render_mode = render_mode
        self._setups = check_setups(setups)
        self._position = position
        self._max_plies = None if max_plies is None else whole_number(max_plies, "max_plies", 1)
        self._current: Episode | None = None

    @property
    def game(self) -> Game:
        """A copy of the true game. For the trainer, never for an agent."""
        return self._episode.game.copy()

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise RuleError("call reset() first", "not-started")
        return self._current

    def _array_spaces(self) -> dict[str, spaces.Space[Any]]:
        return {
            "observation": spaces.Box(0, 1, self.encoding.shape, np.uint8),
            "features": spaces.Box(0, 1, (self.encoding.feature_count,), np.float32),
        }

    @staticmethod
    def _arrays(observation: Observation) -> Arrays:
        return {"observation": observation.planes, "features": observation.features}

    def _deal(
        self,
        rng: np.random.Generator,
        setups: Setups,
        options: dict[str, Any] | None,
        prepare: Callable[[], None] | None = None,
    ) -> None:
        position = (options or {}).get("position", self._position)
        for _ in range(MOST_DEALS):
            game = Game(self.rules, seed=next_seed(rng), setups=setups, position=position)
            self._current = Episode(game, self.encoding, self._max_plies)
            if prepare:
                prepare()
            if not self._current.ended:
                return
        reason = game.reason or "max_plies"
        raise RuleError(f"the game is over before an agent has a decision ({reason})", "game-over")

    def _draw(self, seat: int) -> str | None:
        if self.render_mode is None:
            return None
        view = self._episode.game.view(seat)
        if self.render_mode == "human":
            print(view)
            return None
        return view.svg() if self.render_mode == "svg" else view.text()


def next_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**63))
