"""Every `redoubt` command that the manual prints, run as a shell would, with small budgets."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from cli_program import PATIENCE, ROOT, run, save_position

pytestmark = pytest.mark.skipif(
    os.environ.get("REDOUBT_FULL") != "1", reason="slow: set REDOUBT_FULL=1"
)

COMMAND = re.compile(r"^(?: {4})?(?:build/)?(redoubt [a-z]+\b.*?)(?: +# .*)?$", re.MULTILINE)
NOT_COMMANDS = re.compile(r"^```(?!sh\n).*?^```$|^```sh\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# Redoubt cannot write a .jgs file, and the others need a live table, a host or a pager.
UNATTENDED_FAILS = re.compile(r"\.jgs|campaign reissue|^redoubt bot |\| man ")
STAND_INS = {
    r" \[--.*": "",
    r"\bGAME\b": "barrage",
    r"\bDIR\b": "variants",
    r"--host \S+": "--host 127.0.0.1",
    r"--db \S+": "--db manual.db",
    r" --open\b": "",
    r" --(games|seconds) \d+": "",
    r"^(redoubt (match|tournament) .*)": r"\1 --games 2 --set ply_limit=40",
    r"^(redoubt train .*)": r"\1 --seconds 1 --games 2",
    r"^(redoubt bench .*)": r"\1 --seconds 0.1",
    r"^(redoubt conform .*)": r"\1 --plies 20",
    r"^(redoubt serve .*)": r"exec \1 --port 0",
}


def commands_of(page):
    text = NOT_COMMANDS.sub(lambda block: block[1] or "", page.read_text())
    return [command for command in COMMAND.findall(text) if not UNATTENDED_FAILS.search(command)]


PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if commands_of(page)
]


def write_the_readers_files():
    variant = re.search(r"```ini\n(.*?)```", (ROOT / "docs/variants.md").read_text(), re.DOTALL)[1]
    for folder in ("variants", "club-games", "games", "games-of-mine"):
        Path(folder).mkdir()
    for name in ("club.ini", "house.ini", "variants/club.ini", "club-games/club.ini"):
        Path(name).write_text(variant.replace("name = club", f"name = {Path(name).stem}"))
    for name in ("new.weights", "club.weights"):
        shutil.copy(ROOT / "weights/barrage.weights", name)
    for name in ("mybot", "peternlewis"):
        Path(name).write_text("#!/bin/sh\nexec redoubt bot --protocol ucc --bot random\n")
        Path(name).chmod(0o755)
    for name in ("bot.py", "mybot.py"):
        shutil.copy(ROOT / "examples/bot.py", name)
    Path("examples").symlink_to(ROOT / "examples")
    Path("line.txt").write_text("96317/5.3.5/81.37/B.2.4/6M2MB/4FM21\n")
    run("convert", "line.txt", "mine.jql", "--game", "luzhanqi")
    write_the_readers_games()


def write_the_readers_games():
    round_of_a_square = "a2-a3 j9-j8 a3-b3 j8-i8 b3-b2 i8-i9 b2-a2 i9-j9 "
    pieces = "flag@a1 scout@e4 miner@a2 / flag@j10 marshal@j9"
    save_position("stratego", pieces, round_of_a_square * 6, path="game.redoubt")
    run("match", "barrage", "greedy", "greedy", "--games", 1, "--save", "played")
    (played,) = Path("played").glob("*.redoubt")
    for name in ("game.xml", "gravon.xml"):
        run("convert", played, name)
    for folder in ("games", "games-of-mine"):
        shutil.copy(played, Path(folder, "first.redoubt"))


def run_in_shell(command):
    for pattern, stand_in in STAND_INS.items():
        command = re.sub(pattern, stand_in, command)
    with subprocess.Popen(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            if "redoubt serve" in command and process.stdout.readline().startswith("Redoubt is at"):
                process.send_signal(signal.SIGTERM)
            said, _ = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    return [] if process.returncode == 0 else [f"{command}: {said[-400:]}"]


def test_the_pages_with_commands_are_found():
    assert {"arena.md", "command-line.md", "training.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_of_a_page_succeed_in_order(page):
    write_the_readers_files()
    unfinished = Path("game.redoubt").read_bytes()
    faults = []
    for command in commands_of(page):
        Path("game.redoubt").write_bytes(unfinished)  # One example converts into that name.
        faults += run_in_shell(command)
    assert not faults, "\n".join(faults)
