"""Saving that never leaves half a file."""

import os
import secrets
import shutil
from pathlib import Path


def save(path: str | os.PathLike[str], content: bytes) -> None:
    """Replaces the file in one step. A pipe, a device or a locked file is left to `open`."""
    named = Path(path)
    if named.exists() and not (named.is_file() and os.access(named, os.W_OK)):
        named.write_bytes(content)
        return
    target = named.resolve()
    temporary = target.with_name(f".redoubt-{secrets.token_hex()}")
    try:
        temporary.write_bytes(content)
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        temporary.unlink(missing_ok=True)
