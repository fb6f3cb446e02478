"""The referee's game."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from . import _memory
from ._native import CData, call, check, decode, encode, ffi, lib, new_rng, owned
from .bot import Bot
from .errors import InputError, RuleError
from .events import Listener
from .rules import GameName, Rules
from .state import PublicState
from .view import View, Viewer, viewer_number

Setups: TypeAlias = Literal["random", "bot", "placed"]
SETUP_BOT = "level3"


def check_setups(setups: Setups) -> Setups:
    if setups not in get_args(Setups):
        message = f'setups must be "random", "bot" or "placed", not {setups!r}'
        raise InputError(message, "bad-setups")
    return setups


class Step(NamedTuple):
    """One step of a record. The text of a call is its number, which is never written to a file."""

    kind: Literal["position", "setup", "chance", "action", "call"]
    seat: int
    text: str


class Game(PublicState):
    """The truth, hidden ranks included. Give players `game.view(seat)`, never the game.

    `setups` is "random", "bot" (sound ones), or "placed", which leaves them to `set_up`.
    `position` starts from pieces instead: "flag@a1 scout@a4 / flag@j10 marshal@e7". The seed
    decides setups and chance, which plays itself. A call that raises changes nothing.
    """

    _steps: list[Step] | None  # None in a game that was not played from its start.

    def __init__(
        self,
        game: GameName = "stratego",
        *,
        seed: int | None = None,
        setups: Setups = "random",
        position: str | None = None,
    ) -> None:
        self._allocate(Rules(game), seed)
        check_setups(setups)
        if position is not None:
            self._take(Step("position", lib.RD_NONE, position))
        self._roll()
        while setups != "placed" and self.phase == "setup":
            self._draw_setup(self.pending[0], setups)

    def legal_actions(self) -> list[str]:
        """Those of the seat to move."""
        return self.rules._list_actions(lib.rd_game_actions, self._handle, self._state.to_move)

    def play(self, action: str) -> None:
        """Plays one action, such as "a4-a5", for the seat to move."""
        self._take(Step("action", self._state.to_move, action))
        self._roll()

    def set_up(self, seat: int, setup: str) -> None:
        """Hands in a setup, written as in a record."""
        self._take(Step("setup", self.rules._seat(seat), setup))
        self._roll()

    def resign(self, seat: int) -> None:
        self._call(lib.RD_CALL_RESIGN, self.rules._seat(seat))

    def forfeit(self, seat: int) -> None:
        self._call(lib.RD_CALL_FORFEIT, self.rules._seat(seat))

    def agree_draw(self) -> None:
        self._call(lib.RD_CALL_DRAW, lib.RD_NONE)

    def view(self, viewer: Viewer) -> View:
        """What a seat, a "spectator" or the "referee" knows now."""
        view = View(self.rules)
        lib.rd_game_observe(self._handle, viewer_number(self.rules, viewer), view._handle)
        return view

    def copy(self) -> "Game":
        """An independent game, which will meet the same chance."""
        twin = Game._blank(self.rules)
        lib.rd_game_copy(twin._handle, self._handle)
        twin._rng[0] = self._rng[0]
        twin._steps = None if self._steps is None else self._steps.copy()
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> tuple[Rules, list[int], list[Step] | _memory.Image]:
        if self._steps is not None:
            return self.rules, list(self._rng.state), self._steps
        rules = self.rules._handle
        size = lib.native_game_size(rules)
        image = _memory.save(self._handle, size, rules, lib.native_rebind_game, self.reason)
        return self.rules, list(self._rng.state), image

    def __setstate__(self, state: tuple[Rules, list[int], list[Step] | _memory.Image]) -> None:
        rules, rng, past = state
        self._allocate(rules, 0)
        self._rng.state = rng
        if isinstance(past, _memory.Image):
            size = lib.native_game_size(rules._handle)
            _memory.restore(self._handle, size, rules._handle, lib.native_rebind_game, past)
            self._steps = None
        else:
            for step in past:
                self._take(step)

    def __str__(self) -> str:
        return self.view("referee").text()

    def __repr__(self) -> str:
        return f"<Game of {self._progress()}>"

    def _repr_svg_(self) -> str:
        return self.view("referee").svg()

    def _allocate(self, rules: Rules, seed: int | None) -> None:
        out = ffi.new("rd_game **")
        check(lib.rd_game_new(rules._handle, out))
        self.rules = rules
        self._handle = owned(out[0], lib.rd_game_free, rules._handle)
        self._state = lib.rd_game_state(self._handle)
        self._rng = new_rng(seed)
        self._steps = []
        self._listener: Listener | None = None

    @staticmethod
    def _blank(rules: Rules, seed: int | None = 0) -> "Game":
        game = object.__new__(Game)
        game._allocate(rules, seed)
        return game

    @staticmethod
    def _without_history(rules: Rules, seed: int | None) -> "Game":
        game = Game._blank(rules, seed)
        game._steps = None
        return game

    def _draw_setup(self, seat: int, setups: Setups) -> None:
        if setups == "bot":
            self.set_up(seat, Bot(SETUP_BOT, self.rules, seed=self._next_seed()).setup(seat))
            return
        setup = ffi.new("rd_setup *")
        lib.rd_setup_random(self.rules._handle, seat, self._rng, setup)
        self.set_up(seat, self.rules._setup_text(seat, setup))

    def _next_seed(self) -> int:
        return int(lib.rd_rng_next(self._rng))

    def _call(self, number: int, seat: int) -> None:
        self._take(Step("call", seat, str(number)))
        self._roll()

    def _roll(self) -> None:
        while self._state.phase == lib.RD_PHASE_CHANCE:
            outcome = ffi.new("char[]", lib.RD_CHANCE_TEXT_SIZE)
            lib.rd_game_roll(self._handle, self._rng, outcome)
            self._take(Step("chance", lib.RD_NONE, decode(outcome)))

    def _take(self, step: Step) -> None:
        listener = self._listener.handle if self._listener else ffi.NULL
        if step.kind == "position":
            call(lib.rd_game_place, self._handle, encode(step.text))
        else:
            call(_GAME_FUNCTIONS[step.kind], self._handle, *arguments(self.rules, step), listener)
        if self._steps is not None:
            self._steps.append(step)

    def _history(self) -> list[Step]:
        if self._steps is None:
            raise RuleError("this game has no history: it was not played from the start", "no-past")
        return self._steps


_GAME_FUNCTIONS = {
    "setup": lib.rd_game_set_up,
    "chance": lib.rd_game_chance,
    "action": lib.rd_game_play,
    "call": lib.rd_game_call,
}


def arguments(rules: Rules, step: Step) -> tuple[CData, ...]:
    """A step as both the rd_game_ and the rd_record_ functions take it."""
    if step.kind == "action":
        return step.seat, rules._action_number(step.text)
    if step.kind == "call":
        return int(step.text), step.seat
    if step.kind != "setup":
        return (encode(step.text),)
    setup = ffi.new("rd_setup *")
    call(lib.rd_setup_parse, rules._handle, step.seat, encode(step.text), setup)
    return step.seat, setup
