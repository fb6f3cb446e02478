"""Variants: their boards, pieces and options."""

import functools
import os
import re
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeAlias

from ._native import (
    NONE,
    CData,
    call,
    decode,
    decode_optional,
    encode,
    ffi,
    lib,
    optional,
    owned,
    whole_number,
)
from .errors import InputError

Setting: TypeAlias = str | int | bool
Settings: TypeAlias = tuple[tuple[str, str], ...]
GameName: TypeAlias = "str | os.PathLike[str] | Rules"

RULES_KEPT = 64
_SPACES = " \t\n\v\f\r\N{NO-BREAK SPACE}"


@dataclass(frozen=True, slots=True)
class Square:
    name: str
    x: int
    y: int
    terrain: str
    solid: bool
    home: int | None


@dataclass(frozen=True, slots=True)
class Rank:
    name: str
    title: str
    count: int
    strength: int
    mobile: bool
    objective: bool


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    label: str | None
    choices: tuple[str, ...]
    usual: str
    value: str


@dataclass(frozen=True, slots=True)
class ActionInfo:
    """An action taken apart. Fields that its kind does not use are None, or 0 for `number`."""

    kind: str
    origin: str | None
    destination: str | None
    target: str | None
    rank: str | None
    number: int


def games() -> list[str]:
    """The names of the built-in variants."""
    return [decode(lib.rd_catalog_name(index)) for index in range(lib.rd_catalog_count())]


class Rules:
    """One variant under its options: `Rules("stratego", two_squares=5)` or `Rules("mine.ini")`.

    Rules never change, and equal rules are the same object.
    """

    name: str
    title: str
    summary: str
    engine: str
    source: str | None
    seats: int
    seat_names: tuple[str, ...]
    teams: tuple[int, ...]
    width: int
    height: int
    has_setup: bool
    squares: tuple[Square, ...]
    ranks: tuple[Rank, ...]
    options: Mapping[str, Option]

    def __new__(cls, game: GameName = "stratego", /, **settings: Setting) -> "Rules":
        if isinstance(game, Rules):
            if not settings:
                return game
            return _load(game.name, game.source, _spell({**game.settings, **settings}))
        if not isinstance(game, str | os.PathLike):
            wanted = "a game's name, a path or Rules, such as game.rules"
            raise TypeError(f"expected {wanted}, not {type(game).__name__}")
        if isinstance(game, str) and not _names_a_file(game):
            return _load(game, None, _spell(settings))
        with open(game, "rb") as file:
            source = file.read(lib.RD_MAX_VARIANT_BYTES + 1)
        return _load(os.fspath(game), source, _spell(settings), os.fspath(game))

    @staticmethod
    def parse(text: str, /, **settings: Setting) -> "Rules":
        """From the text of a variant file."""
        return _load("", text, _spell(settings))

    @property
    def settings(self) -> dict[str, str]:
        """The options that differ from the variant's usual ones."""
        return dict(_changed(self.options.values()))

    def describe_action(self, action: str) -> ActionInfo:
        info = ffi.new("rd_action_info *")
        lib.rd_action_describe(self._handle, self._action_number(action), info)
        return ActionInfo(
            decode(info.kind),
            self._square_name(getattr(info, "from")),
            self._square_name(info.to),
            self._square_name(info.target),
            self._rank_name(info.rank),
            info.number,
        )

    def __repr__(self) -> str:
        settings = "".join(f", {name}={value!r}" for name, value in self.settings.items())
        return f"Rules({self.name!r}{settings})"

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self.name, self.source, _spell(self.settings))

    def __deepcopy__(self, memo: object) -> "Rules":
        return self

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self):
            raise AttributeError(f"rules never change, since they are shared: cannot set {name!r}")
        super().__setattr__(name, value)

    def _read(self, handle: CData) -> None:
        info = lib.rd_rules_describe(handle)
        seats = [lib.rd_rules_seat(handle, seat) for seat in range(info.seats)]
        self._handle = handle
        self._max_actions: int = info.max_actions
        self._action_texts: dict[int, str] = {}
        self._action_numbers: dict[str, int] = {}
        self.name, self.title = decode(info.name), decode(info.title)
        self.summary, self.engine = decode(info.summary), decode(info.engine)
        self.source = decode_optional(info.source)
        self.seats, self.width, self.height = info.seats, info.width, info.height
        self.has_setup = info.has_setup
        self.seat_names = tuple(decode(seat.name) for seat in seats)
        self.teams = tuple(seat.team for seat in seats)
        self.squares = tuple(_square(lib.rd_rules_square(handle, n)) for n in range(info.squares))
        self.ranks = tuple(_rank(lib.rd_rules_rank(handle, n)) for n in range(info.ranks))
        self.options = MappingProxyType({option.name: option for option in _options(handle)})

    def _seat(self, seat: int) -> int:
        return whole_number(seat, "a seat", 0, self.seats - 1)

    def _square_name(self, square: int) -> str | None:
        return None if square == NONE else self.squares[square].name

    def _square_number(self, name: str) -> int:
        square: int = lib.rd_rules_find_square(self._handle, encode(name))
        if square == NONE:
            raise InputError(f"{self.title} has no square {name!r}", "no-such-square")
        return square

    def _rank_name(self, rank: int) -> str | None:
        return None if rank == NONE else self.ranks[rank].name

    def _action_text(self, action: int) -> str:
        text = self._action_texts.get(action)
        if text is None:
            written = ffi.new("char[]", lib.RD_ACTION_TEXT_SIZE)
            lib.rd_action_format(self._handle, action, written)
            text = self._action_texts[action] = decode(written)
            self._action_numbers[text] = action
        return text

    def _action_number(self, text: str) -> int:
        if text in self._action_numbers:
            return self._action_numbers[text]
        action = ffi.new("rd_action *")
        call(lib.rd_action_parse, self._handle, encode(text), action)
        return int(action[0])

    def _list_actions(self, lister: Callable[..., int], *arguments: object) -> list[str]:
        actions = _uninitialised("rd_action[]", self._max_actions)
        count = lister(*arguments, actions, self._max_actions)
        return [self._action_text(action) for action in ffi.unpack(actions, count)]

    def _setup_text(self, seat: int, setup: CData) -> str:
        text = ffi.new("char[]", lib.RD_SETUP_TEXT_SIZE)
        lib.rd_setup_format(self._handle, seat, setup, text)
        return decode(text)


