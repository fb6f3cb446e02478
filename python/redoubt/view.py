"""What one seat, or a spectator, may know."""

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _memory
from ._native import NONE, CData, call, check, decode, encode, ffi, lib, optional, owned
from .errors import InputError
from .rules import Rules
from .state import PublicState

if TYPE_CHECKING:
    from .game import Game

Viewer: TypeAlias = int | Literal["spectator", "referee"]
Place: TypeAlias = Literal["board", "reserve", "captured", "aside"]

_ONLOOKERS: dict[str, int] = {"spectator": lib.RD_SPECTATOR, "referee": lib.RD_REFEREE}
_PLACES: dict[int, Place] = {
    lib.RD_PLACE_BOARD: "board",
    lib.RD_PLACE_RESERVE: "reserve",
    lib.RD_PLACE_CAPTURED: "captured",
    lib.RD_PLACE_ASIDE: "aside",
}


def viewer_number(rules: Rules, viewer: Viewer) -> int:
    if not isinstance(viewer, str):
        return rules._seat(viewer)
    if viewer not in _ONLOOKERS:
        message = f'a viewer is a seat\'s number, "spectator" or "referee", not {viewer!r}'
        raise InputError(message, "no-such-seat")
    return _ONLOOKERS[viewer]


@dataclass(frozen=True, slots=True)
class Piece:
    """`rank` is None unless the viewer can tell it, and `could_be` always holds the truth."""

    id: int
    place: Place
    square: str | None
    start: str | None
    side: int | None
    seat: int | None
    rank: str | None
    could_be: tuple[str, ...]
    shown: bool
    moved: bool
    face_down: bool


class View(PublicState):
    """A viewer's knowledge at one moment, from `Game.view`. It holds no link to the game."""

    def __init__(self, rules: Rules) -> None:
        out = ffi.new("rd_view **")
        check(lib.rd_view_new(rules._handle, out))
        self.rules = rules
        self._handle = owned(out[0], lib.rd_view_free, rules._handle)
        self._state = lib.rd_view_state(self._handle)

    @property
    def seat(self) -> int | None:
        """Whose view it is; None for a spectator or the referee."""
        viewer: int = lib.rd_view_viewer(self._handle)
        return viewer if viewer < self.rules.seats else None

    @functools.cached_property
    def pieces(self) -> tuple[Piece, ...]:
        pieces = map(self._piece, range(lib.rd_view_piece_count(self._handle)))
        return tuple(piece for piece in pieces if piece)

    def piece_at(self, square: str) -> Piece | None:
        number = lib.rd_view_piece_at(self._handle, self.rules._square_number(square))
        return None if number == NONE else self._piece(number)

    def terrain(self, square: str) -> str:
        return decode(lib.rd_view_terrain(self._handle, self.rules._square_number(square)))

    def legal_actions(self) -> list[str]:
        """The viewer's own: none unless it is to move."""
        return self.rules._list_actions(lib.rd_view_actions, self._handle)

    def sample(self, seed: int | None = None) -> "Game":
        """One whole game that fits this view. For many, a Sampler is quicker."""
        from .sampler import Sampler

        return Sampler(self, seed).draw()

    def text(self, labels: str | None = None) -> str:
        """`labels` is "10-high", "1-high", "letters", "simplified" or "traditional"."""
        return self._draw(False, labels)

    def svg(self, labels: str | None = None) -> str:
        return self._draw(True, labels)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        onlookers = {number: name for name, number in _ONLOOKERS.items()}
        viewer = onlookers.get(lib.rd_view_viewer(self._handle), f"seat {self.seat}")
        return f"<View of {self._progress()}, for {viewer}>"

    def _repr_svg_(self) -> str:
        return self.svg()

    def __deepcopy__(self, memo: object) -> "View":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        rules = self.rules._handle
        size = lib.native_view_size(rules)
        image = _memory.save(self._handle, size, rules, lib.native_rebind_view, self.reason)
        return View, (self.rules,), image

    def __setstate__(self, image: _memory.Image) -> None:
        rules = self.rules._handle
        size = lib.native_view_size(rules)
        _memory.restore(self._handle, size, rules, lib.native_rebind_view, image)

    def _ranks_in(self, ranks: CData) -> tuple[str, ...]:
        bits = int.from_bytes(ffi.buffer(ranks.words), "little")
        return tuple(rank.name for n, rank in enumerate(self.rules.ranks) if bits >> n & 1)

    def _piece(self, number: int) -> Piece | None:
        info = ffi.new("rd_piece_info *")
        lib.rd_view_piece(self._handle, number, info)
        if info.place not in _PLACES:
            return None
        return Piece(
            number,
            _PLACES[info.place],
            self.rules._square_name(info.square),
            self.rules._square_name(info.start),
            optional(info.side),
            optional(info.seat),
            self.rules._rank_name(info.rank),
            self._ranks_in(info.could_be),
            info.shown,
            info.moved,
            info.face_down,
        )

    def _draw(self, as_svg: bool, labels: str | None) -> str:
        out = ffi.new("char **")
        try:
            call(lib.native_draw, self._handle, as_svg, encode(labels) if labels else ffi.NULL, out)
            return decode(out[0])
        finally:
            lib.native_free(out[0])


def check_view(view: View, rules: Rules | None = None) -> CData:
    """The handle of what a caller passed as a view, which must be of any rules that are given."""
    if not isinstance(view, View):
        raise TypeError(f"expected a View, such as game.view(seat), not {type(view).__name__}")
    if rules is not None and view.rules is not rules:
        raise InputError(f"this is for {rules!r}, and the view is of {view.rules!r}", "other-rules")
    return view._handle
