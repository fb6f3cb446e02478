"""Measures the engine's plies a second, their share of a yardstick's, and the costs of search.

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
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
USUAL_YARDSTICK = PROJECT.parent / "shared" / "tools" / "ceiling.c"
AIMS = {  # As shares of the yardstick.
    "stratego": 0.5,
    "barrage": 0.5,
    "generals": 0.5,
    "luzhanqi": 0.25,
    "luzhanqi-4": 0.1,
    "legends": 0.03,
}
COSTS = ("copy", "view", "sampler", "draw")
ROW = "{:<22} {:>12} {:>12} {:>7} {:>5}  {}"
COST_ROW = "{:<22}" + " {:>9}" * len(COSTS)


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


def bench(game: str, seconds: float, *options: str) -> dict[str, Any]:
    program = os.environ.get("REDOUBT", PROJECT / "build" / "redoubt")
    report = output_of(program, "bench", game, "--seconds", str(seconds), "--json", *options)
    return dict(json.loads(report))


def speed_row(game: str, yardstick: Path | None, rounds: int, seconds: float) -> str:
    """Each figure is the median of the rounds, and each round plays other games."""
    speeds: list[float] = []
    ceilings: list[float] = []
    for seed in range(1, rounds + 1):
        speeds.append(bench(game, seconds, "--seed", str(seed))["plies_per_second"])
        if yardstick:
            ceilings.append(float(output_of(yardstick, str(seconds))))
    speed = f"{median(speeds):,.0f}"
    if not yardstick:
        return ROW.format(game, speed, "-", "-", "-", "-")
    shares = [ours / theirs for ours, theirs in zip(speeds, ceilings, strict=True)]
    aim = f"{AIMS[game]:.0%}" if game in AIMS else "-"
    spread = f"{min(shares):.1%} to {max(shares):.1%}"
    return ROW.format(game, speed, f"{median(ceilings):,.0f}", f"{median(shares):.1%}", aim, spread)


def cost_row(game: str, rounds: int, seconds: float) -> str:
    reports = [
        bench(game, seconds, "--search", "--seed", str(seed))["microseconds"]
        for seed in range(1, rounds + 1)
    ]
    medians = [median(report[cost] for report in reports) for cost in COSTS]
    return COST_ROW.format(game, *(f"{value:.2f}" for value in medians))


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(AIMS), metavar="GAME")
    parser.add_argument("--rounds", type=positive, default=9, help="runs of each (default 9)")
    parser.add_argument("--seconds", type=float, default=0.5, help="of a run (default 0.5)")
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
        print(ROW.format("game", "plies/s", "yardstick", "share", "aim", "range of shares"))
        for game in arguments.games:
            print(speed_row(game, yardstick, arguments.rounds, arguments.seconds), flush=True)
    print("\n" + COST_ROW.format("microseconds", *COSTS))
    for game in arguments.games:
        print(cost_row(game, arguments.rounds, arguments.seconds), flush=True)


if __name__ == "__main__":
    main()
