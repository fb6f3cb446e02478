"""A function of ours with the name of a library's would silently replace it."""

import re
import shutil
import subprocess

import pytest
from cli_program import PROGRAM


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def functions(*arguments):
    rows = (line.split() for line in output_of("nm", "--defined-only", *arguments).splitlines())
    return {row[2].split("@")[0] for row in rows if len(row) == 3 and row[1] in "TW"}


@pytest.mark.skipif(not shutil.which("ldd"), reason="needs ldd")
def test_no_function_shares_a_name_with_one_of_a_linked_library():
    ours = {name for name in functions(PROGRAM) if not name.startswith("_")}
    libraries = re.findall(r"=> (/\S+)", output_of("ldd", PROGRAM))
    theirs = set().union(*(functions("--dynamic", library) for library in libraries))
    assert "rd_game_play" in ours
    assert "event_new" in theirs
    assert not ours & theirs
