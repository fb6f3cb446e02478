"""A PettingZoo environment for every variant. Needs the extra `redoubt[pettingzoo]`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ._environment import RENDER_MODES, Arrays, Environment
from .encoding import ENCODING_VERSION
from .errors import RuleError
from .game import Setups
from .rules import GameName
from .view import View

__all__ = ["RedoubtAECEnv", "env"]


class RedoubtAECEnv(Environment, AECEnv):  # type: ignore[misc]
    """The agents are "player_0", "player_1" and so on, by seat.

    An agent acts several times running where a decision takes several indexes. A seat that is put
    out stays an agent until the end, when it shares its team's reward. An action outside the mask
    raises RuleError and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": f"redoubt_v{ENCODING_VERSION}",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: GameName = "stratego",
        *,
        setups: Setups = "random",
        position: str | None = None,
        max_plies: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(game, setups, position, max_plies, render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.seats)]
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }
        self._rng = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may hold a "position" for this game alone."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._deal(self._rng, self._setups, options)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._report()

    def step(self, action: int | None) -> None:
        if self._episode.ended:
            self._was_dead_step(action)
            return
        if action is None:
            raise RuleError(f"{self.agent_selection} must choose an action", "masked-action")
        self._episode.choose(action)
        self._report()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Arrays:
        observation = self._episode.observe(self.possible_agents.index(agent))
        return self._arrays(observation) | {"action_mask": observation.mask.view(np.int8)}

    def view(self, agent: str) -> View:
        """For an agent that searches, or asks a bot."""
        return self._episode.game.view(self.possible_agents.index(agent))

    def render(self) -> str | None:
        """The board as the selected agent sees it."""
        return self._draw(self.possible_agents.index(self.agent_selection))

    def close(self) -> None:
        """There is nothing to release."""

    def _new_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (self.encoding.action_count,), np.int8)
        return spaces.Dict(self._array_spaces() | {"action_mask": mask})

    def _report(self) -> None:
        episode = self._episode
        self.rewards = dict(zip(self.agents, episode.game.returns, strict=True))
        self.terminations = dict.fromkeys(self.agents, episode.game.over)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {agent: episode.info() for agent in self.agents}
        self.agent_selection = self.agents[0 if episode.ended else episode.seat]
        if self.render_mode == "human":
            self.render()


env = RedoubtAECEnv
