"""What everyone may know of where a game stands."""

from typing import Literal

from ._native import CData, decode_optional, lib, optional
from .rules import Rules

Phase = Literal["setup", "chance", "play", "over"]

_PHASES: dict[int, Phase] = {
    lib.RD_PHASE_SETUP: "setup",
    lib.RD_PHASE_CHANCE: "chance",
    lib.RD_PHASE_PLAY: "play",
    lib.RD_PHASE_OVER: "over",
}


class PublicState:
    """The properties that a Game and a View share."""

    rules: Rules
    _state: CData

    @property
    def phase(self) -> Phase:
        return _PHASES[self._state.phase]

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def to_move(self) -> int | None:
        """The seat that owes an action; None outside play."""
        return optional(self._state.to_move)

    @property
    def pending(self) -> tuple[int, ...]:
        """The seats that owe a setup or an action."""
        return self._seats_in(self._state.pending)

    @property
    def out(self) -> tuple[int, ...]:
        return self._seats_in(self._state.out)

    @property
    def winners(self) -> tuple[int, ...]:
        """A whole team; empty for a draw or an unfinished game."""
        return self._seats_in(self._state.winners)

    @property
    def winner(self) -> int | None:
        """The lowest of the winners."""
        return optional(self._state.winner)

    @property
    def reason(self) -> str | None:
        """Why the game ended, such as "objective-captured"."""
        return decode_optional(self._state.reason)

    @property
    def ply(self) -> int:
        return int(self._state.ply)

    @property
    def quiet(self) -> int:
        """Progress toward the limit on plies without a fight."""
        return int(self._state.quiet)

    @property
    def returns(self) -> tuple[float, ...]:
        """For each seat, 1 for a win and -1 for a loss; all 0 for a draw or an unfinished game."""
        winners = self.winners
        if not winners:
            return (0.0,) * self.rules.seats
        return tuple(1.0 if seat in winners else -1.0 for seat in range(self.rules.seats))

    def _seats_in(self, bits: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.rules.seats) if bits >> seat & 1)

    def _progress(self) -> str:
        return f"{self.rules.name}, ply {self.ply}, {self.reason or self.phase}"
