"""Turns the C headers into a cffi module, so that no structure is written out twice.

Usage: declare.py OUTPUT COMPILER ARGUMENT...
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import cffi

# cffi knows the types of these, and cannot read the headers themselves.
SYSTEM_HEADERS = ("stdbool.h", "stddef.h", "stdint.h")
INLINE_FUNCTION = re.compile(r"^static inline .*?^}$", re.DOTALL | re.MULTILINE)
PRAGMA = re.compile(r"^\s*#.*$", re.MULTILINE)


def preprocess(command: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for header in SYSTEM_HEADERS:
            Path(folder, header).touch()
        flags = ["-E", "-P", "-nostdinc", f"-I{folder}", "-D__attribute__(x)="]
        return subprocess.check_output(command + flags, encoding="utf-8")


def main(output: str, *command: str) -> None:
    ffi = cffi.FFI()
    ffi.cdef(PRAGMA.sub("", INLINE_FUNCTION.sub("", preprocess(list(command)))))
    ffi.set_source("redoubt._declarations", None)
    Path(output).unlink(missing_ok=True)
    ffi.emit_python_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
