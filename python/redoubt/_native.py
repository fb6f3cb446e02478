"""The C library, and the few idioms by which it is called. Every call releases the GIL."""

import operator
import secrets
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from ._declarations import ffi
from .errors import InputError, RuleError

__all__ = ["ffi"]

CData: TypeAlias = Any

lib: Any = ffi.dlopen(str(Path(__file__).with_name("libredoubt.so")))

NONE: int = lib.RD_NONE
SEED_BITS = 64
LARGEST_INT = 2**31 - 1


def decode(text: CData) -> str:
    data: bytes = ffi.string(text)
    return data.decode(errors="replace")


def decode_optional(text: CData) -> str | None:
    return decode(text) if text else None


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {type(text).__name__}")
    if "\0" in text:
        raise InputError("the text holds a zero byte", "zero-byte")
    return text.encode()


def optional(number: int) -> int | None:
    return None if number == NONE else number


def check(status: int, error: CData = None, file: str | None = None) -> None:
    if status == lib.RD_OK:
        return
    if status == lib.RD_ERR_NOMEM:
        raise MemoryError
    kind = RuleError if status == lib.RD_ERR_ILLEGAL else InputError
    raise kind(
        decode(error.message), decode(error.code), file, error.line or None, error.ply or None
    )


def call(function: Callable[..., int], *arguments: object, file: str | None = None) -> None:
    """Calls a function whose last parameter is an rd_error, and raises if it fails."""
    error = ffi.new("rd_error *")
    check(function(*arguments, error), error, file)


def _release(free: Callable[[CData], None], pointer: CData, _borrowed: object) -> None:
    free(pointer)


def owned(pointer: CData, free: Callable[[CData], None], *borrowed: object) -> CData:
    """A handle that frees the pointer when it is dropped, and before anything that it borrows.

    ffi.gc would not do: it frees the members of a reference cycle in any order.
    """
    handle = ffi.cast(ffi.typeof(pointer), pointer)
    weakref.finalize(handle, _release, free, pointer, borrowed).atexit = False
    return handle


def whole_number(value: int, name: str, least: int, most: int = LARGEST_INT) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}", "out-of-range")
    return number


def seed_value(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(SEED_BITS)
    return whole_number(seed, "a seed", 0, 2**SEED_BITS - 1)


def new_rng(seed: int | None) -> CData:
    rng = ffi.new("rd_rng *")
    lib.rd_rng_seed(rng, seed_value(seed))
    return rng


VERSION = decode(lib.rd_version())
