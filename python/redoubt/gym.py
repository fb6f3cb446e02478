"""A Gymnasium environment against a bot. Needs the extra `redoubt[gymnasium]`.

Importing this module registers "Redoubt-v1".
"""

from collections.abc import Callable
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._environment import RENDER_MODES, Arrays, Environment, next_seed
from .bot import Bot
from .encoding import ENCODING_VERSION
from .errors import InputError, RuleError
from .game import Setups
from .rules import GameName
from .view import View

__all__ = ["RedoubtEnv"]


class RedoubtEnv(Environment, gymnasium.Env[Arrays, np.int64]):
    """The agent has one seat, drawn for each game if `seat` is None, and `opponent` the others.

    `opponent` is a built-in bot's name, with `nodes` for its budget, or a function from a view to
    an action. `setups` is for the agent: a built-in opponent makes its own, and a function gets
    random ones. An action outside the mask forfeits the game, or with illegal="raise" raises.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: GameName = "stratego",
        *,
        opponent: str | Callable[[View], str] = "random",
        nodes: int = 0,
        seat: int | None = None,
        setups: Setups = "random",
        position: str | None = None,
        max_plies: int | None = None,
        illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(game, setups, position, max_plies, render_mode)
        if illegal not in ("forfeit", "raise"):
            raise InputError(f'illegal must be "forfeit" or "raise", not {illegal!r}', "bad-choice")
        self.observation_space: spaces.Space[Any] = spaces.Dict(self._array_spaces())
        self.action_space = spaces.Discrete(self.encoding.action_count)
        self._fixed_seat = None if seat is None else self.rules._seat(seat)
        self.seat = self._fixed_seat or 0
        self._illegal = illegal
        self._opponent = opponent
        self._nodes = nodes
        self._new_opponent(0)  # Refuses a wrong name now, not at the first reset.
        self._opponent_seed = 0
        self._player: Callable[[View], str] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """`options` may hold a "position" for this game alone."""
        super().reset(seed=seed)
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(self.rules.seats))
        self._opponent_seed = next_seed(self.np_random)
        self._player = None
        self._deal(self.np_random, "placed", options, self._advance)
        return self._report()

    def step(self, action: int | np.int64) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if episode.ended:
            raise RuleError("the game is over: call reset()", "game-over")
        index = int(action)
        forfeits = self._illegal == "forfeit" and not episode.decision.allows(index)
        if forfeits:
            episode.forfeit()
        else:
            episode.choose(index)
        self._advance()
        arrays, info = self._report()
        info["illegal_action"] = forfeits
        return arrays, episode.game.returns[self.seat], episode.game.over, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """As sb3-contrib asks for it."""
        if self._episode.ended:
            return np.zeros(self.encoding.action_count, np.bool_)
        return self._episode.decision.mask()

    def view(self) -> View:
        """The agent's."""
        return self._episode.game.view(self.seat)

    def render(self) -> Any:  # noqa: ANN401 (as in gymnasium.Env)
        return self._draw(self.seat)

    def __getstate__(self) -> dict[str, Any]:
        """A bot cannot be pickled, so the copy's starts again from its seed."""
        return vars(self) | {"_player": None}

    def _new_opponent(self, seed: int) -> Callable[[View], str]:
        if isinstance(self._opponent, str):
            return Bot(self._opponent, self.rules, seed=seed, nodes=self._nodes)
        return self._opponent

    def _advance(self) -> None:
        """Plays on until the agent has a decision to make."""
        episode = self._episode
        game = episode.game
        player = self._player = self._player or self._new_opponent(self._opponent_seed)
        while not episode.ended:
            seat, setting_up = episode.seat, game.phase == "setup"
            if seat == self.seat and (not setting_up or self._setups == "placed"):
                return
            if not setting_up:
                episode.decide(player(game.view(seat)))
            elif seat != self.seat and isinstance(player, Bot):
                episode.decide(player.setup(seat))
            else:
                game._draw_setup(seat, self._setups if seat == self.seat else "random")

    def _report(self) -> tuple[Arrays, dict[str, Any]]:
        observation = self._episode.observe(self.seat)
        if self.render_mode == "human":
            self.render()
        extra = {"seat": self.seat, "action_mask": observation.mask.view(np.int8)}
        return self._arrays(observation), self._episode.info() | extra


gymnasium.register(f"Redoubt-v{ENCODING_VERSION}", entry_point="redoubt.gym:RedoubtEnv")
