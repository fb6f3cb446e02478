"""Pickles of views and sampled games, which have no steps to replay and are kept as memory."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from ._native import VERSION, CData, ffi
from .errors import InputError

Rebind = Callable[[CData, CData, bool, CData], None]


class Image(NamedTuple):
    version: str
    memory: bytes
    reason: str | None


@functools.cache
def _lasting(text: str) -> CData:
    return ffi.new("char[]", text.encode())


def save(handle: CData, size: int, rules: CData, rebind: Rebind, reason: str | None) -> Image:
    memory = ffi.new("char[]", size)
    ffi.memmove(memory, handle, size)
    rebind(ffi.cast(ffi.typeof(handle), memory), rules, False, ffi.NULL)
    return Image(VERSION, bytes(ffi.buffer(memory)), reason)


def restore(handle: CData, size: int, rules: CData, rebind: Rebind, image: Image) -> None:
    if image.version != VERSION or len(image.memory) != size:
        message = f"this was pickled by another build of Redoubt ({image.version})"
        raise InputError(message, "other-build")
    ffi.memmove(handle, image.memory, size)
    rebind(handle, rules, True, _lasting(image.reason) if image.reason else ffi.NULL)
