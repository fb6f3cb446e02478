"""Views as arrays, and actions as indexes. docs/python.md gives the layout."""

import functools
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._native import CData, check, decode, ffi, lib, owned, whole_number
from .errors import InputError, RuleError
from .rules import RULES_KEPT, GameName, Rules
from .view import View, check_view

Planes: TypeAlias = NDArray[np.uint8]
Features: TypeAlias = NDArray[np.float32]
Masks: TypeAlias = NDArray[np.bool_] | NDArray[np.uint8]

ENCODING_VERSION: int = lib.ENCODING_VERSION


class Observation(NamedTuple):
    planes: Planes
    features: Features
    mask: NDArray[np.bool_]


def pointer(kind: str, array: NDArray[np.generic]) -> CData:
    """The array must outlive whatever is given the pointer."""
    return ffi.cast(f"{kind} *", ffi.from_buffer(array))


def _groups(axis: CData) -> dict[str, slice]:
    return {
        decode(group.name): slice(group.start, group.start + group.count)
        for group in axis.groups[0 : axis.group_count]
    }


@functools.lru_cache(maxsize=RULES_KEPT)
def _build(rules: Rules) -> CData:
    out = ffi.new("encoding **")
    check(lib.encoding_new(rules._handle, out))
    return owned(out[0], lib.encoding_free, rules._handle)


class Encoding:
    """The shapes and meanings of one variant's planes, features and action indexes.

    `planes`, `features` and `actions` give each group's slice of its axis, by name.
    """

    version = ENCODING_VERSION

    def __init__(self, game: GameName = "stratego") -> None:
        self.rules = Rules(game)
        self._handle = _build(self.rules)
        shape = lib.encoding_describe(self._handle)
        self.shape: tuple[int, int, int] = (shape.rows, shape.columns, shape.planes.size)
        self.packed_shape: tuple[int, int, int] = (shape.rows, shape.columns, shape.cell_bytes)
        self.feature_count: int = shape.features.size
        self.action_count: int = shape.actions.size
        self.packed_mask_size: int = shape.mask_bytes
        self.planes = _groups(shape.planes)
        self.features = _groups(shape.features)
        self.actions = _groups(shape.actions)

    @functools.cached_property
    def words(self) -> tuple[str, ...]:
        """The meanings of the "word" group of actions."""
        count = self.actions["word"].stop - self.actions["word"].start
        return tuple(decode(lib.encoding_word(self._handle, word)) for word in range(count))

    @functools.cached_property
    def moves(self) -> NDArray[np.int32]:
        """For each index of the "move" group, [[from row, from column], [to row, to column]]."""
        count = self.actions["move"].stop
        cells = ffi.unpack(lib.encoding_move_cells(self._handle), 2 * count)
        places = np.divmod(np.array(cells, np.int32).reshape(count, 2), self.shape[1])
        return np.stack(places, axis=-1)

    def cell(self, seat: int, square: str) -> tuple[int, int]:
        """The row and column at which a seat sees a square."""
        number = self.rules._square_number(square)
        cell: int = lib.encoding_cell(self._handle, self.rules._seat(seat), number)
        return divmod(cell, self.shape[1])

    def describe(self, seat: int, index: int) -> str:
        """A seat's action index in words: a move, a square, a word, a rank or a number."""
        index = whole_number(index, "an action", 0, self.action_count - 1)
        name = next(name for name, group in self.actions.items() if index < group.stop)
        offset: int = index - self.actions[name].start
        squares = _square_names(self.rules, seat)
        if name == "move":
            return "-".join(squares.get(tuple(place), "?") for place in self.moves[offset].tolist())
        if name == "cell":
            return squares.get(divmod(offset, self.shape[1]), "?")
        if name == "number":
            return f"#{offset}"
        return self.words[offset] if name == "word" else self.rules.ranks[offset].name

    def observe(self, view: View) -> Observation:
        """At the start of a decision. The mask is empty unless the viewer owes one."""
        return Decision(view, self).observe()

    def unpack_planes(self, packed: Planes) -> Planes:
        return np.unpackbits(packed, axis=-1, count=self.shape[2], bitorder="little")

    def unpack_masks(self, packed: Masks) -> NDArray[np.bool_]:
        bits = packed.view(np.uint8)
        return np.unpackbits(bits, axis=-1, count=self.action_count, bitorder="little").view(bool)

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self.rules,)

    def _empty(self, *rows: int, packed: bool) -> tuple[Planes, Features]:
        planes = np.zeros((*rows, *(self.packed_shape if packed else self.shape)), np.uint8)
        return planes, np.zeros((*rows, self.feature_count), np.float32)

    def _empty_masks(self, *rows: int, packed: bool) -> Masks:
        if packed:
            return np.zeros((*rows, self.packed_mask_size), np.uint8)
        return np.zeros((*rows, self.action_count), np.bool_)


