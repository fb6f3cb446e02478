"""Games with their history, and the files that hold them."""

import os
from collections.abc import Mapping
from pathlib import Path

from . import _files, _xml
from ._native import CData, call, check, decode, encode, ffi, lib, owned, whole_number
from .events import Event, observe_event
from .game import Game, Step, arguments
from .rules import Rules, rules_like
from .view import Viewer, viewer_number

_RECORD_FUNCTIONS = {
    "position": lib.rd_record_place,
    "setup": lib.rd_record_set_up,
    "chance": lib.rd_record_chance,
    "action": lib.rd_record_play,
    "call": lib.rd_record_call,
}


def _format_of(path: Path) -> str:
    status = lib.format_find(os.fsencode(path.suffix), ffi.new("file_format *"), ffi.NULL)
    return path.suffix if status == lib.RD_OK else "redoubt"


class Record:
    """A game's every step, and its tags. It holds all ranks, so it is for referees."""

    rules: Rules

    def __init__(self, game: Game, tags: Mapping[str, str] | None = None) -> None:
        """The game so far."""
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}; Record.read takes a path")
        out = ffi.new("rd_record **")
        check(lib.rd_record_new(game.rules._handle, out))
        self.rules = game.rules
        self._handle = owned(out[0], lib.rd_record_free, game.rules._handle)
        for step in game._history():
            call(_RECORD_FUNCTIONS[step.kind], self._handle, *arguments(self.rules, step))
        for key, value in (tags or {}).items():
            self.set_tag(key, value)

    @staticmethod
    def parse(data: str | bytes, file: str | None = None) -> "Record":
        """From the content of a file of any format. `file` is only named in errors."""
        content = data.encode() if isinstance(data, str) else data
        out, error = ffi.new("rd_record **"), ffi.new("rd_error *")
        status = lib.format_read_game(ffi.from_buffer(content), len(content), out, error)
        record = object.__new__(Record)
        record._handle = owned(out[0], lib.rd_record_free)
        _xml.raise_if_interrupted()
        check(status, error, file)
        record.rules = rules_like(lib.rd_record_rules(record._handle))
        return record

    @staticmethod
    def read(path: str | os.PathLike[str]) -> "Record":
        with open(path, "rb") as file:
            return Record.parse(file.read(lib.RD_MAX_RECORD_BYTES + 1), os.fspath(path))

    def text(self, format: str = "redoubt") -> str:
        """As "redoubt", "gravon" or "gsn"."""
        number, contents = ffi.new("file_format *"), ffi.new("file_contents *")
        call(lib.format_find, encode(format), number)
        call(lib.format_write_game, self._handle, number[0], contents)
        try:
            return decode(contents.bytes)
        finally:
            lib.native_free(contents.bytes)

    def write(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Replaces the file in one step. By default its extension picks the format, if it can.

        Raises InputError rather than replace anything but a game or a setup that can be read.
        """
        content = self.text(format or _format_of(Path(path))).encode()
        call(lib.format_check_replaceable, os.fsencode(path), file=os.fspath(path))
        _files.save(path, content)

    @property
    def tags(self) -> dict[str, str]:
        """A copy; change them with `set_tag`."""
        count = lib.rd_record_tag_count(self._handle)
        keys = (lib.rd_record_tag_key(self._handle, index) for index in range(count))
        return {decode(key): decode(lib.rd_record_tag(self._handle, key)) for key in keys}

    def set_tag(self, key: str, value: str) -> None:
        """An empty value removes the tag."""
        call(lib.rd_record_set_tag, self._handle, encode(key), encode(value))

    @property
    def plies(self) -> int:
        return int(self._end().ply)

    @property
    def actions(self) -> list[str]:
        steps = map(self._step, range(lib.rd_record_step_count(self._handle)))
        return [step.text for step in steps if step.kind == "action"]

    def game(self, ply: int | None = None, *, seed: int | None = None) -> Game:
        """The game after that many plies, or at the end. It can be played on, under that seed."""
        last = self.plies if ply is None else whole_number(ply, "ply", 0, self.plies)
        game = Game._blank(self.rules, seed)
        for index in range(lib.rd_record_step_count(self._handle)):
            if lib.rd_record_step(self._handle, index).ply > last:
                break
            game._take(self._step(index))
        game._roll()
        return game

    def events(self, viewer: Viewer) -> list[Event]:
        """All that a seat, a "spectator" or the "referee" was told."""
        number = viewer_number(self.rules, viewer)
        count = lib.rd_record_event_count(self._handle)
        truths = (lib.rd_record_event(self._handle, index) for index in range(count))
        events = (observe_event(self.rules, truth, number) for truth in truths)
        return [event for event in events if event]

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Record of {self.rules.name}, {self.plies} plies>"

    def __reduce__(self) -> tuple[object, ...]:
        return Record.parse, (self.text(),)

    def _end(self) -> CData:
        return lib.rd_game_state(lib.rd_record_game(self._handle))

    def _step(self, index: int) -> Step:
        step = lib.rd_record_step(self._handle, index)
        if step.kind == lib.RD_STEP_ACTION:
            return Step("action", step.seat, self.rules._action_text(step.action))
        if step.kind == lib.RD_STEP_CALL:
            return Step("call", step.seat, str(step.call))
        text = decode(lib.rd_record_step_argument(self._handle, index))
        if step.kind == lib.RD_STEP_SETUP:
            return Step("setup", step.seat, text)
        return Step("chance" if step.kind == lib.RD_STEP_CHANCE else "position", step.seat, text)
