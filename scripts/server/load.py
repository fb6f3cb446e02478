"""Plays many games at once against a fresh server, while its bots keep every thread busy.

Each game has a clock and a socket for each seat. The games start at all ages, and each is replaced
by a new one when it ends, so the amount of live history is steady and any growth is a leak. It
fails unless the pace is kept, the 99th percentile of acknowledgements is under 50 ms, and memory is
under 500 MB and level. It reads /proc, so it needs Linux.
"""

import argparse
import asyncio
import gc
import os
import random
import resource
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from harness import Game, Json, Server, positive, require, run

MOST_P99_MS = 50
MOST_MB = 500
MOST_GROWTH = 0.05
LEAST_PACE = 0.98
PREPARED_AT_ONCE = 32
MOST_PREPARATION_SECONDS = 900
MEMORY_SAMPLES = 100
BOT_POLL_SECONDS = 1
USER_TIME_FIELD = 11  # Of /proc/PID/stat, counting from after the name. System time follows it.


def cpu_seconds(stat: Path) -> float:
    fields = stat.read_text().rsplit(")", 1)[1].split()
    ticks = int(fields[USER_TIME_FIELD]) + int(fields[USER_TIME_FIELD + 1])
    return ticks / os.sysconf("SC_CLK_TCK")


def memory_mb(server: Server, name: str) -> float:
    lines = Path(f"/proc/{server.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(name)) * 1024 / 1e6


def cpu_by_part(server: Server) -> dict[str, float]:
    pid = server.process.pid
    return {
        "server's event loop": cpu_seconds(Path(f"/proc/{pid}/task/{pid}/stat")),
        "whole server, bots included": cpu_seconds(Path(f"/proc/{pid}/stat")),
        "this script": time.process_time(),
    }


@dataclass
class Trial:
    options: argparse.Namespace
    server: Server
    rules: Json
    rng: random.Random
    delays: list[float] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)
    bot_plies: dict[str, int] = field(default_factory=dict)
    began: float = 0

    @property
    def ends(self) -> float:
        return self.began + float(self.options.seconds)

    async def aged_game(self, room: asyncio.Semaphore) -> Game:
        async with room:
            game = await Game.start(self.server, self.rules, self.rng)
            for _ in range(self.rng.randrange(self.options.plies)):
                if not game.is_over:
                    await game.move()
            return game

    async def keep_playing(self, game: Game) -> Game:
        """Moves are due at fixed times, so a slow answer does not thin out the load."""
        due = self.began + self.rng.random() * self.options.interval
        while due < self.ends and time.monotonic() < self.ends:
            await asyncio.sleep(due - time.monotonic())
            if game.is_over or len(game.acknowledged) >= self.options.plies:
                await game.finish()
                game = await Game.start(self.server, self.rules, self.rng)
            self.delays.append(await game.move())
            due += self.options.interval
        return game

    async def keep_bots_busy(self) -> None:
        seats = [{"kind": "bot", "bot": self.options.bot} for _ in self.rules["seats"]]
        table = None
        while time.monotonic() < self.ends:
            if table is None:
                made = await self.server.ask(
                    "/tables", {"game": self.rules["name"], "seats": seats}
                )
                table = made["table"]
            await asyncio.sleep(BOT_POLL_SECONDS)
            listed = await self.server.ask("/summaries", {"tables": [{"id": table}]})
            state = listed["tables"][0]["state"]
            self.bot_plies[table] = state["ply"]
            table = None if state["phase"] == "over" else table

    async def watch_memory(self) -> None:
        for _ in range(MEMORY_SAMPLES):
            await asyncio.sleep(self.options.seconds / MEMORY_SAMPLES)
            self.memory.append(memory_mb(self.server, "VmRSS"))

    async def play(self) -> dict[str, float]:
        """Gives the processor's seconds that each part used."""
        room = asyncio.Semaphore(PREPARED_AT_ONCE)
        games = await asyncio.gather(*(self.aged_game(room) for _ in range(self.options.games)))
        print(f"{len(games)} games are live; playing for {self.options.seconds} s", flush=True)
        gc.disable()  # Its pauses in this script would count as the server's delays.
        before = cpu_by_part(self.server)
        self.began = time.monotonic()
        await asyncio.gather(
            self.watch_memory(),
            *(self.keep_bots_busy() for _ in range(self.options.bots)),
            *map(self.keep_playing, games),
        )
        return {part: used - before[part] for part, used in cpu_by_part(self.server).items()}

    def judge(self, cpu: dict[str, float]) -> None:
        options, tenth = self.options, MEMORY_SAMPLES // 10
        delays = sorted(seconds * 1000 for seconds in self.delays)
        p99 = delays[len(delays) * 99 // 100]
        pace = len(delays) / (options.games * options.seconds / options.interval)
        early, late = mean(self.memory[tenth : 2 * tenth]), mean(self.memory[-tenth:])
        peak = memory_mb(self.server, "VmHWM")
        print(f"moves: {len(delays)}, {pace:.1%} of those due")
        print(f"bots' moves: {sum(self.bot_plies.values())}")
        print(
            f"acknowledged in ms: median {median(delays):.1f}, p99 {p99:.1f}, most {delays[-1]:.1f}"
        )
        print(f"MB: {early:.0f} in the second tenth, {late:.0f} in the last, peak {peak:.0f}")
        for part, seconds in cpu.items():
            print(f"CPU a move, {part}: {seconds * 1000 / len(delays):.3f} ms")
        self.server.check_integrity()
        if options.report_only:
            return
        require(pace >= LEAST_PACE, "the games did not keep their pace")
        require(p99 < MOST_P99_MS, f"the 99th percentile is not under {MOST_P99_MS} ms")
        require(peak < MOST_MB, f"memory is not under {MOST_MB} MB")
        require(late <= early * (1 + MOST_GROWTH), f"memory grew by over {MOST_GROWTH:.0%}")
        require(not options.bots or any(self.bot_plies.values()), "the bots never moved")


async def trial(options: argparse.Namespace) -> None:
    with (
        tempfile.TemporaryDirectory(dir=options.folder) as folder,
        closing(Server(Path(folder).resolve())) as server,
    ):
        rules = await server.ask("/rules", {"game": options.game})
        load = Trial(options, server, rules, random.Random(options.seed))
        load.judge(await load.play())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--games", type=positive, default=2000, help="live at once")
    parser.add_argument("--seconds", type=positive, default=600, help="once all are live")
    parser.add_argument("--interval", type=float, default=2, help="seconds between a game's moves")
    parser.add_argument("--plies", type=positive, default=200, help="after which a player resigns")
    parser.add_argument("--game", default="stratego", help="the variant")
    parser.add_argument("--bots", type=int, default=8, help="games between bots, alongside")
    parser.add_argument("--bot", default="level5", help="who plays those")
    parser.add_argument("--folder", help="for the database; otherwise the temporary one")
    parser.add_argument("--seed", type=int, default=1, help="for the players' moves")
    parser.add_argument("--report-only", action="store_true", help="do not judge the figures")
    options = parser.parse_args()
    if not 0 < options.interval <= options.seconds:
        parser.error("--interval must be above 0, and no more than --seconds")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    run(trial(options), options.seconds + MOST_PREPARATION_SECONDS)


if __name__ == "__main__":
    main()
