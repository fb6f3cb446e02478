"""Measures BatchEnv under random play: python -m redoubt.bench"""

import argparse
import statistics
import time
from typing import NamedTuple

from .batch import BatchEnv
from .errors import RedoubtError


class Speed(NamedTuple):
    """In steps a second."""

    wall: float
    cpu: float


def measure(env: BatchEnv, seconds: float) -> Speed:
    """Choosing the random actions is part of the time."""
    steps = 0
    started, cpu_started = time.perf_counter(), time.process_time()
    while True:
        env.step(env.random_actions())
        steps += env.size
        elapsed = time.perf_counter() - started
        if elapsed >= seconds:
            return Speed(steps / elapsed, steps / (time.process_time() - cpu_started))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m redoubt.bench", description=__doc__)
    parser.add_argument("game", nargs="?", default="stratego")
    parser.add_argument("--games", type=int, default=4096, help="the size of the batch")
    parser.add_argument("--threads", type=int, help="default: one for each processor")
    parser.add_argument("--seconds", type=float, default=2, help="of each run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--warm-up", type=int, default=1000, help="steps before the first run")
    given = parser.parse_args()
    for form in ("packed", "bytes"):
        packed = form == "packed"
        try:
            env = BatchEnv(given.game, given.games, seed=1, threads=given.threads, packed=packed)
        except (RedoubtError, OSError) as error:
            parser.error(str(error))
        for _ in range(given.warm_up):
            env.step(env.random_actions())
        runs = [measure(env, given.seconds) for _ in range(max(given.runs, 1))]
        walls = [run.wall for run in runs]
        print(
            f"{form:7}{statistics.median(walls):12,.0f} steps a second "
            f"({min(walls):,.0f} to {max(walls):,.0f}), "
            f"{statistics.median(run.cpu for run in runs):,.0f} a second of CPU time"
        )


if __name__ == "__main__":
    main()
