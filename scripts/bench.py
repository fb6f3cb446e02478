"""Measures the engine's plies a second, and their share of a yardstick's where there is one.

The yardstick is a bare simulator in one C file, which takes a number of seconds and prints plies a
second. It runs in turn with the engine, so that a busy or throttled machine slows both alike.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

PROJECT = Path(__file__).resolve().parent.parent
USUAL_YARDSTICK = PROJECT.parent / "shared" / "tools" / "ceiling.c"
ROW = "{:<22} {:>14} {:>14} {:>7}  {}"


def output_of(*command: str | Path) -> str:
    """Runs a command, and ends the benchmark with its message if it fails."""
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed: {result.stderr.strip()}")
    return result.stdout


def build_yardstick(source: Path, folder: Path) -> Path:
    program = folder / "yardstick"
    output_of(os.environ.get("CC", "cc"), "-O3", "-march=native", "-o", program, source)
    return program


def engine_speed(game: str, seconds: int) -> float:
    program = os.environ.get("REDOUBT", PROJECT / "build" / "redoubt")
    report = json.loads(output_of(program, "bench", game, "--seconds", str(seconds), "--json"))
    return float(report["plies_per_second"])


def measure(game: str, yardstick: Path | None, rounds: int, seconds: int) -> str:
    """One row of the table. Each figure is the median of the rounds."""
    speeds: list[float] = []
    ceilings: list[float] = []
    for _ in range(rounds):
        speeds.append(engine_speed(game, seconds))
        if yardstick:
            ceilings.append(float(output_of(yardstick, str(seconds))))
    speed = f"{median(speeds):,.0f}"
    if not yardstick:
        return ROW.format(game, speed, "-", "-", "-")
    shares = [ours / theirs for ours, theirs in zip(speeds, ceilings, strict=True)]
    spread = f"{min(shares):.1%} to {max(shares):.1%}"
    return ROW.format(game, speed, f"{median(ceilings):,.0f}", f"{median(shares):.1%}", spread)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["stratego"], metavar="GAME")
    parser.add_argument("--rounds", type=positive, default=5, help="runs of each (default 5)")
    parser.add_argument("--seconds", type=positive, default=1, help="length of a run (default 1)")
    parser.add_argument("--yardstick", type=Path, default=USUAL_YARDSTICK, help="its C file")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    with tempfile.TemporaryDirectory() as folder:
        yardstick = None
        if arguments.yardstick.is_file():
            yardstick = build_yardstick(arguments.yardstick, Path(folder))
        else:
            print(f"No yardstick at {arguments.yardstick}, so no shares.", file=sys.stderr)
        print(ROW.format("game", "plies/s", "yardstick", "share", "range of shares"), flush=True)
        for game in arguments.games:
            print(measure(game, yardstick, arguments.rounds, arguments.seconds), flush=True)


if __name__ == "__main__":
    main()
