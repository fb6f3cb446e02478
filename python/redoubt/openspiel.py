"""An OpenSpiel game for every variant. Needs the extra `redoubt[openspiel]`.

Importing this module registers "python_redoubt", whose parameters are `game`, `settings`
("two_squares:5 rescue:on"), `setups` and `max_plies`.
"""

import copy
from collections.abc import Callable
from dataclasses import astuple
from typing import Any

import numpy as np
import pyspiel

from ._episode import Episode
from ._native import whole_number
from .encoding import Encoding
from .errors import InputError
from .events import Listener, observe_event
from .game import Game, Setups, check_setups
from .rules import Rules
from .view import Viewer, viewer_number

__all__ = ["RedoubtGame", "RedoubtObserver", "RedoubtState"]

PARAMETERS = {"game": "stratego", "settings": "", "setups": "placed", "max_plies": 0}

# Deals and layouts are far too many to list, so the chance nodes draw the game's seed instead.
SEED_BYTES = 4
BYTE_VALUES = 256
SAMPLER_SEEDS = 2**53

MOST_INDEXES_AN_ACTION = 6
MOST_INDEXES_A_SETUP = 80
# Where the rules set no limit. OpenSpiel needs every game to have one.
DEFAULT_MAX_PLIES = 100_000

# After these, a player sees more than the event tells.
_EVENTS_THAT_LAY_OUT = {"ready", "tiles", "deal"}


def _game_type(zero_sum: bool) -> Any:  # noqa: ANN401 (pyspiel has no type hints)
    kinds = pyspiel.GameType
    return kinds(
        short_name="python_redoubt",
        long_name="Redoubt",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=PARAMETERS,
    )


class RedoubtGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = PARAMETERS | (params or {})
        settings = (setting.partition(":") for setting in given["settings"].split())
        rules = Rules(given["game"], **{name: value for name, _, value in settings})
        self.encoding = Encoding(rules)
        self.setups = check_setups(given["setups"])
        sample = Game(rules, seed=0)
        asked_plies = whole_number(given["max_plies"], "max_plies", 0)
        self.max_plies: int = asked_plies or DEFAULT_MAX_PLIES
        rolls = any(step.kind == "chance" for step in sample._history())
        has_chance = rolls or rules.engine == "legends" or self.setups != "placed"
        self.seed_bytes = SEED_BYTES if has_chance else 0

        plies = min(self.max_plies, sample._state.ply_limit or self.max_plies)
        zero_sum = 2 * rules.teams.count(0) == rules.seats and len(set(rules.teams)) == 2
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=BYTE_VALUES,
            num_players=rules.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=plies * MOST_INDEXES_AN_ACTION + rules.seats * MOST_INDEXES_A_SETUP,
        )
        super().__init__(_game_type(zero_sum), info, params or {})

    def new_initial_state(self) -> "RedoubtState":
        return RedoubtState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.seed_bytes

    def make_py_observer(
        self,
        iig_obs_type: Any = None,  # noqa: ANN401
        params: dict[str, Any] | None = None,
    ) -> "RedoubtObserver":
        private = pyspiel.PrivateInfoType.SINGLE_PLAYER
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != private:
            raise InputError("only a player's whole observation is offered", "bad-observer")
        return RedoubtObserver(self.encoding, kind.perfect_recall)


