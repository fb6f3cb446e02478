"""Runs the program as a script or a person at a terminal would."""

import fcntl
import json
import os
import pty
import select
import signal
import struct
import subprocess
import termios
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("REDOUBT", ROOT / "build/redoubt")).resolve())
PATIENCE = 120

SCOUT = "flag@a1 scout@a4 / flag@j10 marshal@e7"


def run(*arguments, typed="", status=0, **environment):
    done = subprocess.run(
        [PROGRAM, *(a if isinstance(a, bytes) else str(a) for a in arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        env=os.environ | environment,
        check=False,
    )
    assert done.returncode == status, done.stderr
    return done


def refuse_constant(name):
    raise AssertionError(f"{name} is not strict JSON")


def ask(*arguments, status=0):
    return json.loads(
        run(*arguments, "--json", status=status).stdout, parse_constant=refuse_constant
    )


def game_names():
    return [game["name"] for game in ask("games")]


def save_position(game, pieces, moves="", *options, path="game.txt"):
    run("position", game, "--pieces", pieces, "--moves", moves, "--save", path, *options)
    return path


def heed_signals():
    """As at a real terminal. Tests run in the background inherit these as ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    """The program on a terminal of its own."""

    def __init__(self, *arguments, rows=24, columns=80, **environment):
        self.keyboard, screen = pty.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.process = subprocess.Popen(
            [PROGRAM, *map(str, arguments)],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            preexec_fn=heed_signals,
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")

    def read(self, until=None):
        """What is printed up to that text, or up to the end."""
        seen = b""
        while until is None or until.encode() not in seen:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], seen
            try:
                more = os.read(self.keyboard, 65536)
            except OSError:
                more = b""
            if not more:
                assert until is None, seen
                break
            seen += more
        return seen.decode()
