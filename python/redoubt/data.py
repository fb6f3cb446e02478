"""Recorded games as arrays, streamed from files, folders and archives."""

import bz2
import gzip
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._native import call, ffi, lib, whole_number
from .encoding import Encoding, Features, Masks, Planes, pointer, rows_in
from .errors import InputError, RedoubtError
from .record import Record
from .rules import GameName, Rules

__all__ = ["NO_RANK", "Samples", "batches", "encode", "records"]

Source: TypeAlias = str | os.PathLike[str]
ErrorHandler: TypeAlias = Callable[[RedoubtError], object]

NO_RANK: int = lib.RD_NONE

_ZIP_START = b"PK\x03\x04"
_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"BZh": bz2.open,
}
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, OSError)
_TAR_MARK, _TAR_MARK_AT = b"ustar", 257
_NO_GAME_AT_ALL = {"empty", "unknown-format", "not-a-game", "too-large"}
_GAME_SUFFIXES = {".redoubt", ".xml", ".gsn", ".jgs"}


class Samples(NamedTuple):
    """A row for each index that a player chose, as BatchEnv would have asked for it.

    `returns` is the game's result for that seat, and `games` counts the records from 0.
    `true_ranks[row]` has each cell's rank, or NO_RANK: labels for a model, never its input.
    """

    planes: Planes
    features: Features
    masks: Masks
    actions: NDArray[np.int32]
    seats: NDArray[np.int32]
    plies: NDArray[np.int32]
    true_ranks: NDArray[np.uint8]
    returns: NDArray[np.float32]
    games: NDArray[np.int64]


def _content(file: IO[bytes]) -> bytes:
    return file.read(lib.RD_MAX_RECORD_BYTES + 1)


def _zip_members(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            try:
                member = archive.open(entry)
            except RuntimeError as refusal:  # A password, or a compression that Python lacks.
                raise zipfile.BadZipFile(f"cannot unpack {entry.filename}: {refusal}") from None
            with member:
                yield entry.filename, _content(member)


def _tar_members(path: Path, opener: Callable[..., Any]) -> Iterator[tuple[str, bytes]]:
    with opener(path, "rb") as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        for header in archive:
            if header.isfile() and (member := archive.extractfile(header)):
                yield header.name, _content(member)


def _members(path: Path, start: bytes) -> Iterator[tuple[str, bytes]] | None:
    """None unless a file that starts so is an archive."""
    if start.startswith(_ZIP_START):
        return _zip_members(path)
    for mark, opener in _DECOMPRESSORS.items():
        if start.startswith(mark):
            return _tar_members(path, opener)
    return _tar_members(path, open) if start.startswith(_TAR_MARK, _TAR_MARK_AT) else None


def _parse(name: str, content: bytes, named: bool, on_error: ErrorHandler) -> Iterator[Record]:
    """Passes over a README or an index that lies among the games."""
    try:
        record = Record.parse(content, name)
    except RedoubtError as error:
        path = PurePath(name)
        expected = path.suffix.lower() in _GAME_SUFFIXES and not path.name.startswith(".")
        if named or expected or error.code not in _NO_GAME_AT_ALL:
            on_error(error)
    else:
        yield record


def _read_file(path: Path, named: bool, on_error: ErrorHandler) -> Iterator[Record]:
    with path.open("rb") as file:
        content = _content(file)
    members = _members(path, content)
    if members is None:
        yield from _parse(str(path), content, named, on_error)
        return
    try:
        for name, member in members:
            yield from _parse(f"{path}/{name}", member, False, on_error)
    except _DAMAGE as fault:
        on_error(InputError(f"the archive cannot be read: {fault}", "bad-archive", str(path)))


def _raise(error: RedoubtError) -> None:
    raise error


def records(*sources: Source, on_error: ErrorHandler = _raise) -> Iterator[Record]:
    """Every game in these files, folders, and tar or zip archives, one at a time.

    A game that cannot be read raises, unless `on_error` takes the error: `on_error=print`.
    """
    for source in map(Path, sources):
        if not source.is_dir():
            yield from _read_file(source, True, on_error)
            continue
        for path in sorted(source.rglob("*")):
            if path.is_file():
                yield from _read_file(path, False, on_error)


def encode(record: Record, *, packed: bool = False, setups: bool = False) -> Samples:
    """One game's rows. With `setups`, the placing of each piece has a row too."""
    code = Encoding(record.rules)
    count = ffi.new("size_t *")
    counting = ffi.new("sample_rows *", {"with_setups": setups})
    call(lib.samples_write, code._handle, record._handle, counting, count)
    size = count[0]
    samples = Samples(
        *code._empty(size, packed=packed),
        code._empty_masks(size, packed=packed),
        actions=np.zeros(size, np.int32),
        seats=np.zeros(size, np.int32),
        plies=np.zeros(size, np.int32),
        true_ranks=np.zeros((size, *code.shape[:2]), np.uint8),
        returns=np.zeros(size, np.float32),
        games=np.zeros(size, np.int64),
    )
    rows = {
        "capacity": size,
        "with_setups": setups,
        "seen": rows_in(samples.planes, samples.features, samples.masks, packed),
        "actions": pointer("int32_t", samples.actions),
        "seats": pointer("int32_t", samples.seats),
        "plies": pointer("int32_t", samples.plies),
        "true_ranks": pointer("uint8_t", samples.true_ranks),
    }
    call(lib.samples_write, code._handle, record._handle, ffi.new("sample_rows *", rows), count)
    if winners := record._end().winners:
        samples.returns[:] = np.where(winners >> samples.seats & 1, 1, -1)
    return samples


def _layout(rules: Rules) -> object:
    code = Encoding(rules)
    return rules.name, code.shape, code.actions, [rank.name for rank in rules.ranks]


def _join(parts: list[Samples]) -> Samples:
    return Samples._make(np.concatenate(columns) for columns in zip(*parts, strict=True))


def batches(
    games: Iterable[Record],
    game: GameName = "stratego",
    size: int = 1024,
    *,
    packed: bool = False,
    setups: bool = False,
) -> Iterator[Samples]:
    """The games of one variant, in order, `size` rows at a time; the last batch may be short.

    Other variants are passed over, and so are options that change the arrays' layout.
    """
    wanted = _layout(Rules(game))
    size = whole_number(size, "size", 1)
    waiting: list[Samples] = []
    rows = 0
    for number, record in enumerate(games):
        if _layout(record.rules) != wanted:
            continue
        samples = encode(record, packed=packed, setups=setups)
        samples.games[:] = number
        while rows + len(samples.actions) >= size:
            taken = size - rows
            yield _join([*waiting, Samples._make(column[:taken] for column in samples)])
            samples = Samples._make(column[taken:] for column in samples)
            waiting, rows = [], 0
        waiting.append(samples)
        rows += len(samples.actions)
    if rows:
        yield _join(waiting)
