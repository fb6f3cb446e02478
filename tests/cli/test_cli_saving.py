"""A save leaves the old file or the new one, and never replaces what it cannot read."""

import os
import resource
import subprocess
from pathlib import Path

import pytest
from cli_program import PATIENCE, PROGRAM, SCOUT, ask, run, save_position

BOT = "redoubt:redoubt bot --level 1"
GAME_WRITERS = [
    ["position", "stratego", "--pieces", SCOUT, "--save"],
    ["convert", "game.txt"],
]
OTHER_WRITERS = [
    ["show", "game.txt", "--output"],
    ["show", "game.txt", "--format", "pieces", "--output"],
    ["arbiter", "generals", "--html"],
    ["conform", BOT, "micro", "--plies", "20", "--nodes", "10", "--transcript"],
]
UNREADABLE = [
    "Shopping\neggs\n",
    "redoubt record 2\ngame stratego\n",
    "redoubt setup 2\ngame stratego\n",
    "redoubt record 1\ngame stratego\nsetup red 22",
]


@pytest.fixture(autouse=True)
def _game(_own_folder):
    save_position("stratego", SCOUT, "a4-a5")


def run_with_little_room(*arguments):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    return subprocess.run(
        [PROGRAM, *arguments], preexec_fn=limit, capture_output=True, text=True, timeout=PATIENCE
    )


@pytest.mark.parametrize("writer", GAME_WRITERS + OTHER_WRITERS, ids=lambda words: words[0])
def test_only_an_empty_file_or_one_of_the_same_kind_is_replaced(writer):
    target = Path("target")
    others = [Path("game.txt").read_text()] if writer in OTHER_WRITERS else []
    for content in UNREADABLE + others:
        target.write_text(content)
        assert run(*writer, target, status=2).stderr.startswith("target:")
        assert target.read_text() == content
    target.write_text("")
    run(*writer, target)
    first = target.read_text()
    run(*writer, target)
    assert target.read_text()[:20] == first[:20] != ""


def test_the_refusal_gives_the_cause():
    Path("target").write_text(UNREADABLE[1])
    assert "newer Redoubt" in run("convert", "game.txt", "target", status=2).stderr


@pytest.mark.parametrize("writer", GAME_WRITERS + OTHER_WRITERS[:3], ids=lambda words: words[0])
def test_a_write_that_fails_leaves_the_old_file_and_no_other(writer):
    run(*writer, "target")
    before = Path("target").read_bytes()
    failed = run_with_little_room(*writer, "target")
    assert (failed.returncode, failed.stderr) == (2, "target: cannot be saved: File too large\n")
    assert Path("target").read_bytes() == before
    assert sorted(os.listdir()) == ["game.txt", "target"]


@pytest.mark.parametrize(
    "command",
    [
        ["campaign", "new", "war"],
        ["train", "tiny", "--plies", "10"],
        ["play", "micro", "--save", "evening"],
        ["match", "micro", "random", "random", "--save", "."],
    ],
    ids=lambda words: words[0],
)
def test_a_first_write_that_fails_leaves_nothing(command):
    failed = run_with_little_room(*command)
    assert failed.returncode == 2
    assert "cannot be saved" in failed.stderr
    assert os.listdir() == ["game.txt"]


@pytest.mark.parametrize(
    "command",
    [
        [*OTHER_WRITERS[3], "log"],
        ["match", "micro", BOT, "random", "--games", "1", "--nodes", "10", "--transcripts", "logs"],
    ],
    ids=lambda words: words[0],
)
def test_a_transcript_that_lost_lines_is_a_failure(command):
    failed = run_with_little_room(*command)
    assert failed.returncode == 2
    assert "cannot be saved" in failed.stderr


@pytest.mark.parametrize("description", ["redoubt arena 2\n", "Mine\n"])
def test_a_folders_description_that_cannot_be_read_is_kept(description):
    Path(".arena").write_text(description)
    assert ".arena" in ask("match", "micro", "random", "random", "--save", ".", status=2)["error"]
    assert Path(".arena").read_text() == description
