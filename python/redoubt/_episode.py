"""One game played by index: what the PettingZoo, Gymnasium and OpenSpiel adapters share."""

from .encoding import Decision, Encoding, Observation
from .game import Game


class Episode:
    def __init__(self, game: Game, encoding: Encoding, max_plies: int | None = None) -> None:
        self.game = game
        self.encoding = encoding
        self._last_ply = None if max_plies is None else game.ply + max_plies
        self._decision: Decision | None = None

    @property
    def truncated(self) -> bool:
        """Whole plies are counted, since the number of indexes in an action may be a secret."""
        at_limit = self._last_ply is not None and self.game.ply >= self._last_ply
        return at_limit and not self.game.over

    @property
    def ended(self) -> bool:
        return self.game.over or self.truncated

    @property
    def seat(self) -> int:
        """Who decides next. Setups are made in the order of the seats."""
        return self.game.pending[0]

    @property
    def decision(self) -> Decision:
        if self._decision is None:
            self._decision = Decision(self.game.view(self.seat), self.encoding)
        return self._decision

    def observe(self, seat: int) -> Observation:
        if not self.ended and seat == self.seat:
            return self.decision.observe()
        observation = self.encoding.observe(self.game.view(seat))
        observation.mask[:] = False
        return observation

    def choose(self, index: int) -> None:
        text = self.decision.choose(index)
        if text is not None:
            self.decide(text)

    def decide(self, text: str) -> None:
        """A whole setup or action."""
        if self.game.phase == "setup":
            self.game.set_up(self.seat, text)
        else:
            self.game.play(text)
        self._decision = None

    def forfeit(self) -> None:
        self.game.forfeit(self.seat)
        self._decision = None

    def info(self) -> dict[str, object]:
        """Only what everyone knows."""
        info: dict[str, object] = {"ply": self.game.ply}
        if self.ended:
            info |= {"winner": self.game.winner, "reason": self.game.reason}
        return info
