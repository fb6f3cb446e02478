#!/usr/bin/env python3
"""Measures a review's winning chances on games that the bot was not trained on.

It gives how often they name the winner three quarters of the way through, beside three ways of
counting material, and how well they are calibrated. Intervals are 95%, and treat each game as one
observation. Run `make build` first.
"""

import argparse
import math
import random
import statistics
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
MATERIAL = ("counting pieces", "adding up ranks", "ranks, each worth 1.45 of the next")
Z_95 = 1.96
EVEN = 0.5
BINS = 10
RESAMPLES = 400
FEWEST_GAMES = 30
SLICES_95 = 40  # The outermost two hold 2.5% each.


@dataclass(frozen=True)
class Game:
    """All of it is seat 0's; chances.c says where in the game each figure is taken."""

    variant: str
    score: float
    leads: tuple[float, ...]
    late_chance: float
    chances: tuple[float, ...]


def parse_game(line: str) -> Game:
    variant, score, *words = line.split()
    numbers = tuple(map(float, words))
    leads, chances = numbers[: len(MATERIAL)], numbers[len(MATERIAL) :]
    return Game(variant, float(score), leads, chances[0], chances[1:])


def files_in(source: Path, scratch: Path) -> Iterator[Path]:
    if source.is_dir():
        yield from sorted(path for path in source.rglob("[!.]*") if path.is_file())
        return
    with tarfile.open(source, "r|*") as archive:
        for number, member in enumerate(archive):
            content = archive.extractfile(member) if member.name.endswith(".xml") else None
            if content:
                path = scratch / f"{number}.xml"
                path.write_bytes(content.read())
                yield path


def judge_games(source: Path, every_game: bool) -> list[Game]:
    build = ["cmake", "--build", str(BUILD), "--target", "review_chances"]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as scratch:
        paths = "".join(f"{path}\n" for path in files_in(source, Path(scratch)))
        command = [str(BUILD / "review_chances"), "all" if every_game else "held-out"]
        done = subprocess.run(command, input=paths, stdout=subprocess.PIPE, text=True, check=True)
    return [parse_game(line) for line in done.stdout.splitlines()]


def credit(lead: float, game: Game) -> float:
    """For naming the winner. Naming nobody is worth a coin's toss."""
    return EVEN if lead == 0 else float((lead > 0) == (game.score > EVEN))


def mean_text(values: Sequence[float], sign: str = "") -> str:
    margin = Z_95 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.fmean(values):{sign}.1f} ± {100 * margin:.1f}"


def report_naming(games: Sequence[Game]) -> None:
    decided = [game for game in games if game.score != EVEN]
    ours = [credit(game.late_chance - EVEN, game) for game in decided]
    print(f"  Names the winner three quarters through, in {len(decided)} decided games (%):")
    print(f"    {'the winning chances':36}{mean_text(ours)}")
    for index, name in enumerate(MATERIAL):
        theirs = [credit(game.leads[index], game) for game in decided]
        gain = [our - their for our, their in zip(ours, theirs, strict=True)]
        print(f"    {name:36}{mean_text(theirs)}   the chances gain {mean_text(gain, '+')}")


@dataclass
class Bin:
    count: int = 0
    said: float = 0
    scored: float = 0


def bins_of(games: Sequence[Game]) -> list[Bin]:
    bins = [Bin() for _ in range(BINS)]
    for game in games:
        for chance in game.chances:
            into = bins[min(int(chance * BINS), BINS - 1)]
            into.count += 1
            into.said += chance
            into.scored += game.score
    return bins


def calibration_error(bins: Sequence[Bin]) -> float:
    """The mean gap between what was said and what was scored."""
    return sum(abs(each.said - each.scored) for each in bins) / sum(each.count for each in bins)


def interval_text(values: Sequence[float]) -> str:
    cuts = statistics.quantiles(values, n=SLICES_95)
    return f"{100 * cuts[0]:.1f} to {100 * cuts[-1]:.1f}"


def report_calibration(games: Sequence[Game]) -> None:
    rng = random.Random(1)
    bins = bins_of(games)
    resampled = [bins_of(rng.choices(games, k=len(games))) for _ in range(RESAMPLES)]
    print("  Calibration, at ten points of each game (%):")
    print("    positions   said  scored")
    for index, each in enumerate(bins):
        scores = [r[index].scored / r[index].count for r in resampled if r[index].count]
        if each.count:
            said, scored = (100 * total / each.count for total in (each.said, each.scored))
            print(f"    {each.count:9} {said:6.1f} {scored:7.1f}  ({interval_text(scores)})")
    errors = interval_text([calibration_error(each) for each in resampled])
    print(f"    mean gap {100 * calibration_error(bins):.1f} points ({errors})")
    squares = [statistics.fmean((c - game.score) ** 2 for c in game.chances) for game in games]
    print(f"    Brier score × 100: {mean_text(squares)}; always saying 50% gives about 25")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="Gravon's archive, or a folder of records")
    parser.add_argument("--all", action="store_true", help="not only the held-out games")
    arguments = parser.parse_args()
    games = judge_games(arguments.games, arguments.all)
    for variant in sorted({game.variant for game in games}):
        some = [game for game in games if game.variant == variant]
        print(f"{variant}: {len(some)} games")
        if len(some) >= FEWEST_GAMES:
            report_naming(some)
            report_calibration(some)


if __name__ == "__main__":
    main()