class RedoubtState(pyspiel.State):  # type: ignore[misc]
    """Each player's memory is a line for each index it chose and each event it was told."""

    def __init__(self, game: RedoubtGame) -> None:
        super().__init__(game)
        self._seed = b""
        self._episode: Episode | None = None
        self._memories: dict[Viewer, str] = {"spectator": ""}
        self._memories |= {seat: f"seat {seat}" for seat in range(game.num_players())}
        if not game.seed_bytes:
            self._begin()

    @property
    def game(self) -> Game:
        """A copy of the true game."""
        if self._episode is None:
            raise InputError("chance has not yet started the game", "not-started")
        return self._episode.game.copy()

    def current_player(self) -> int:
        if self._episode is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self._episode.ended else self._episode.seat

    def is_terminal(self) -> bool:
        return self._episode is not None and self._episode.ended

    def returns(self) -> list[float]:
        return list(self._episode.game.returns) if self._episode else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / BYTE_VALUES) for byte in range(BYTE_VALUES)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "RedoubtState":
        """A state that the player cannot tell from this one, drawn from its view alone.

        It has no history(). The others remember what was public, and see the sampled ranks.
        """
        game = self.get_game()
        state = RedoubtState(game)
        if self._episode is None:
            return state
        world = self._episode.game.view(player).sample(int(sampler() * SAMPLER_SEEDS))
        state._episode = Episode(world, game.encoding, game.max_plies - world.ply)
        public = self._memories["spectator"]
        for seat in range(self.num_players()):
            state._memories[seat] = f"seat {seat}{public}\n{_survey(world, seat)}"
        state._memories |= {"spectator": public, player: self._memories[player]}
        if self.current_player() == player:
            state._episode._decision = copy.copy(self._episode.decision)
        return state

    def __str__(self) -> str:
        return str(self._episode.game) if self._episode else f"seed {self._seed.hex()}"

    def _legal_actions(self, player: int) -> list[int]:
        assert self._episode is not None
        indexes: list[int] = np.flatnonzero(self._episode.decision.mask()).tolist()
        return indexes

    def _action_to_string(self, player: int, action: int) -> str:
        if self._episode is None:
            return f"seed byte {action}"
        return self._episode.encoding.describe(player, action)

    def _apply_action(self, action: int) -> None:
        episode = self._episode
        if episode is None:
            self._seed += bytes([action])
            if len(self._seed) == self.get_game().seed_bytes:
                self._begin()
            return
        seat = episode.seat
        listener = episode.game._listener = Listener()
        episode.choose(action)
        episode.game._listener = None
        self._memories[seat] += f"\nchose {action}"
        self._remember(episode.game, listener)

    def _begin(self) -> None:
        game = self.get_game()
        setups: Setups = game.setups
        start = Game(game.encoding.rules, seed=int.from_bytes(self._seed), setups=setups)
        self._episode = Episode(start, game.encoding, game.max_plies)
        for viewer in self._memories:
            self._memories[viewer] += f"\n{_survey(start, viewer)}"

    def _remember(self, game: Game, listener: Listener) -> None:
        for viewer in self._memories:
            number = viewer_number(game.rules, viewer)
            heard = (observe_event(game.rules, truth, number) for truth in listener.heard)
            events = [event for event in heard if event]
            lines = [_line(astuple(event)) for event in events]
            if any(event.kind in _EVENTS_THAT_LAY_OUT for event in events):
                lines.append(_survey(game, viewer))
            self._memories[viewer] += "".join(f"\n{line}" for line in lines)


def _line(fields: tuple[object, ...]) -> str:
    return " ".join("-" if field in (None, ()) else str(field) for field in fields)


def _survey(game: Game, viewer: Viewer) -> str:
    """The pieces as the viewer knows them, and any ground that chance has laid."""
    view = game.view(viewer)
    words = [f"{piece.side}:{piece.rank or '?'}@{piece.square}" for piece in view.pieces]
    if game.rules.engine == "legends":
        words += [view.terrain(square.name) for square in game.rules.squares]
    return " ".join(["sees", *words])


class RedoubtObserver:
    """With perfect recall there is only the string."""

    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        planes = int(np.prod(encoding.shape))
        self.tensor = None
        self.dict = {}
        if not perfect_recall:
            self.tensor = np.zeros(planes + encoding.feature_count, np.float32)
            self.dict["planes"] = self.tensor[:planes].reshape(encoding.shape)
            self.dict["features"] = self.tensor[planes:]

    def set_from(self, state: RedoubtState, player: int) -> None:
        if self.tensor is None:
            return
        self.tensor.fill(0)
        if state._episode is not None:
            observation = state._episode.observe(player)
            self.dict["planes"][:] = observation.planes
            self.dict["features"][:] = observation.features

    def string_from(self, state: RedoubtState, player: int) -> str:
        episode = state._episode
        if self._perfect_recall or episode is None:
            return state._memories[player]
        chosen = episode.decision.chosen if state.current_player() == player else ()
        return episode.game.view(player).text() + "".join(f"chose {index}\n" for index in chosen)


pyspiel.register_game(_game_type(zero_sum=True), RedoubtGame)
