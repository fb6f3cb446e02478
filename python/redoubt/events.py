"""What happens in a game, as one viewer hears of it."""

from dataclasses import dataclass

from ._native import CData, decode, decode_optional, ffi, lib, optional
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Event:
    """redoubt/event.h and redoubt/legends.h list the kinds. What is unused or hidden is None."""

    kind: str
    detail: str | None
    ply: int
    value: int
    seat: int | None
    origin: str | None
    destination: str | None
    piece: int | None
    other: int | None
    rank: str | None
    other_rank: str | None
    route: tuple[str, ...]


def observe_event(rules: Rules, truth: CData, viewer: int) -> Event | None:
    seen = ffi.new("rd_event *")
    if not lib.rd_event_observe(truth, viewer, seen):
        return None
    return Event(
        decode(seen.kind),
        decode_optional(seen.detail),
        seen.ply,
        seen.value,
        optional(seen.seat),
        rules._square_name(getattr(seen, "from")),
        rules._square_name(seen.to),
        optional(seen.piece),
        optional(seen.other),
        rules._rank_name(seen.rank),
        rules._rank_name(seen.other_rank),
        tuple(rules.squares[square].name for square in seen.route[0 : seen.route_length]),
    )


@ffi.callback("void(void *, const rd_true_event *)")  # type: ignore[untyped-decorator]
def _hear(context: CData, truth: CData) -> None:
    ffi.from_handle(context).append(ffi.new("rd_true_event *", truth[0]))


class Listener:
    """Collects true events, for a referee to pass on."""

    def __init__(self) -> None:
        self.heard: list[CData] = []
        self._context = ffi.new_handle(self.heard)
        self.handle = ffi.new("rd_listener *", [_hear, self._context])