def rows_in(planes: Planes, features: Features, masks: Masks | None, packed: bool) -> CData:
    """An observation_rows that borrows the arrays."""
    return {
        "packed": packed,
        "planes": pointer("void", planes),
        "features": pointer("float", features),
        "masks": ffi.NULL if masks is None else pointer("void", masks),
    }


class Decision:
    """One seat's action or setup, chosen an index at a time from nothing but its view.

    A plain move or a flip takes one index. `choose` returns the text for `Game.play` or
    `Game.set_up` once the decision is made, and None until then.
    """

    def __init__(self, view: View, encoding: Encoding | None = None) -> None:
        handle = check_view(view, encoding.rules if encoding else None)
        self.encoding = encoding or Encoding(view.rules)
        if view.seat is None:
            raise InputError("only a seat's view can be encoded", "no-such-seat")
        self.view = view
        self.seat = view.seat
        self.chosen: tuple[int, ...] = ()
        self._open = self.seat in view.pending
        self._partial = ffi.new("partial_decision *")
        self._legal = ffi.new("rd_action[]", lib.rd_view_actions(handle, ffi.NULL, 0))
        count = lib.rd_view_actions(handle, self._legal, len(self._legal))
        self._request = ffi.new("request *", [self.seat, view.phase == "setup", self._legal, count])
        self._update_mask()

    def mask(self) -> NDArray[np.bool_]:
        return self._mask.copy()

    def observe(self) -> Observation:
        code = self.encoding
        packed, features = code._empty(packed=True)
        lib.decision_observe(
            code._handle,
            self.view._handle,
            self._partial,
            pointer("uint64_t", packed),
            pointer("float", features),
        )
        return Observation(code.unpack_planes(packed), features, self.mask())

    def allows(self, index: int) -> bool:
        return 0 <= index < len(self._mask) and bool(self._mask[index])

    def choose(self, index: int) -> str | None:
        if not self.allows(index):
            raise RuleError(f"action {index} is not in the mask", "masked-action")
        action = ffi.new("rd_action *")
        code, rules = self.encoding._handle, self.view.rules
        made = lib.decision_choose(code, self._request, self._partial, int(index), action)
        self.chosen += (int(index),)
        self._open = not made
        self._update_mask()
        if not made:
            return None
        if self._request.wants_setup:
            return rules._setup_text(self.seat, ffi.addressof(self._partial, "draft"))
        return rules._action_text(action[0])

    def __reduce__(self) -> tuple[object, ...]:
        return Decision, (self.view, self.encoding), self.chosen

    def __setstate__(self, chosen: tuple[int, ...]) -> None:
        for index in chosen:
            self.choose(index)

    def _update_mask(self) -> None:
        code = self.encoding
        packed = code._empty_masks(packed=True)
        if self._open:
            lib.decision_mask(code._handle, self._request, self._partial, pointer("void", packed))
        self._mask = code.unpack_masks(packed)


@functools.lru_cache(maxsize=RULES_KEPT)
def _square_names(rules: Rules, seat: int) -> dict[tuple[int, int], str]:
    code = Encoding(rules)
    return {code.cell(seat, square.name): square.name for square in rules.squares}