_uninitialised = ffi.new_allocator(should_clear_after_alloc=False)


def _names_a_file(game: str) -> bool:
    return game.lower() not in games() and ("." in game or "/" in game or os.path.isfile(game))


def _spell(settings: Mapping[str, Setting]) -> Settings:
    switch = {True: "on", False: "off"}
    return tuple(
        (name, switch[value] if isinstance(value, bool) else str(value))
        for name, value in settings.items()
    )


def _square(info: CData) -> Square:
    terrain = decode(info.terrain)
    return Square(decode(info.name), info.x, info.y, terrain, info.solid, optional(info.home))


def _rank(info: CData) -> Rank:
    name, title = decode(info.name), decode(info.title)
    return Rank(name, title, info.count, info.strength, info.mobile, info.objective)


def _options(handle: CData) -> list[Option]:
    count = lib.rd_rules_describe(handle).options
    return [
        Option(
            decode(info.name),
            decode_optional(info.label),
            tuple(decode(info.choices[index]) for index in range(info.choice_count)),
            decode(info.usual),
            decode(info.value),
        )
        for info in (lib.rd_rules_option(handle, index) for index in range(count))
    ]


def _changed(options: Iterable[Option]) -> Settings:
    return tuple((option.name, option.value) for option in options if option.value != option.usual)


def _lines_of(source: str) -> tuple[str, ...]:
    """What a record keeps of a variant file: not its line ends, margins or byte-order mark."""
    text = source.removeprefix("\N{BYTE ORDER MARK}").strip(_SPACES)
    return tuple(line.strip(_SPACES) for line in re.split(r"\r\n?|\n", text))


# The C library mixes games, views and bots only if they point to the very same rules.
_living: weakref.WeakValueDictionary[object, Rules] = weakref.WeakValueDictionary()
_living_lock = threading.Lock()


@functools.lru_cache(maxsize=RULES_KEPT)
def _load(
    name: str, source: str | bytes | None, settings: Settings, file: str | None = None
) -> Rules:
    texts = [ffi.new("char[]", encode(f"{key}={value}")) for key, value in settings]
    out = ffi.new("rd_rules **")
    if source is None:
        call(lib.rd_rules_load, encode(name), texts, len(texts), out)
    else:
        data = source.encode() if isinstance(source, str) else source
        call(lib.rd_rules_parse, data, len(data), texts, len(texts), out, file=file)
    rules = object.__new__(Rules)
    rules._read(owned(out[0], lib.rd_rules_free))
    key = (rules.name, _lines_of(rules.source or ""), _spell(rules.settings))
    with _living_lock:
        return _living.setdefault(key, rules)


def rules_like(handle: CData) -> Rules:
    """The Rules that equal some that the C library made for itself."""
    info = lib.rd_rules_describe(handle)
    return _load(decode(info.name), decode_optional(info.source), _changed(_options(handle)))
