"""Whole collections of game files, through the optimised program."""

import csv
import json
import os
import re
import subprocess
import tarfile
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("REDOUBT", PROJECT / "build" / "redoubt")).resolve()
ARCHIVE = PROJECT.parent / "shared" / "data" / "gravon" / "gravon-games.tar.xz"
ARCHIVE_GAMES = 18_313
FILES_A_CALL = 1000
SEATS = {"red": 0, "blue": 1, "draw": None}


def check(folder, files):
    """What `check` says of each file, by name. The files are gone afterwards."""
    for name, content in files.items():
        (folder / name).write_bytes(content)
    run = subprocess.run(
        [PROGRAM, "check", "--json", *files], cwd=folder, capture_output=True, check=False
    )
    for name in files:
        (folder / name).unlink()
    return {row["file"]: row for row in json.loads(run.stdout)}


def check_archive(folder):
    """Streams the archive, which is 260 MB unpacked. Gives its index and what `check` found."""
    index, found, batch = [], {}, {}
    with tarfile.open(ARCHIVE, "r:xz") as archive:
        for member in archive:
            name = Path(member.name).name
            if name == "index.tsv":
                lines = archive.extractfile(member).read().decode().splitlines()
                index = list(csv.DictReader(lines, delimiter="\t"))
            elif name.endswith(".xml"):
                batch[name] = archive.extractfile(member).read()
            if len(batch) == FILES_A_CALL:
                found |= check(folder, batch)
                batch = {}
    return index, found | check(folder, batch)


@pytest.mark.skipif(not ARCHIVE.exists(), reason=f"there is no archive of games at {ARCHIVE}")
def test_every_gravon_game_replays_to_its_length_and_winner(tmp_path):
    index, found = check_archive(tmp_path)
    assert len(index) == len(found) == ARCHIVE_GAMES
    wrong = []
    for row in index:
        game = found[row["file"]]
        recorded = (True, int(row["plies"]), SEATS[row["winner"]])
        if (game["ok"], game["plies"], game["winner"]) != recorded:
            wrong.append(game)
    assert wrong == []


def test_the_records_in_the_manual_replay(tmp_path):
    manual = (PROJECT / "docs" / "formats.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```text\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    records = [block for block in blocks if "redoubt record" in block]
    assert records
    found = check(tmp_path, {f"{n}.redoubt": text.encode() for n, text in enumerate(records)})
    assert [game["error"] for game in found.values()] == [None] * len(records)
